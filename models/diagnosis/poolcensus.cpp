#include "diagnosis/poolcensus.h"

namespace claimboard::engine {

PoolCensus::PoolCensus(const api::SnapshotPtr& snapshot, const DeviceLikeness& likeness, SchedulerCache& cache)
    : pools(cache.poolsOf(snapshot))
    , sorts(cache.poolColumns().sorts(pools, likeness.aspect().add(cache.versionOfDeviceRules(snapshot)),
                                      [&](const api::Pool& pool) { return likeness.of(pool); }))
{
}

} // namespace claimboard::engine
