#pragma once

#include "simulation/options.h"
#include "simulation/report.h"

#include <functional>

namespace claimboard::engine {

/// Why a pod found no node, while the state in which it found none is still there.
struct Refusal {
    const PodInfo& podInfo;
    const ClusterState& state;
    const std::vector<NodeAnswer>& answers;
};

/// Adds to a refusal's causes what takes a closer look. It changes no verdict.
using Explainer = std::function<void(std::vector<Cause>&, const Refusal&)>;

/// Filters every node for a pod, and places `replicas` of it. It changes nothing.
WorkloadReport assess(PodInfo podInfo, std::int64_t replicas, const Options& options, const Explainer& explain);

} // namespace claimboard::engine
