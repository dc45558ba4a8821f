#pragma once

#include "scheduler/plugin.h"

#include <functional>

namespace claimboard::engine {

/// Nodes among which the scheduler chooses by chance: those with the best score, and in a large cluster also those
/// that may be the best of the sample that it scores.
struct Tie {
    const PodInfo& podInfo;
    const ClusterState& state;
    NodeList nodes; ///< The first by name of those with the best score comes first.
};

/// Gives the position of the winner.
using TieBreaker = std::function<std::size_t(const Tie&)>;

/// The nodes of a Tie, out of the feasible ones in a cluster of that size. No score is below zero.
void findPossibleWinners(NodeList feasible, std::span<const std::int64_t> scores, std::size_t clusterSize,
                         std::vector<const NodeInfo*>& winners);

} // namespace claimboard::engine
