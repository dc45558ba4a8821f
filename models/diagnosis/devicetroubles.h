#pragma once

#include "scheduler/clusterstate.h"
#include "scheduler/deviceoutcome.h"
#include "scheduler/podinfo.h"

#include <vector>

namespace claimboard::engine {

/// One node on which the devices did not suffice.
struct DeviceTrouble {
    const PodInfo& podInfo;
    const ClusterState& state;
    const NodeAnswer& answer;
    const NodeAnswers& answers; ///< Of all nodes.
    const Candidates& candidates;
    int choice; ///< Or -1 where the requests fail only together.
};

/// The choice that a reason is about, or -1.
int choiceOf(const Reason& reason, const DeviceOutcome& outcome);

/// Names the holders, taints, clauses or values behind a reason of the allocation stage.
void explainDevices(Reason& reason, const DeviceTrouble& trouble);

} // namespace claimboard::engine
