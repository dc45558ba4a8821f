#pragma once

#include "simulation/planners/search.h"

#include <vector>

namespace claimboard::engine {

struct NodePlan {
    struct Option {
        std::vector<AddNodes> nodes;
        bool isProved = false; ///< Every smaller number is sure to fail.
    };

    bool isNeeded = true;
    std::vector<Option> options; ///< One for each type that would do alone, the smallest first.
    std::optional<Option> mix;   ///< Of several types, where none would.
    /// What no number helps. The options leave out such pods of the queue, but there are none for such a change.
    std::vector<Obstacle> unhelped;
    std::vector<Change> goal;

    /// The nodes, and then the changes that they are for.
    std::vector<Change> changesOf(const Option& option) const;
};

/// The nodes to add before the changes, so that their workloads fit and the pods that they evict return. Without
/// changes, so that all that waits gets a node. `like` limits the types. Any thread may call it.
Result<NodePlan> planNodes(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                           const std::vector<Atom>& like, const SearchOptions& options);

/// The same as a part of another search, and without proofs.
NodePlan planNodesWithin(Search& search, const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                         const std::vector<Atom>& like);

} // namespace claimboard::engine
