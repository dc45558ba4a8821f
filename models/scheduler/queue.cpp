#include "scheduler/queue.h"

#include "api/codec/encode.h"

#include <algorithm>

namespace claimboard::engine {

std::vector<api::PodPtr> schedulingQueue(const api::Snapshot& snapshot)
{
    std::vector<api::PodPtr> queue;
    for (const auto& [key, pod] : snapshot.pendingPods()) {
        if (pod->isWaitingForNode() && pod->spec.gates.empty())
            queue.push_back(pod);
    }
    std::ranges::stable_sort(
        queue, {}, [](const api::PodPtr& pod) { return std::pair(-std::int64_t{pod->priority()}, pod->created); });
    return queue;
}

bool areAlike(const api::Pod& first, const api::Pod& second, const api::Snapshot& snapshot)
{
    const api::Owner* controller = first.controller();
    return controller && second.controller() && controller->name == second.controller()->name &&
           askForTheSame(first, second, snapshot);
}

bool askForTheSame(const api::Pod& first, const api::Pod& second, const api::Snapshot& snapshot)
{
    if (first.ns != second.ns || first.nominatedNode != second.nominatedNode || first.spec != second.spec)
        return false;
    return std::ranges::equal(
        first.spec.claims, second.spec.claims, [&](const api::ClaimEntry& one, const api::ClaimEntry& other) {
            const auto* ofFirst = snapshot.find<api::ResourceClaim>(first.ns, one.resolvedName());
            const auto* ofSecond = snapshot.find<api::ResourceClaim>(first.ns, other.resolvedName());
            const auto isOpen = [](const api::ResourceClaim* claim) {
                return claim && !claim->allocation && claim->deleted == 0;
            };
            return ofFirst == ofSecond || (isOpen(ofFirst) && isOpen(ofSecond) &&
                                           api::encodeClaimSpec(ofFirst->spec) == api::encodeClaimSpec(ofSecond->spec));
        });
}

std::vector<const api::Pod*> boundMembersOf(const api::PodGroup& group, const api::Snapshot& snapshot)
{
    std::vector<const api::Pod*> members = snapshot.podsReferringTo(group.ref());
    std::erase_if(members,
                  [](const api::Pod* pod) { return !pod->isBound() || pod->isFinished() || pod->deleted != 0; });
    return members;
}

} // namespace claimboard::engine
