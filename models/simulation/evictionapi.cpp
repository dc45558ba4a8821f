#include "simulation/evictionapi.h"

#include "simulation/simulation.h"

namespace claimboard::engine {

std::optional<BlockedEviction> refusalToEvict(const api::SnapshotPtr& snapshot, const api::ObjectKey& pod,
                                              api::Time now)
{
    const Result<Report> report = simulate(snapshot, {Evict{pod}}, {.now = now, .scope = Scope::SchedulerOnly});
    return report && !report->blocked.empty() ? std::optional(report->blocked.front()) : std::nullopt;
}

} // namespace claimboard::engine
