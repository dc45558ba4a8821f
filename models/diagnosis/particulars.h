#pragma once

#include "simulation/assessment.h"

#include <vector>

namespace claimboard::engine {

/// Rewords nodes' reasons for the whole workload, naming the node, the objects at fault and what was probably meant.
/// A node's own reasons name nothing that nodes which look alike do not share.
void addParticulars(std::vector<Cause>& causes, const Refusal& refusal);

} // namespace claimboard::engine
