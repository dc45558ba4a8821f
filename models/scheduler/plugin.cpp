#include "scheduler/plugin.h"

#include <algorithm>

namespace claimboard::engine {

bool normalizeScores(std::span<std::int64_t> scores)
{
    const std::int64_t highest = scores.empty() ? 0 : std::ranges::max(scores);
    if (highest <= 0)
        return false;
    for (std::int64_t& score : scores)
        score = maxNodeScore * score / highest;
    return true;
}

} // namespace claimboard::engine
