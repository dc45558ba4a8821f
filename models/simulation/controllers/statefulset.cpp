#include "simulation/controllers/statefulset.h"

#include "api/ownership.h"
#include "simulation/controllers/replicas.h"

#include <algorithm>

namespace claimboard::engine {

bool isSparedByUpdate(const api::Workload& statefulSet, const api::Pod& pod)
{
    const std::int64_t index = ordinalOf(pod) - statefulSet.firstOrdinal;
    return index >= 0 && index < statefulSet.partition;
}

std::vector<PodBatch> podsOfUpdate(const api::Workload& statefulSet, const api::Workload& live,
                                   const std::vector<const api::Pod*>& kept, const std::vector<const api::Pod*>& old,
                                   const api::Snapshot& snapshot)
{
    const api::PodSet& podSet = statefulSet.podSets.front();
    const api::PodPtr first = podsToCreate(statefulSet, podSet, 1, {}, snapshot).front().pod;
    const api::PodPtr former = podsToCreate(live, live.podSets.front(), 1, {}, snapshot).front().pod;
    const auto numbered = [](const api::Pod& pod, std::int64_t ordinal) {
        return replicaAfter(pod, ordinal - ordinalOf(pod));
    };
    std::vector<const api::Pod*> present = kept;
    present.insert(present.end(), old.begin(), old.end());
    std::vector<PodBatch> batches;
    for (const PodBatch& added :
         podsToCreate(statefulSet, podSet, podSet.count - std::ssize(present), present, snapshot)) {
        const std::int64_t ordinal = ordinalOf(*added.pod);
        const std::int64_t spared =
            std::clamp<std::int64_t>(statefulSet.firstOrdinal + statefulSet.partition - ordinal, 0, added.count);
        if (spared > 0)
            batches.push_back({.pod = numbered(*former, ordinal), .count = spared, .isOfOldTemplate = true});
        if (added.count > spared)
            batches.push_back({numbered(*first, ordinal + spared), added.count - spared});
    }
    for (auto pod = old.rbegin(); pod != old.rend(); ++pod)
        batches.push_back({ordinalOf(**pod) < 0 ? first : numbered(*first, ordinalOf(**pod)), 1, (*pod)->key()});
    // Something has to be reported on.
    return batches.empty() ? std::vector{PodBatch{first}} : batches;
}

std::optional<Reason> obstacleToUpdate(const api::Workload& statefulSet, const api::Snapshot& snapshot)
{
    for (const api::Pod* pod : replicasOf(statefulSet, snapshot)) {
        if (statefulSet.startsInOrder && !pod->isBound() &&
            ordinalOf(*pod) < statefulSet.firstOrdinal + statefulSet.replicas())
            return Reason{ReasonCode::RolloutBlocked,
                          Phrase(QT_TRANSLATE_NOOP("Phrase", "StatefulSet %1 updates no pod while %2 is not ready. "
                                                             "Delete that pod once the change is applied."),
                                 statefulSet.name, pod->name),
                          {},
                          {pod->ref()}};
    }
    return std::nullopt;
}

std::optional<Reason> obstacleToReplacing(const api::Pod& pod, const api::Snapshot& start, const api::Snapshot& now)
{
    const api::WorkloadKind* kind = api::controllerKindOf(pod);
    if (!kind || kind->pods != api::WorkloadKind::Pods::Numbered)
        return std::nullopt;
    const api::ObjectRef owner{kind->kind, pod.ns, pod.controller()->name};
    const auto* statefulSet = api::objectAs<api::Workload>(now.find(owner).get());
    if (statefulSet && !statefulSet->startsInOrder)
        return std::nullopt;
    for (const api::Snapshot* snapshot : {&start, &now}) {
        for (const api::Pod* sibling : api::podsOf(owner, *snapshot)) {
            const auto* current = now.find<api::Pod>(sibling->ns, sibling->name);
            if (ordinalOf(*sibling) >= ordinalOf(pod) || (current && current->isReady))
                continue;
            return Reason{
                statefulSet ? ReasonCode::BehindOtherPods : ReasonCode::NotVisible,
                Phrase(statefulSet ? QT_TRANSLATE_NOOP("Phrase", "StatefulSet %1 makes it again only once %2 is ready.")
                                   : QT_TRANSLATE_NOOP(
                                         "Phrase", "StatefulSet %1 cannot be seen, and may wait until %2 is ready."),
                       owner.name, sibling->name),
                {},
                {sibling->ref()}};
        }
    }
    return std::nullopt;
}

} // namespace claimboard::engine
