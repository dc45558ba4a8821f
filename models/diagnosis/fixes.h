#pragma once

#include "simulation/options.h"
#include "simulation/report.h"

namespace claimboard::engine {

/// Each fix is played through with all the pods that wait, so fixes for all of those would cost their square. This is
/// what is left of Report::probes for the fixes of one question. The first workload always gets its own.
struct FixBudget {
    std::int64_t probes = 5000;
};

/// Adds to the root cause of a workload that fits nowhere the remedies that have been tried and work.
void addFixes(WorkloadReport& report, const Options& options, FixBudget& budget);

} // namespace claimboard::engine
