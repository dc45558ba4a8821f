#pragma once

#include "scheduler/devicelikeness.h"
#include "scheduler/schedulercache.h"

#include <vector>

namespace claimboard::engine {

/// A cluster's pools, sorted by what a question can tell of their devices. A cluster of thousands has few sorts.
struct PoolCensus {
    struct Sort {
        const api::Pool* sample = nullptr; ///< The first.
        std::int64_t pools = 0;
    };

    PoolCensus(const api::SnapshotPtr& snapshot, const DeviceLikeness& likeness, SchedulerCache& cache);

    std::shared_ptr<const Rows<api::Pool>> pools;
    std::vector<Sort> sorts;
    std::vector<std::uint32_t> sortOfPool;
};

} // namespace claimboard::engine
