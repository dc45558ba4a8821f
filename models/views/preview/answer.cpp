#include "views/preview/answer.h"

#include "base/text.h"
#include "diagnosis/engine.h"
#include "report/sentences.h"
#include "views/cells/wording.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace claimboard::views {

namespace {

struct AnswerText {
    Q_DECLARE_TR_FUNCTIONS(Answer)
};

using NodeGroup = std::vector<engine::NodeAnswer>;

/// "gpu: gpu-2, gpu-3 · nic: nic-0"
QString pickedText(const std::vector<engine::ClaimAllocation>& claims)
{
    std::vector<std::pair<std::string, QStringList>> requests;
    for (const engine::ClaimAllocation& claim : claims) {
        for (const api::DeviceResult& result : claim.allocation.results) {
            const std::string name =
                claims.size() > 1 ? concat(claim.name, "/", result.request) : result.request.string();
            if (requests.empty() || requests.back().first != name)
                requests.emplace_back(name, QStringList());
            requests.back().second.append(toQString(result.device.name));
        }
    }
    QStringList parts;
    for (const auto& [name, devices] : requests)
        parts.append(AnswerText::tr("%1: %2").arg(toQString(name), devices.join(QStringLiteral(", "))));
    return parts.join(QStringLiteral(" · "));
}

/// The node's units of the drivers that the question is about, with those marked that it would take.
std::vector<MapCell> cellsOn(const engine::WorkloadReport& report, Atom node, bool takesCounts,
                             const std::vector<engine::ClaimAllocation>& claims)
{
    const api::NodeEntry* entry = report.judgedOn ? report.judgedOn->findNode(node) : nullptr;
    if (!entry)
        return {};
    std::vector<Atom> drivers = report.drivers;
    std::vector<api::DeviceId> picked;
    for (const engine::ClaimAllocation& claim : claims) {
        for (const api::DeviceResult& result : claim.allocation.results) {
            picked.push_back(result.device);
            drivers.push_back(result.device.driver);
        }
    }

    const engine::NodeStock stock = engine::nodeStock(*report.judgedOn, *entry);
    api::ResourceList counted = report.podInfo ? engine::pluginRequests(*report.podInfo->pod) : api::ResourceList();
    for (const api::ResourceList::Entry& request : counted)
        drivers.push_back(request.name);
    std::vector<MapCell> cells;
    for (const engine::Unit* unit : stock.units) {
        if (std::ranges::find(drivers, unit->id.driver) == drivers.end())
            continue;
        cells.push_back(MapCell::of(stock, *unit));
        if (std::ranges::any_of(picked, [&](const api::DeviceId& id) { return unit->includes(id); }))
            cells.back().look = MapCell::Look::Picked;
        if (takesCounts && cells.back().look == MapCell::Look::Free && counted[unit->id.driver].sign() > 0) {
            cells.back().look = MapCell::Look::Picked;
            counted.edit(unit->id.driver) -= Quantity(1);
        }
    }
    return cells;
}

Cell statusOf(const engine::NodeAnswer& node)
{
    const std::vector<engine::Reason> reasons = node.reasons();
    if (reasons.empty())
        return Cell::chip(AnswerText::tr("Fits"), Tone::Good);
    const Tone tone = node.verdict == engine::Verdict::Unschedulable ? Tone::Warning : toneOf(node.verdict);
    return Cell::chip(engine::shortLabel(reasons.front().code).toString(), tone);
}

QString reasonsText(const engine::NodeAnswer& node)
{
    QStringList sentences;
    for (const engine::Reason& reason : node.reasons())
        sentences.append(reason.message.toString());
    return sentences.join(u' ');
}

bool isOfBoundPod(const engine::WorkloadReport& report)
{
    return report.podInfo && report.podInfo->pod->isBound();
}

MapRow rowOf(const engine::WorkloadReport& report, const engine::NodeAnswer& node)
{
    const bool fits = node.verdict == engine::Verdict::Fits;
    const auto claims = fits ? report.claimsOn(node) : std::vector<engine::ClaimAllocation>();
    MapRow row = MapRow::ofNode(node.name);
    row.cells = cellsOn(report, node.name, fits && !isOfBoundPod(report), claims);
    row.text = fits ? pickedText(claims) : reasonsText(node);
    row.status = statusOf(node);
    return row;
}

/// What the nodes have in common if that is one sentence, or else their names.
QString groupText(const NodeGroup& nodes)
{
    const auto firstMessage = [](const engine::NodeAnswer& node) {
        const std::vector<engine::Reason> reasons = node.reasons();
        return reasons.empty() ? Phrase() : reasons.front().message;
    };
    const Phrase message = firstMessage(nodes.front());
    if (!message.isEmpty() && std::ranges::all_of(nodes, [&](const engine::NodeAnswer& node) {
            return (node.outcome == nodes.front().outcome && node.filterReasons.empty()) ||
                   firstMessage(node) == message;
        }))
        return message.toString();
    QStringList names;
    for (const engine::NodeAnswer& node : nodes)
        names.append(toQString(node.name));
    return shortList(names);
}

void addGroup(std::vector<MapRow>& rows, const WorkloadReportPtr& report, const NodeGroup& nodes)
{
    if (nodes.size() == 1)
        rows.push_back(rowOf(*report, nodes.front()));
    if (nodes.size() < 2)
        return;
    const Cell status = statusOf(nodes.front());
    rows.push_back(MapRow::ofGroup(status.text, nodes.size(),
                                   [report, nodes](std::size_t index) { return rowOf(*report, nodes[index]); }));
    rows.back().text = groupText(nodes);
    rows.back().status = status;
}

std::vector<MapRow> nodeRows(const WorkloadReportPtr& report)
{
    constexpr std::size_t mostFitting = 6;
    constexpr std::size_t mostClosest = 3;
    NodeGroup fitting;
    for (const engine::NodeAnswer& node : report->nodes) {
        if (node.verdict == engine::Verdict::Fits)
            fitting.push_back(node);
    }
    std::ranges::stable_sort(fitting, std::greater(), &engine::NodeAnswer::score);

    std::vector<MapRow> rows;
    const std::size_t shown = std::min(fitting.size(), mostFitting);
    for (std::size_t index = 0; index < shown; ++index)
        rows.push_back(rowOf(*report, fitting[index]));
    addGroup(rows, report, {fitting.begin() + static_cast<std::ptrdiff_t>(shown), fitting.end()});

    std::vector<Atom> closest = report->closestNodes;
    closest.resize(fitting.empty() ? std::min(closest.size(), mostClosest) : 0);
    for (const Atom name : closest) {
        if (const std::optional<engine::NodeAnswer> node = report->nodes.find(name))
            rows.push_back(rowOf(*report, *node));
    }

    std::map<std::pair<engine::Verdict, int>, NodeGroup, std::greater<>> failing;
    for (const engine::NodeAnswer& node : report->nodes) {
        if (node.verdict == engine::Verdict::Fits || std::ranges::find(closest, node.name) != closest.end())
            continue;
        if (const std::vector<engine::Reason> reasons = node.reasons(); !reasons.empty())
            failing[{node.verdict, reasons.front().closeness()}].push_back(node);
    }
    for (const auto& group : failing)
        addGroup(rows, report, group.second);
    return rows;
}

QString detailOf(const engine::WorkloadReport& report)
{
    QStringList lines{podSetsText(report)};
    if (report.verdict == engine::Verdict::Fits && report.more && report.wanted != engine::maxReplicas)
        lines.append(roomText(report));
    else if (!report.reasons.empty())
        lines << report.reasons.front().message.toString() << detailsOf(report.reasons.front());
    if (report.surge && report.surge->wanted > 0)
        lines.append(surgeText(*report.surge));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

Result<std::vector<Answer>> previewOf(const api::SnapshotPtr& snapshot, const engine::Submit& submitted,
                                      PreviewDepth depth, const std::stop_token& stop, engine::Scoring scoring)
{
    const bool isFull = depth == PreviewDepth::Explained;
    Result<engine::Report> report = engine::whatIf(
        snapshot, {submitted},
        {.now = currentTime(), .stop = stop, .explain = isFull, .countMore = isFull, .scoring = scoring});
    if (!report)
        return report.error();
    QStringList evicted;
    for (const engine::Eviction& eviction : report->evicted)
        evicted.append(toQString(eviction.pod.toString()));
    std::vector<Answer> answers;
    for (engine::WorkloadReport& workload : report->workloads) {
        workload.warnings.insert(workload.warnings.end(), report->warnings.begin(), report->warnings.end());
        answers.push_back(answerOf(std::make_shared<const engine::WorkloadReport>(std::move(workload))));
        if (!evicted.isEmpty())
            answers.back().warnings.append(AnswerText::tr("This evicts %1.").arg(shortList(evicted)));
        std::ranges::transform(submitted.warnings, std::back_inserter(answers.back().warnings), &Problem::toString);
    }
    return answers;
}

Answer answerOf(const WorkloadReportPtr& report)
{
    Answer answer{.workload = report->workload,
                  .verdict = report->verdict,
                  .headline = headlineOf(*report),
                  .detail = detailOf(*report),
                  .funnels = funnelRows(*report),
                  .nodes = nodeRows(report)};
    for (const engine::Warning& warning : report->warnings)
        answer.warnings.append(warning.message.toString());
    return answer;
}

std::vector<MapRow> closestRows(const engine::WorkloadReport& report)
{
    std::vector<MapRow> rows;
    for (const Atom name : report.closestNodes) {
        if (const std::optional<engine::NodeAnswer> node = report.nodes.find(name))
            rows.push_back(rowOf(report, *node));
    }
    return rows;
}

std::vector<FunnelRows> funnelRows(const engine::WorkloadReport& report)
{
    const bool hasSeveralClaims = std::ranges::any_of(
        report.funnels, [&](const engine::Funnel& funnel) { return funnel.claim != report.funnels.front().claim; });
    std::vector<FunnelRows> funnels;
    for (const engine::Funnel& funnel : report.funnels) {
        FunnelRows shown{
            hasSeveralClaims
                ? AnswerText::tr("Request %1 of claim %2").arg(toQString(funnel.request), toQString(funnel.claim))
                : AnswerText::tr("Request %1").arg(toQString(funnel.request))};
        bool isSpent = false;
        for (const engine::Funnel::Step& step : funnel.steps) {
            const auto widest = static_cast<double>(std::max<std::int64_t>(funnel.steps.front().devices, 1));
            Cell count = Cell::strong(QLocale().toString(static_cast<qlonglong>(step.devices)));
            if (step.devices == 0 && !std::exchange(isSpent, true))
                count.tone = Tone::Danger;
            shown.rows.push_back(
                {Cell::plain(step.label.toString()), Cell::bar(static_cast<double>(step.devices) / widest), count});
        }
        funnels.push_back(std::move(shown));
    }
    return funnels;
}

Tone toneOf(engine::Outlook outlook)
{
    if (outlook == engine::Outlook::Good)
        return Tone::Good;
    return outlook == engine::Outlook::Unknown ? Tone::Neutral : Tone::Danger;
}

Tone toneOf(engine::Verdict verdict)
{
    return toneOf(engine::outlookOf(verdict));
}

std::pair<QString, QString> splitOffSentence(const QString& text)
{
    // Names and expressions have dots too, but with no space after them. The Chinese full stop needs none.
    static const QRegularExpression stop(QStringLiteral("\\. |。"));
    const qsizetype end = text.indexOf(stop);
    return end < 0 ? std::pair(text, QString()) : std::pair(text.left(end + 1), text.mid(end + 1).trimmed());
}

QString detailsOf(const engine::Reason& reason)
{
    QStringList lines;
    for (const Phrase& detail : reason.details)
        lines.append(detail.toString());
    return lines.join(u'\n');
}

} // namespace claimboard::views
