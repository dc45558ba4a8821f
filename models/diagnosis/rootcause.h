#pragma once

#include "scheduler/nodejudge.h"

#include <vector>

namespace claimboard::engine {

/// Of the nodes that do not fit, the few that came closest, best first.
std::vector<Atom> closestNodesOf(const std::vector<NodeAnswer>& answers);

/// Fills the report's reasons and closest nodes from the answers for the replica that found no place.
/// It always gives a reason.
void explainRefusal(WorkloadReport& report, NodeJudge& judge, const std::vector<NodeAnswer>& answers);

} // namespace claimboard::engine
