#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::engine {

/// A Deployment's rolling update, from its old pods to `replicas` new ones.
struct Rollout {
    std::vector<api::ObjectKey> oldPods; ///< In the order of replicasOf().
    api::RollingUpdate strategy;
    std::int64_t replicas = 0;

    /// The old pods that are still there.
    std::vector<const api::Pod*> remaining(const api::Snapshot& snapshot) const;
    /// Those of them that may go once so many new pods are ready.
    std::vector<const api::Pod*> podsToRetire(const api::Snapshot& snapshot, std::int64_t ready) const;
    /// How many new pods there may be in all.
    std::int64_t newPodsAllowed(const api::Snapshot& snapshot) const;
};

} // namespace claimboard::engine
