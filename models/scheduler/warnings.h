#pragma once

#include "scheduler/deviceoutcome.h"
#include "scheduler/podinfo.h"

#include <vector>

namespace claimboard::engine {

/// Where the real scheduler may answer otherwise: by a known defect of its release, by chance, or after admission.
std::vector<Warning> warningsFor(const PodInfo& podInfo, Traits traits);

/// The known defects that a taint rule would meet. `evicts` says whether it takes any pod's device.
std::vector<Warning> defectsMetBy(const api::DeviceTaintRule& rule, const api::Release& release, bool evicts);

} // namespace claimboard::engine
