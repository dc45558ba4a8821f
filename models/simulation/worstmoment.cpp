#include "simulation/worstmoment.h"

#include "simulation/simulation.h"

#include <algorithm>

namespace claimboard::engine {

std::optional<Moment> worstMomentOf(const api::SnapshotPtr& snapshot, std::vector<Change> changes, const Report& end,
                                    const Options& options)
{
    const auto worst = std::ranges::max_element(end.disruptedAfter);
    if (end.disruptedAfter.empty() || *worst == end.disruptedAfter.back())
        return std::nullopt;
    changes.resize(worst - end.disruptedAfter.begin() + 1);
    Options plain = options.forTrial(options.scope);
    plain.keepSnapshot = options.keepSnapshot;
    Result<Report> report = simulate(snapshot, changes, plain);
    return report ? std::optional(Moment{stepsOf(changes).back(), *std::move(report)}) : std::nullopt;
}

} // namespace claimboard::engine
