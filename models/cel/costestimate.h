#pragma once

#include "cel/library/environment.h"
#include "cel/syntax.h"

namespace claimboard::cel {

struct CostEstimate {
    double cost = 0;
    std::size_t culprit = 0; ///< The position of the innermost part that is over the limit by itself.
};

/// The worst case of a checked tree, as the API server estimates it: from the largest device that the API allows, and
/// with no bound on a string or list whose size it loses track of. Where our estimate differs, it is the lower one.
CostEstimate estimateCost(const Node& root, int slotCount, const Environment& environment);

} // namespace claimboard::cel
