#pragma once

#include "scheduler/devicelikeness.h"
#include "scheduler/schedulercache.h"

namespace claimboard::engine {

/// A cluster's pools, sorted by what a question can tell of their devices.
struct PoolCensus {
    PoolCensus(const api::SnapshotPtr& snapshot, const DeviceLikeness& likeness, SchedulerCache& cache);

    const api::Pool& sampleOf(const Sorts::Sort& sort) const { return *pools->rows[sort.first]; }

    RowsPtr<api::Pool> pools;
    SortsPtr sorts;
};

} // namespace claimboard::engine
