#include "scheduler/tie.h"

#include <algorithm>
#include <numeric>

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
    const std::int64_t highest =
        std::reduce(scores.begin(), scores.end(), std::int64_t{0},
                    [](std::int64_t first, std::int64_t second) { return std::max(first, second); });
    const std::size_t best = std::ranges::find(scores, highest) - scores.begin();
    std::int64_t lowest = highest;
    if (const std::size_t sample = sampleSizeOf(clusterSize); feasible.size() > sample) {
        // A node can win only if there are enough that are no better to fill a sample.
        std::vector<std::uint32_t> nodesWith(highest + 1);
        for (const std::int64_t score : scores)
            ++nodesWith[score];
        lowest = 0;
        for (std::size_t noBetter = nodesWith[0]; noBetter < sample;)
            noBetter += nodesWith[++lowest];
    }
    winners.resize(feasible.size() + 1);
    auto next = winners.begin();
    *next++ = feasible[best];
    for (std::size_t index = 0; index < feasible.size(); ++index) {
        *next = feasible[index];
        next += static_cast<std::ptrdiff_t>(scores[index] >= lowest) - static_cast<std::ptrdiff_t>(index == best);
    }
    winners.erase(next, winners.end());
}

} // namespace claimboard::engine
