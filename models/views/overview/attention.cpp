#include "views/overview/attention.h"

#include "api/ownership.h"
#include "base/text.h"
#include "diagnosis/engine.h"
#include "diagnosis/likepods.h"
#include "diagnosis/suspects.h"
#include "inventory/drivers.h"
#include "views/cells/wording.h"
#include "views/kinds/kindtable.h"

#include <algorithm>
#include <map>
#include <span>

namespace claimboard::views {

namespace {

struct AttentionText {
    Q_DECLARE_TR_FUNCTIONS(Attention)
};

/// Pods that share one diagnosis.
struct LikePods {
    const engine::Suspect* first = nullptr;
    int others = 0;
    bool isDriver = false;
};

/// Drivers come first, since the others may be stuck because of them.
std::vector<LikePods> grouped(const std::vector<engine::Suspect>& suspects, const api::Snapshot& snapshot)
{
    std::vector<LikePods> groups;
    std::map<engine::LikenessKey, std::size_t> positions;
    for (const engine::Suspect& suspect : suspects) {
        const auto* pod = api::objectAs<api::Pod>(suspect.object.get());
        std::size_t position = groups.size();
        if (pod && pod->controller() && (pod->extras->refusal || !suspect.causes.empty())) {
            const std::string words = suspect.causes.empty() ? pod->extras->refusal->message
                                                             : suspect.causes.front().message.toString().toStdString();
            position = positions.try_emplace(engine::likenessOf(*pod, words, snapshot), position).first->second;
        }
        if (position == groups.size())
            groups.push_back({&suspect, 0, pod && engine::isDriverPod(*pod)});
        else
            ++groups[position].others;
    }
    std::ranges::stable_sort(groups, std::greater(), &LikePods::isDriver);
    return groups;
}

std::int64_t podsAmong(const std::vector<engine::Suspect>& suspects)
{
    std::int64_t pods = 0;
    for (const engine::Suspect& suspect : suspects)
        pods += suspect.pods;
    return pods;
}

/// Errors are wrapped layer by layer, with the cause at the end, so it is the middle that gives way.
QString abridged(const QString& message)
{
    constexpr qsizetype head = 110;
    constexpr qsizetype tail = 190;
    const QString text = message.simplified();
    if (text.size() <= head + tail + head / 2)
        return text;
    const qsizetype resume = text.indexOf(u' ', text.size() - tail - head / 2);
    return text.left(std::max(text.lastIndexOf(u' ', head), head / 2)) + QStringLiteral(" …") +
           (resume >= 0 && resume <= text.size() - tail ? text.mid(resume) : text.right(tail));
}

Concern concernAbout(const api::ObjectRef& subject, const engine::Reason& cause, bool isKnown)
{
    Cell label = Cell::chip(AttentionText::tr("Stuck"), Tone::Warning);
    if (cause.code == engine::ReasonCode::SchedulingGated ||
        cause.code == engine::ReasonCode::BindingConditionsPending || cause.code == engine::ReasonCode::WaitingInQueue)
        label = Cell::chip(engine::shortLabel(cause.code).toString(), Tone::Neutral);
    else if (!isKnown)
        label = Cell::chip(AttentionText::tr("Pending"), Tone::Warning);
    return {subject, label, abridged(cause.message.toString())};
}

Concern concernAbout(const api::ObjectRef& subject, const engine::WorkloadReport& report)
{
    if (report.verdict == engine::Verdict::Fits)
        return {subject, Cell::chip(AttentionText::tr("Pending"), Tone::Neutral),
                AttentionText::tr("It fits, and the scheduler has yet to place it.")};
    return concernAbout(subject, report.reasons.front(), report.verdict != engine::Verdict::Unknown);
}

/// One for each group, or none if the work is stopped. The pods that wait share a single run of the queue.
std::vector<Concern> concernsAbout(std::span<const LikePods> groups, const api::SnapshotPtr& snapshot,
                                   const std::stop_token& stop)
{
    std::vector<const api::Pod*> waiting;
    for (const LikePods& pods : groups) {
        if (pods.first->causes.empty())
            waiting.push_back(api::objectAs<api::Pod>(pods.first->object.get()));
    }
    const auto reports = engine::diagnoseWaitingPods(snapshot, waiting, {.now = currentTime(), .stop = stop});
    if (!reports)
        return {};

    std::vector<Concern> concerns;
    auto report = reports->begin();
    for (const LikePods& pods : groups) {
        const api::ObjectRef subject = pods.first->object->ref();
        const std::vector<engine::Cause>& causes = pods.first->causes;
        concerns.push_back(causes.empty() ? concernAbout(subject, *report++)
                                          : concernAbout(subject, causes.front(),
                                                         engine::stageOf(causes.front().code) != engine::Stage::Any));
    }
    return concerns;
}

/// The pod whose log may explain what its driver has published, or has not.
const api::Pod* driverPodBehind(const engine::Finding& finding, const api::Snapshot& snapshot)
{
    using enum engine::FindingCode;
    if (finding.related.empty() ||
        (finding.code != SliceMissing && finding.code != SliceEmpty && finding.code != PoolIncomplete))
        return nullptr;
    const api::ObjectPtr related = snapshot.find(finding.related.front());
    const auto* slice = api::objectAs<api::ResourceSlice>(related.get());
    const api::NodeEntry* node = slice ? snapshot.findNode(slice->reach.node) : nullptr;
    return node ? engine::driverOn(*node, slice->driver).pod : api::objectAs<api::Pod>(related.get());
}

Cell findingChip(engine::FindingCode code)
{
    Tone tone = code <= engine::FindingCode::DeviceUnhealthy ? Tone::Danger : Tone::Warning;
    if (code >= engine::FindingCode::DeviceUnpublished)
        tone = Tone::Neutral;
    return Cell::chip(engine::shortLabel(code).toString(), tone);
}

} // namespace

std::int64_t countStuckPods(const api::SnapshotPtr& snapshot)
{
    std::int64_t pods = 0;
    engine::forEachSuspect(snapshot, currentTime(), {}, [&](const engine::Suspect& suspect) { pods += suspect.pods; });
    return pods;
}

Concerns stuckPods(const api::SnapshotPtr& snapshot, std::size_t most, const std::stop_token& stop)
{
    const std::vector<engine::Suspect> suspects = engine::suspectsIn(snapshot, currentTime());
    const std::vector<LikePods> groups = grouped(suspects, *snapshot);
    Concerns concerns{.items = concernsAbout(std::span(groups).first(std::min(most, groups.size())), snapshot, stop),
                      .pods = podsAmong(suspects)};
    concerns.unlisted = groups.size() - concerns.items.size();
    for (std::size_t index = 0; index < concerns.items.size(); ++index) {
        const LikePods& pods = groups[index];
        Concern& concern = concerns.items[index];
        const auto* pod = api::objectAs<api::Pod>(pods.first->object.get());
        if (pods.isDriver && concern.label.tone != Tone::Neutral)
            concern.label =
                Cell::chip(engine::shortLabel(engine::ReasonCode::DriverNotRunning).toString(), Tone::Danger);
        if (pods.isDriver && pod->isBound())
            concern.text = AttentionText::tr("Node %1: %2").arg(toQString(pod->spec.nodeName), concern.text);
        if (pods.others > 0) {
            const QString others =
                pod->isBound() ? AttentionText::tr("%n more pod(s) of %1 (is|are) stuck too.", nullptr, pods.others)
                               : AttentionText::tr("%n more pod(s) of %1 (waits|wait) too.", nullptr, pods.others);
            concern.text +=
                (pod->isBound() ? u'\n' : u' ') + others.arg(toQString(api::workloadOf(*pod, *snapshot)->name));
        }
    }
    return concerns;
}

Concerns findingsOf(const engine::Inventory& inventory, std::size_t most)
{
    Concerns concerns;
    for (const engine::Finding& finding : inventory.findings) {
        if (concerns.items.size() < most)
            concerns.items.push_back({finding.subject, findingChip(finding.code), finding.message.toString()});
        else
            ++concerns.unlisted;
    }
    return concerns;
}

std::vector<Concern> byUrgency(const Concerns& pods, const Concerns& findings)
{
    std::vector<Concern> all = pods.items;
    all.insert(all.end(), findings.items.begin(), findings.items.end());
    std::ranges::stable_sort(all, std::greater(), [](const Concern& concern) { return concern.label.tone; });
    return all;
}

CardContent findingsAbout(const engine::Inventory& inventory, const api::ObjectRef& object)
{
    CardContent card;
    for (const engine::Finding& finding : inventory.findings) {
        const bool isSubject = finding.subject == object;
        if (!isSubject && std::ranges::count(finding.related, object) == 0)
            continue;
        // The diagnosis card on the same page already reports this finding.
        if (finding.code == engine::FindingCode::DeviceUnhealthy && finding.subject.kind == api::kind::Pod)
            continue;
        QStringList lines{finding.message.toString()};
        for (const Phrase& detail : finding.details)
            lines.append(detail.toString());
        if (finding.since != 0)
            lines.append(AttentionText::tr("This has lasted for %1.").arg(durationText(currentTime() - finding.since)));
        const auto linkTo = [](const api::ObjectRef& ref) {
            return Cell::link(ref, AttentionText::tr("%1 %2").arg(kindName(ref.kind), toQString(ref.name)));
        };
        if (!isSubject)
            lines.prepend(AttentionText::tr("About %1:").arg(linkTo(finding.subject).text));
        const Cell other = !isSubject                ? linkTo(finding.subject)
                           : finding.related.empty() ? Cell()
                                                     : linkTo(finding.related.front());
        card.title = AttentionText::tr("Needs attention");
        card.rows.push_back({findingChip(finding.code), Cell::plain(lines.join(u'\n')), other});
        if (const api::Pod* driver = driverPodBehind(finding, *inventory.snapshot)) {
            Cell& read = card.rows.back().emplace_back(Cell::button(AttentionText::tr("Read the Log")));
            read.target = driver->ref();
        }
    }
    return card;
}

} // namespace claimboard::views
