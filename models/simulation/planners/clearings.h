#pragma once

#include "scheduler/framework.h"
#include "simulation/planners/search.h"

#include <map>
#include <set>
#include <vector>

namespace claimboard::engine {

/// Pods without which a node has room for one more.
struct Clearing {
    const NodeInfo* node = nullptr;
    std::vector<api::PodPtr> pods;
};

struct Clearings {
    std::vector<Clearing> all; ///< The smallest first.
    bool hasSmallest = true;   ///< Whether each node's smallest is among them.
    bool mayServeTwo = false;  ///< Whether some node could be cleared for two pods.
};

/// Finds which pods to move off a node. It borrows the search.
class ClearingFinder
{
public:
    ClearingFinder(Search& search, api::SnapshotPtr snapshot);

    /// For the framework's pod. It leaves the state as it finds it.
    Clearings find(Framework& framework, ClusterState& state, const std::set<Atom>& excludedNodes);

private:
    /// Whether it would be evicted and recreated, and cordons could steer it.
    bool isMovable(const api::PodPtr& pod);
    bool allowsEviction(const api::PodDisruptionBudget& budget);
    void addThoseOf(const Clearing& whole, Framework& framework, ClusterState& state, Clearings& clearings);

    Search& m_search;
    api::SnapshotPtr m_snapshot;
    std::map<const api::PodDisruptionBudget*, bool> m_budgets;
};

} // namespace claimboard::engine
