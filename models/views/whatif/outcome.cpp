#include "views/whatif/outcome.h"

#include "base/text.h"
#include "cluster/scenario/podedits.h"
#include "diagnosis/engine.h"
#include "report/sentences.h"
#include "simulation/worstmoment.h"
#include "views/cells/wording.h"
#include "views/clusters/inventorycache.h"
#include "views/overview/supply.h"

#include <algorithm>

namespace claimboard::views {

namespace {

struct OutcomeText {
    Q_DECLARE_TR_FUNCTIONS(WhatIf)
};

using engine::Fate;
using engine::fateOf;

Cell podLink(const api::ObjectKey& pod)
{
    return Cell::link({api::kind::Pod, pod.ns, pod.name}, toQString(pod.toString()));
}

CellRow evictionRow(const engine::Eviction& eviction)
{
    const Cell fate = Cell::chip(engine::fateHeadline(eviction), toneOf(engine::outlookOf(eviction)));
    QStringList remarks;
    if (eviction.reason)
        remarks.append(eviction.reason->message.toString());
    if (fateOf(eviction) == Fate::NotRecreated)
        remarks.append(OutcomeText::tr("No controller would recreate it."));
    if (eviction.trigger == engine::Eviction::Trigger::Preemption)
        remarks.prepend(OutcomeText::tr("A pod of higher priority takes its place."));
    if (eviction.afterSeconds > 0)
        remarks.append(OutcomeText::tr("It tolerates the taint for %1.").arg(durationText(eviction.afterSeconds)));
    return {podLink(eviction.pod), Cell::plain(eviction.node), fate, Cell::muted(remarks.join(u' '))};
}

CardContent startedCard(const std::vector<engine::StartedPod>& started)
{
    if (started.empty())
        return {};
    CardContent card{OutcomeText::tr("Waiting pods that start"), {}, {OutcomeText::tr("Pod"), OutcomeText::tr("Node")}};
    card.list(started, [](const engine::StartedPod& one) -> CellRow {
        return {podLink(one.pod), Cell::plain(one.node)};
    });
    return card;
}

CardContent evictionCard(std::vector<engine::Eviction> evicted, const std::vector<engine::BlockedEviction>& blocked)
{
    if (evicted.empty() && blocked.empty())
        return {};
    std::ranges::stable_sort(evicted, {}, fateOf);
    CardContent card{
        OutcomeText::tr("Evicted pods"),
        {},
        {OutcomeText::tr("Pod"), OutcomeText::tr("From"), OutcomeText::tr("Outcome"), OutcomeText::tr("Why")}};
    std::vector<CellRow> rows;
    rows.reserve(blocked.size() + evicted.size());
    for (const engine::BlockedEviction& one : blocked)
        rows.push_back({podLink(one.pod), Cell::plain(one.node),
                        Cell::chip(OutcomeText::tr("Cannot be evicted"), Tone::Danger),
                        Cell::muted(engine::blockText(one))});
    std::ranges::transform(evicted, std::back_inserter(rows), evictionRow);
    card.list(rows, std::identity());
    return card;
}

std::vector<CellRow> placementRows(const engine::WorkloadReport& report)
{
    constexpr std::size_t mostNodes = 200;
    constexpr qsizetype mostDevices = 8;
    std::map<Atom, std::vector<const engine::Placement*>> byNode;
    for (const engine::Placement& placement : report.placements)
        byNode[placement.node].push_back(&placement);

    std::vector<CellRow> rows;
    for (const auto& [node, placements] : byNode) {
        if (rows.size() == mostNodes) {
            rows.push_back({Cell::muted(
                OutcomeText::tr("%n more node(s)", nullptr, static_cast<int>(byNode.size() - mostNodes)))});
            break;
        }
        QStringList devices;
        for (const engine::Placement* placement : placements) {
            for (const engine::ClaimAllocation& claim : placement->claims) {
                for (const api::DeviceResult& result : claim.allocation.results)
                    devices.append(toQString(result.device.name));
            }
        }
        devices.removeDuplicates();
        rows.push_back({Cell::plain(node), Cell::plain(QString::number(placements.size())),
                        Cell::plain(shortList(devices, mostDevices))});
    }
    return rows;
}

std::vector<Outcome::Workload> wordedWorkloads(std::vector<engine::WorkloadReport> reports)
{
    constexpr std::size_t mostShown = 12;
    if (reports.size() > mostShown) {
        std::stable_partition(reports.begin(), reports.end(),
                              [](const auto& report) { return report.verdict != engine::Verdict::Fits; });
        reports.resize(mostShown);
    }
    std::vector<Outcome::Workload> workloads;
    for (engine::WorkloadReport& one : reports) {
        const auto report = std::make_shared<const engine::WorkloadReport>(std::move(one));
        Outcome::Workload workload{answerOf(report), placementRows(*report)};
        if (!report->reasons.empty())
            workload.fixes = report->reasons.front().fixes;
        // The per-node reasons are for the first replica, so they are shown only if that does not fit.
        if (!report->placements.empty() || report->verdict == engine::Verdict::Fits)
            workload.answer.nodes.clear();
        workloads.push_back(std::move(workload));
    }
    return workloads;
}

void summarise(Outcome& outcome, const engine::Report& report)
{
    const auto withVerdict = [&](engine::Verdict verdict) {
        return static_cast<int>(std::ranges::count(report.workloads, verdict, &engine::WorkloadReport::verdict));
    };
    const auto withFate = [&](Fate fate) { return static_cast<int>(std::ranges::count(report.evicted, fate, fateOf)); };
    const int fitting = withVerdict(engine::Verdict::Fits);
    const int undecided = withVerdict(engine::Verdict::Unknown);
    const int failing = static_cast<int>(report.workloads.size()) - fitting - undecided;
    const int lost = withFate(Fate::Stranded) + withFate(Fate::NotRecreated);
    const int uncertain = withFate(Fate::Uncertain);
    const int returning = withFate(Fate::Returns);

    QStringList sentences;
    const auto say = [&](int count, const QString& sentence) {
        if (count > 0)
            sentences.append(sentence);
    };
    const auto blocked = static_cast<int>(report.blocked.size());
    const auto started = static_cast<int>(report.started.size());
    const engine::Outlook outlook = engine::outlookOf(report);
    say(blocked, OutcomeText::tr("The drain hangs: %n pod(s) cannot be evicted.", nullptr, blocked));
    say(lost, OutcomeText::tr("%n evicted pod(s) cannot come back.", nullptr, lost));
    say(failing, OutcomeText::tr("%n workload(s) (does|do) not fit.", nullptr, failing));
    say(sentences.isEmpty() && outlook == engine::Outlook::Bad ? 1 : 0,
        OutcomeText::tr("There is not room for everything."));
    say(undecided, OutcomeText::tr("Cannot tell whether %n workload(s) (fits|fit).", nullptr, undecided));
    say(uncertain, OutcomeText::tr("Cannot tell whether %n evicted pod(s) (comes|come) back.", nullptr, uncertain));
    say(sentences.isEmpty() && outlook == engine::Outlook::Unknown ? 1 : 0,
        OutcomeText::tr("Cannot tell who is evicted."));
    say(fitting, OutcomeText::tr("%n workload(s) (fits|fit).", nullptr, fitting));
    say(returning, OutcomeText::tr("%n evicted pod(s) (comes|come) back.", nullptr, returning));
    say(started, OutcomeText::tr("%n waiting pod(s) (starts|start).", nullptr, started));
    outcome.tone = sentences.isEmpty() ? Tone::Neutral : toneOf(outlook);
    say(report.evicted.empty() && blocked == 0 ? 1 : 0, OutcomeText::tr("No pod is evicted."));
    outcome.headline = sentences.takeFirst();
    outcome.detail = sentences.join(u' ');
}

void leadWithWorstMoment(Outcome& outcome, const engine::Moment& worst, const engine::Report& end)
{
    const engine::Report& then = worst.report;
    const auto isDown = [](const engine::Eviction& eviction) { return fateOf(eviction) == Fate::Stranded; };
    const auto down = static_cast<int>(std::ranges::count_if(then.evicted, isDown));
    outcome.detail = OutcomeText::tr("In the end: %1").arg((outcome.headline + u' ' + outcome.detail).trimmed());
    if (!then.blocked.empty())
        outcome.headline = OutcomeText::tr("After “%1” the drain hangs.");
    else if (down > 0)
        outcome.headline = OutcomeText::tr("After “%1”, %n pod(s) (has|have) no node.", nullptr, down);
    else
        outcome.headline = OutcomeText::tr("After “%1”, pods may have no node.");
    outcome.headline = outcome.headline.arg(describe(worst.lastStep).toString());
    outcome.tone = toneOf(std::max(engine::outlookOf(worst), engine::outlookOf(end)));
    outcome.evictionsAtWorst = evictionCard(then.evicted, then.blocked);
    outcome.evictionsAtWorst.title = OutcomeText::tr("At the worst moment");
}

bool placesWorkload(const engine::Change& change, const api::ObjectRef& workload)
{
    if (const auto* submit = std::get_if<engine::Submit>(&change))
        return std::ranges::count(submit->objects, workload, &api::Object::ref) > 0;
    if (const auto* scale = std::get_if<engine::Scale>(&change))
        return scale->workload == workload;
    const auto* retry = std::get_if<engine::Retry>(&change);
    return retry && retry->object == workload;
}

/// The engine tries an edit on one replica of one workload. This keeps the step's count, and its other objects.
engine::Submit withEdits(const engine::Change& step, engine::Submit edited)
{
    if (const auto* scale = std::get_if<engine::Scale>(&step))
        edited.replicas = scale->replicas;
    const auto* submit = std::get_if<engine::Submit>(&step);
    if (!submit)
        return edited;
    engine::Submit merged = *submit;
    merged.mode = engine::Submit::Mode::ApplyOrRecreate;
    for (const api::ObjectPtr& object : edited.objects) {
        // Of two objects with one name the later counts.
        const auto same =
            std::ranges::find(merged.objects.rbegin(), merged.objects.rend(), object->ref(), &api::Object::ref);
        if (same == merged.objects.rend()) {
            merged.objects.push_back(object);
            continue;
        }
        *same = object;
        if (const auto index = static_cast<std::size_t>(merged.objects.rend() - same - 1);
            index < merged.manifests.size())
            merged.manifests[index] = cluster::withPodEdits(merged.manifests[index], *object);
    }
    return merged;
}

} // namespace

std::vector<engine::Step> withFix(std::vector<engine::Step> steps, const api::ObjectRef& workload,
                                  const engine::Fix& fix)
{
    const auto step = std::find_if(steps.rbegin(), steps.rend(), [&](const engine::Step& one) {
        return one.isEnabled && placesWorkload(one.changes.front(), workload);
    });
    const std::vector<engine::Step> tried = engine::stepsOf(fix.changes);
    const auto* edited = fix.changes.size() == 1 ? std::get_if<engine::Submit>(&fix.changes.front()) : nullptr;
    if (step == steps.rend() || tried.empty())
        steps.insert(steps.end(), tried.begin(), tried.end());
    else if (std::holds_alternative<engine::AddNodes>(fix.changes.front()))
        steps.insert(steps.begin(), tried.front());
    else if (edited)
        step->changes = {withEdits(step->changes.front(), *edited)};
    else
        steps.insert(std::prev(step.base()), tried.begin(), std::prev(tried.end()));
    return steps;
}

Outcome rehearse(const api::SnapshotPtr& snapshot, const std::vector<engine::Change>& changes,
                 InventoryCache& inventories, const std::stop_token& stop, engine::Scoring scoring)
{
    Outcome outcome{.before = inventories.inventoryOf(snapshot, stop)};
    outcome.after = outcome.before;
    if (changes.empty() || !outcome.before)
        return outcome;
    const engine::Options options{.now = currentTime(),
                                  .stop = stop,
                                  .explain = true,
                                  .countMore = true,
                                  .keepSnapshot = true,
                                  .scoring = scoring};
    Result<engine::Report> report = engine::whatIf(snapshot, changes, options);
    if (!report) {
        outcome.tone = Tone::Danger;
        outcome.headline = report.error().message;
        outcome.detail = OutcomeText::tr("Remove the change that needs it, and the others are rehearsed.");
        return outcome;
    }

    summarise(outcome, *report);
    if (const std::optional<engine::Moment> worst = engine::worstMomentOf(snapshot, changes, *report, options)) {
        leadWithWorstMoment(outcome, *worst, *report);
        outcome.atWorst = inventories.inventoryOfSimulated(worst->report.after, stop);
    }
    for (const engine::Change& change : changes) {
        if (const auto* submit = std::get_if<engine::Submit>(&change))
            std::ranges::transform(submit->warnings, std::back_inserter(outcome.warnings), &Problem::toString);
    }
    for (const engine::Warning& warning : report->warnings)
        outcome.warnings.append(warning.message.toString());
    if (const QString caveat = countingCaveat(*outcome.before); !caveat.isEmpty())
        outcome.warnings.append(caveat);
    outcome.after = inventories.inventoryOfSimulated(report->after, stop);
    if (!outcome.after)
        return outcome;
    outcome.supply = supplyDifference(*outcome.before, *outcome.after);
    outcome.evictions = evictionCard(std::move(report->evicted), report->blocked);
    outcome.started = startedCard(report->started);
    outcome.workloads = wordedWorkloads(std::move(report->workloads));
    return outcome;
}

} // namespace claimboard::views
