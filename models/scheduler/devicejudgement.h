#pragma once

#include "scheduler/deviceoutcome.h"

namespace claimboard::engine {

/// Searches one node's devices, and says why if that fails.
DeviceOutcome judgeDevices(const std::shared_ptr<const Plan>& plan, const Candidates& candidates,
                           const SearchBudget& budget);

} // namespace claimboard::engine
