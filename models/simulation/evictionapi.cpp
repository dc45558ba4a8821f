#include "simulation/evictionapi.h"

#include "simulation/simulation.h"

namespace claimboard::engine {

bool hasLocalData(const api::Pod& pod)
{
    return std::ranges::count(pod.spec.volumes, api::Volume::Kind::EmptyDir, &api::Volume::kind) > 0;
}

std::optional<BlockedEviction> refusalToEvict(const api::SnapshotPtr& snapshot, const api::ObjectKey& pod,
                                              api::Time now)
{
    const Result<Report> report = simulate(snapshot, {Evict{pod}}, {.now = now, .scope = Scope::SchedulerOnly});
    return report && !report->blocked.empty() ? std::optional(report->blocked.front()) : std::nullopt;
}

} // namespace claimboard::engine
