#pragma once

#include "simulation/planners/search.h"

#include <vector>

namespace claimboard::engine {

struct RoomPlan {
    struct Move {
        api::ObjectKey pod;
        Atom from;
        Atom to;
        std::vector<Atom> rivals; ///< The other nodes that would take it, and so are cordoned meanwhile.
    };

    std::vector<Move> moves;
    bool isProved = false;           ///< No fewer would do.
    std::vector<Atom> nodes;         ///< Where the workloads then fit.
    std::vector<Obstacle> obstacles; ///< As things are, if no plan was found.
    std::vector<Warning> warnings;
    /// The cordons, evictions and uncordons in order. Each eviction waits until the last one's pod has its node.
    std::vector<Change> steps;
    std::vector<Change> goal;

    std::vector<Change> changes() const;
};

/// The pods to move, so that the workloads of the changes fit. Each is recreated, and has one node to go to.
/// Any thread may call it.
Result<RoomPlan> planRoom(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                          const SearchOptions& options);

/// A Retry for each waiting pod of a workload, or for a pod and the rest of its gang.
Result<std::vector<Change>> retriesOf(const api::Snapshot& snapshot, const api::ObjectRef& subject);

} // namespace claimboard::engine
