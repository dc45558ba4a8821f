#pragma once

#include "scheduler/deviceoutcome.h"
#include "scheduler/placement.h"
#include "scheduler/podinfo.h"

#include <vector>

namespace claimboard::engine {

/// Spells a solution out for one node: the pod's claims in order, then the one for extended resources.
/// `replica` tells the shares of one replica from the next's.
std::vector<ClaimAllocation> allocationsOf(const PodInfo& podInfo, const DeviceOutcome& outcome,
                                           const api::NodeEntry& node, std::int64_t replica);

} // namespace claimboard::engine
