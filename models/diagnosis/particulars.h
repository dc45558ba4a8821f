#pragma once

#include "scheduler/nodejudge.h"

#include <vector>

// A node's reasons name nothing that nodes which look alike do not share. These add the names.

namespace claimboard::engine {

/// Adds to a reason that holds for the whole pod what was probably meant.
Reason withNearMisses(Reason reason, const Question& question);

/// Rewords one node's reason for the whole workload, naming the node and the objects at fault.
Reason withParticulars(Reason reason, const NodeAnswer& answer, const std::vector<NodeAnswer>& answers,
                       NodeJudge& judge);

Reason reasonWithoutNodes(const Question& question);

} // namespace claimboard::engine
