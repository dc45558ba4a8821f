#pragma once

#include "simulation/report.h"

#include <vector>

namespace claimboard::engine {

/// Of the nodes that do not fit, the few that came closest, best first.
std::vector<Atom> closestNodesOf(const NodeAnswers& answers);

/// That a rolling update waits for what its own old pods hold, with the strategy that would not.
Cause blockedRollout(const api::ObjectRef& workload, bool isPerNode);

/// Fills the report's reasons and closest nodes from the answers for the replica that found no place.
/// It always gives a reason.
void explainRefusal(WorkloadReport& report, const PodInfo& podInfo, const NodeAnswers& answers);

} // namespace claimboard::engine
