#include "views/actions/rehearsal.h"

#include "api/codec/decode.h"
#include "base/text.h"
#include "manifest/patch/patch.h"
#include "report/sentences.h"
#include "simulation/controllers/operatorpods.h"
#include "simulation/controllers/replicas.h"
#include "simulation/evictionapi.h"
#include "views/actions/nodedrain.h"
#include "views/cells/wording.h"

#include <algorithm>

namespace claimboard::views {

namespace {

struct RehearsalText {
    Q_DECLARE_TR_FUNCTIONS(Rehearsal)
};

using WorkloadPtr = std::shared_ptr<const api::Workload>;

/// The workload as the action's own write would leave it. Null for a node or a pod.
WorkloadPtr workloadAfter(const Action& action, const Value& manifest)
{
    if (!api::findWorkloadKind(action.target.kind))
        return nullptr;
    const Value patched = applyMergePatch(manifest, writeFor(action, manifest, currentTime()).body);
    return api::objectAs<api::Workload>(api::decode(patched, action.target.ns));
}

std::vector<engine::Change> changesFor(const Action& action, const WorkloadPtr& after)
{
    using enum Action::Verb;
    switch (action.verb) {
    case Cordon:
        return {engine::Cordon{Atom(action.target.name)}};
    case Uncordon:
        return {engine::Uncordon{Atom(action.target.name)}};
    case Drain:
        return {engine::Drain{Atom(action.target.name)}};
    case Evict:
        return {engine::Evict{action.target.key()}};
    case Scale:
        if (const std::optional<std::int64_t> replicas = after->scale())
            return {engine::Scale{action.target, *replicas}};
        break;
    case Suspend:
        // The runs that a schedule has begun go on.
        if (after->traits().runsOnSchedule)
            return {};
        return {engine::Remove{action.target}};
    case Resume:
        return {engine::Submit{.objects = {after}, .mode = engine::Submit::Mode::Recreate}};
    case Restart:
        break;
    }
    return {engine::Submit{.objects = {after}}};
}

/// The pods that the workload's own controller ends, which the engine does not count as evicted.
std::vector<const api::Pod*> podsThatEnd(const Action& action, const api::Workload& after,
                                         const api::Snapshot& snapshot)
{
    using enum Action::Verb;
    if (after.traits().runsOnSchedule || action.verb == Resume)
        return {};
    std::vector<const api::Pod*> pods = engine::replicasOf(after, snapshot);
    if (action.verb == Scale && after.traits().isCustom)
        return engine::surplusOf(after, pods);
    const std::int64_t kept = action.verb == Scale ? after.replicas() : action.verb == Restart ? after.partition : 0;
    pods.erase(pods.begin(), pods.begin() + std::min(kept, std::ssize(pods)));
    return pods;
}

void addEndingPods(Rehearsal& rehearsal, const Action& action, const api::Workload& after,
                   const api::Snapshot& snapshot)
{
    const std::vector<const api::Pod*> pods = podsThatEnd(action, after, snapshot);
    if (pods.empty())
        return;
    const bool isRestart = action.verb == Action::Verb::Restart;
    CardContent card{isRestart ? RehearsalText::tr("Pods to replace") : RehearsalText::tr("Pods that end"),
                     {},
                     {RehearsalText::tr("Pod"), RehearsalText::tr("Node")}};
    card.list(pods, [](const api::Pod* pod) -> CellRow {
        return {Cell::plain(pod->key().toString()), Cell::plain(pod->spec.nodeName)};
    });
    if (action.verb == Action::Verb::Scale && after.replicas() > 0 &&
        after.traits().pods != api::WorkloadKind::Pods::Numbered)
        card.note = RehearsalText::tr("Among pods that it ranks alike, the controller may choose others.");
    rehearsal.cards.insert(rehearsal.cards.begin(), std::move(card));
    if (isRestart)
        return;
    // The engine's "No pod is evicted" would be true, and mislead.
    const QString ending = RehearsalText::tr("%n pod(s) (ends|end).", nullptr, static_cast<int>(pods.size()));
    if (rehearsal.tone == Tone::Neutral || rehearsal.tone == Tone::Good) {
        rehearsal.tone = Tone::Warning;
        rehearsal.headline = ending;
        rehearsal.detail.clear();
    }
}

void addCard(Rehearsal& rehearsal, CardContent card)
{
    for (CellRow& row : card.rows) {
        for (Cell& cell : row)
            cell = cell.target ? Cell::plain(cell.text) : cell;
    }
    if (!card.rows.empty())
        rehearsal.cards.push_back(std::move(card));
}

Rehearsal wordedFrom(const Outcome& outcome)
{
    Rehearsal rehearsal{
        .tone = outcome.tone, .headline = outcome.headline, .detail = outcome.detail, .warnings = outcome.warnings};
    addCard(rehearsal, outcome.evictions);
    for (const Outcome::Workload& workload : outcome.workloads) {
        rehearsal.warnings += workload.answer.warnings;
        if (workload.answer.verdict != engine::Verdict::Fits || outcome.evictions.rows.empty()) {
            rehearsal.headline = workload.answer.headline;
            rehearsal.detail = workload.answer.detail;
        }
        addCard(rehearsal, {RehearsalText::tr("New pods"),
                            {},
                            {RehearsalText::tr("Node"), RehearsalText::tr("Replicas"), RehearsalText::tr("Devices")},
                            workload.placements});
    }
    addCard(rehearsal, outcome.started);
    return rehearsal;
}

std::set<std::string> thoseLosingWork(const std::vector<api::PodPtr>& pods)
{
    std::set<std::string> uids;
    for (const api::PodPtr& pod : pods) {
        if (evictionLosesWork(*pod))
            uids.insert(pod->uid.string());
    }
    return uids;
}

} // namespace

Rehearsal rehearseAction(const api::SnapshotPtr& snapshot, const Action& action, const Value& manifest,
                         InventoryCache& inventories, const std::stop_token& stop, engine::Scoring scoring)
{
    const QString name = toQString(action.target.key().toString());
    const api::ObjectPtr target = snapshot->find(action.target);
    if (!target && snapshot->mayLack(action.target.kind))
        return {.tone = Tone::Warning,
                .headline = RehearsalText::tr("Cannot tell what follows, because %1 cannot be listed.").arg(name)};
    if (!target || target->uid.string() != manifest["metadata"]["uid"].text() ||
        !infoOf(action.verb).appliesTo(*target))
        return {.isPossible = false,
                .tone = Tone::Warning,
                .headline = RehearsalText::tr("%1 has changed or gone, and this no longer applies.").arg(name)};

    if (const auto blocked = action.verb == Action::Verb::Evict
                                 ? engine::refusalToEvict(snapshot, target->key(), currentTime())
                                 : std::nullopt)
        return {.tone = Tone::Danger,
                .headline = RehearsalText::tr("The eviction would be refused."),
                .detail = engine::blockText(*blocked),
                .podsLosingWork = thoseLosingWork({api::objectAs<api::Pod>(target)})};

    const WorkloadPtr after = workloadAfter(action, manifest);
    const std::vector<engine::Change> changes = changesFor(action, after);
    if (changes.empty())
        return {.headline = RehearsalText::tr("No new run starts. Those that have begun go on.")};
    Rehearsal rehearsal = wordedFrom(rehearse(snapshot, changes, inventories, stop, scoring));
    if (after)
        addEndingPods(rehearsal, action, *after, *snapshot);
    else if (action.verb == Action::Verb::Drain)
        rehearsal.podsLosingWork = thoseLosingWork(podsToDrain(*snapshot, Atom(action.target.name)));
    else if (action.verb == Action::Verb::Evict)
        rehearsal.podsLosingWork = thoseLosingWork({api::objectAs<api::Pod>(target)});
    return rehearsal;
}

} // namespace claimboard::views
