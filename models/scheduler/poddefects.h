#pragma once

#include "allocator/defects.h"
#include "scheduler/deviceoutcome.h"
#include "scheduler/podinfo.h"

// The known defects that a pod meets by what it asks for, and not in the search of a node's devices.
namespace claimboard::engine {

/// Adds the doubts of those that hold on every node.
void addDefectDoubts(PodInfo& podInfo);

/// Adds to a node's outcome those that concern the pod's extended resources.
void addExtendedResourceDefects(DeviceOutcome& outcome, const PodInfo& podInfo, bool nodeHasDevicePlugin);

/// Those that the pod meets whether or not they leave its verdict in doubt, likeliest to stop it first.
std::vector<Warning> defectsMetBy(const PodInfo& podInfo);

/// Those that a taint rule would meet. `evicts` says whether it takes any pod's device.
std::vector<Warning> defectsMetBy(const api::DeviceTaintRule& rule, const api::Release& release, bool evicts);

} // namespace claimboard::engine
