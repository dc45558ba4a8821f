#include "diagnosis/poolcensus.h"

#include "scheduler/numbering.h"

namespace claimboard::engine {

PoolCensus::PoolCensus(const api::SnapshotPtr& snapshot, const DeviceLikeness& likeness, SchedulerCache& cache)
    : pools(cache.poolsOf(snapshot))
{
    const Column digests = cache.poolColumns().get(pools, likeness.aspect().add(cache.versionOfDeviceRules(snapshot)),
                                                   [&](const api::Pool& pool) { return likeness.of(pool); });
    sortOfPool.resize(digests.size());
    Numbering numbering;
    for (std::size_t pool = 0; pool < digests.size(); ++pool) {
        const auto [sort, isNew] = numbering.add(digests[pool]);
        if (isNew)
            sorts.push_back({pools->rows[pool]});
        ++sorts[sort].pools;
        sortOfPool[pool] = sort;
    }
}

} // namespace claimboard::engine
