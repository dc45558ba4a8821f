#pragma once

#include "engine/verification/referencecluster.h"

namespace claimboard::testing {

struct ReferenceManner {
    int steps = 20'000;
    bool triesEveryOrder = false; ///< Of one request's devices, as schedulers before 1.36 do.
    std::set<std::string_view>
        defects; ///< Those of D1, D3, D4, D6, D13 and D20 to imitate, to trace a difference to them.
};

struct ReferenceAnswer {
    std::string verdict;               ///< As describeAnswer() takes it, or "unknown" where the steps ran out.
    std::vector<std::string> culprits; ///< What a message about the error has to name.
    std::vector<Value> allocations;    ///< The status.allocation of each claim that had none, in the pod's order.
    Quantity cpuCharge;
    std::set<std::string> events; ///< What happened on the way, so that a test can tell what it has covered.
};

/// The scheduler's rules for one node's devices, followed to the letter by a depth-first search that prunes nothing.
/// `pools` are those of ReferenceCluster::poolsOn(), in the order in which to search them.
ReferenceAnswer searchExhaustively(const ReferenceCluster& cluster, const Value& node,
                                   const std::vector<ReferencePool>& pools, const ReferenceManner& manner = {});

} // namespace claimboard::testing
