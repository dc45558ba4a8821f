#pragma once

#include "simulation/options.h"
#include "simulation/report.h"

namespace claimboard::engine {

/// Adds to the root cause of a workload that fits nowhere the remedies that have been tried and work.
void addFixes(WorkloadReport& report, const Options& options);

} // namespace claimboard::engine
