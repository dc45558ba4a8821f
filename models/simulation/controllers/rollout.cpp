#include "simulation/controllers/rollout.h"

#include <algorithm>

namespace claimboard::engine {

std::vector<const api::Pod*> Rollout::remaining(const api::Snapshot& snapshot) const
{
    std::vector<const api::Pod*> pods;
    for (const api::ObjectKey& key : oldPods) {
        if (const auto* pod = snapshot.find<api::Pod>(key.ns, key.name))
            pods.push_back(pod);
    }
    return pods;
}

std::vector<const api::Pod*> Rollout::podsToRetire(const api::Snapshot& snapshot, std::int64_t ready) const
{
    const std::vector<const api::Pod*> pods = remaining(snapshot);
    // A pod that is not ready counts here too, since it goes first.
    const std::int64_t surplus = std::ssize(pods) + ready - (replicas - strategy.maxUnavailable(replicas));
    return {pods.end() - std::clamp<std::int64_t>(surplus, 0, std::ssize(pods)), pods.end()};
}

std::int64_t Rollout::newPodsAllowed(const api::Snapshot& snapshot) const
{
    return std::clamp<std::int64_t>(replicas + strategy.maxSurge(replicas) - std::ssize(remaining(snapshot)), 0,
                                    replicas);
}

} // namespace claimboard::engine
