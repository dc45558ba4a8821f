#include "simulation/controllers/rollout.h"

#include "api/ownership.h"
#include "simulation/controllers/replicas.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

std::vector<const api::Pod*> withSuccessorOnNode(std::vector<const api::Pod*> daemons, const api::Snapshot& snapshot)
{
    std::erase_if(daemons, [&](const api::Pod* old) {
        return std::ranges::none_of(snapshot.findNode(old->spec.nodeName)->pods, [&](const api::PodPtr& pod) {
            return pod.get() != old && pod->deleted == 0 && pod->ns == old->ns && api::staysWithNode(*pod) &&
                   pod->controller()->name == old->controller()->name;
        });
    });
    return daemons;
}

} // namespace

std::vector<const api::Pod*> Rollout::remaining(const api::Snapshot& snapshot) const
{
    std::vector<const api::Pod*> pods;
    for (const api::ObjectKey& key : oldPods) {
        if (const auto* pod = snapshot.find<api::Pod>(key.ns, key.name))
            pods.push_back(pod);
    }
    return pods;
}

std::int64_t Rollout::surplus(const api::Snapshot& snapshot, std::int64_t ready) const
{
    if (isPerNode)
        return std::ssize(withSuccessorOnNode(remaining(snapshot), snapshot));
    // A pod that is not ready counts here too, since it goes first.
    const std::int64_t old = std::ssize(remaining(snapshot));
    return std::clamp<std::int64_t>(old + ready - (replicas - strategy.maxUnavailable(replicas)), 0, old);
}

std::vector<const api::Pod*> Rollout::podsToRetire(const api::Snapshot& snapshot, std::int64_t ready,
                                                   const std::function<std::size_t(std::size_t)>& choose) const
{
    if (isPerNode)
        return withSuccessorOnNode(remaining(snapshot), snapshot);
    const std::int64_t count = surplus(snapshot, ready);
    std::vector<const api::Pod*> pods = count > 0 ? remaining(snapshot) : std::vector<const api::Pod*>();
    if (count == std::ssize(pods))
        return pods;

    // The new pods count too, for the nodes that have most.
    const std::optional<api::ObjectRef> deployment = api::directWorkloadOf(*pods.front(), snapshot);
    const ScaleDownRank rankOf(deployment ? api::podsOf(*deployment, snapshot) : pods, true);
    std::ranges::stable_sort(pods, {}, std::cref(rankOf));
    const auto first = pods.end() - count;
    // Between these only the rough time for which they have been ready decides, and then their UIDs.
    const auto begin = std::ranges::lower_bound(pods, rankOf(*first), {}, std::cref(rankOf));
    const auto end = std::ranges::upper_bound(pods, rankOf(*first), {}, std::cref(rankOf));
    if (begin != first)
        std::rotate(begin, begin + static_cast<std::ptrdiff_t>(choose(static_cast<std::size_t>(end - begin))), end);
    return {first, pods.end()};
}

std::int64_t Rollout::newPodsAllowed(const api::Snapshot& snapshot) const
{
    return std::clamp<std::int64_t>(replicas + strategy.maxSurge(replicas) - std::ssize(remaining(snapshot)), 0,
                                    replicas);
}

} // namespace claimboard::engine
