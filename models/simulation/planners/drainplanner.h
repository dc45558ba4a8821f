#pragma once

#include "simulation/planners/search.h"

#include <vector>

namespace claimboard::engine {

struct DrainPlan {
    /// Nodes that are drained together, and all returned before the next wave.
    struct Wave {
        std::vector<Atom> nodes;
        std::vector<Eviction> evicted; ///< Each returns, unless nothing recreates it.
        std::vector<Warning> warnings;
    };

    struct Undrainable {
        Atom node;
        Obstacle obstacle;
        std::optional<AddNodes> spare; ///< What would let it be drained.
    };

    std::vector<Wave> waves;
    bool isProved = false; ///< No fewer waves are sure to drain the nodes of these.
    std::vector<Undrainable> undrainable;
    std::vector<Change> changes;
};

/// Waves in which no disruption budget holds up a drain, and every evicted pod that is recreated finds room while
/// the wave's nodes are away. A node that is cordoned now stays so. Any thread may call it.
Result<DrainPlan> planDrain(const api::SnapshotPtr& snapshot, const std::vector<Atom>& nodes,
                            const SearchOptions& options);

} // namespace claimboard::engine
