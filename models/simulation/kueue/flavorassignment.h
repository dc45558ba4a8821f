#pragma once

#include "base/phrase.h"
#include "simulation/kueue/quotatree.h"

#include <vector>

namespace claimboard::engine {

/// What one pod set asks of a cluster queue.
struct QuotaRequest {
    const api::PodSpec* spec = nullptr;
    std::int64_t pods = 0;
    api::ResourceList amounts; ///< For all of them.
};

struct FlavorAssignment {
    struct Shortage {
        api::FlavorResource quota;
        Quantity needed;
        Quantity available;
    };

    std::vector<std::vector<Atom>> flavors; ///< For each request.
    api::FlavorAmounts usage;
    bool borrows = false;

    // Why the first request that got no flavor got none.
    std::vector<Shortage> shortages;
    std::vector<Phrase> mismatches;

    bool fits() const { return shortages.empty() && mismatches.empty(); }
};

/// Gives each request, for each resource group, the first flavor that suits its pods and has the quota.
FlavorAssignment assignFlavors(const std::vector<QuotaRequest>& requests, const api::ClusterQueue& queue,
                               const QuotaTree& quotas, const api::Snapshot& snapshot,
                               QuotaTree::Moment moment = QuotaTree::Moment::Now);

} // namespace claimboard::engine
