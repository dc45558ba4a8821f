#pragma once

#include "api/snapshot.h"

#include <functional>
#include <vector>

namespace claimboard::engine {

/// A Deployment's or DaemonSet's rolling update, or one step of a StatefulSet's, from its old pods to `replicas` new
/// ones.
struct Rollout {
    std::vector<api::ObjectKey> oldPods; ///< In the order of replicasOf().
    api::RollingUpdate strategy;
    std::int64_t replicas = 0;
    bool isPerNode = false; ///< An old pod goes once its node has a new one.

    /// The old pods that are still there.
    std::vector<const api::Pod*> remaining(const api::Snapshot& snapshot) const;
    /// How many of them may go once so many new pods are ready.
    std::int64_t surplus(const api::Snapshot& snapshot, std::int64_t ready) const;
    /// Which. Among those that the ReplicaSet ranks alike, `choose` picks one of so many ways.
    std::vector<const api::Pod*> podsToRetire(const api::Snapshot& snapshot, std::int64_t ready,
                                              const std::function<std::size_t(std::size_t)>& choose) const;
    /// How many new pods there may be in all.
    std::int64_t newPodsAllowed(const api::Snapshot& snapshot) const;
};

} // namespace claimboard::engine
