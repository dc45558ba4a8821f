#pragma once

#include "scheduler/nodeoutcome.h"

#include <vector>

namespace claimboard::engine {

/// Where the real scheduler may answer otherwise: by a known defect of its release, by chance, or after admission.
std::vector<Warning> warningsFor(const WorkloadReport& report, Traits traits);

} // namespace claimboard::engine
