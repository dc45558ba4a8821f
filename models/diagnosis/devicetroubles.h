#pragma once

#include "scheduler/deviceoutcome.h"
#include "scheduler/nodeanswer.h"
#include "scheduler/podinfo.h"

#include <vector>

namespace claimboard::engine {

/// One node on which the devices did not suffice.
struct DeviceTrouble {
    const PodInfo& podInfo;
    const NodeAnswer& answer;
    const std::vector<NodeAnswer>& answers; ///< Of all nodes.
    const Candidates& candidates;
    int choice; ///< Or -1 where the requests fail only together.
};

/// The choice that a reason is about, or -1.
int choiceOf(const Reason& reason, const DeviceOutcome& outcome);

/// Names the holders, taints, clauses or values behind a reason of the allocation stage.
void explainDevices(Reason& reason, const DeviceTrouble& trouble);

} // namespace claimboard::engine
