#include "scheduler/tie.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// How many feasible nodes the scheduler finds before it stops looking.
std::size_t sampleSizeOf(std::size_t clusterSize)
{
    constexpr std::size_t least = 100;
    const std::size_t percentage = std::max<std::int64_t>(50 - static_cast<std::int64_t>(clusterSize / 125), 5);
    return std::max(clusterSize * percentage / 100, least);
}

} // namespace

void findPossibleWinners(NodeList feasible, std::span<const std::int64_t> scores, std::size_t clusterSize,
                         std::vector<const NodeInfo*>& winners)
{
    const std::size_t best = std::ranges::max_element(scores) - scores.begin();
    std::int64_t lowest = scores[best];
    if (const std::size_t sample = sampleSizeOf(clusterSize); feasible.size() > sample) {
        // A node can win only if there are enough that are no better to fill a sample.
        std::vector<std::int64_t> ranked(scores.begin(), scores.end());
        std::ranges::nth_element(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(sample - 1));
        lowest = ranked[sample - 1];
    }
    winners.assign(1, feasible[best]);
    for (std::size_t index = 0; index < feasible.size(); ++index) {
        if (scores[index] >= lowest && index != best)
            winners.push_back(feasible[index]);
    }
}

} // namespace claimboard::engine
