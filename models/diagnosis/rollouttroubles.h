#pragma once

#include "simulation/options.h"
#include "simulation/report.h"

namespace claimboard::engine {

/// Where a pod that fits nowhere needs what an older pod of its own workload holds, and the strategy lets none of
/// those go first, makes that the root cause.
void blameRollout(WorkloadReport& report, const api::SnapshotPtr& snapshot, const api::Pod& pod,
                  const Options& options);

} // namespace claimboard::engine
