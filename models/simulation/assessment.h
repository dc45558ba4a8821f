#pragma once

#include "scheduler/preemption.h"
#include "simulation/admission/resourcequota.h"
#include "simulation/options.h"
#include "simulation/placementorder.h"
#include "simulation/report.h"

#include <functional>
#include <set>

namespace claimboard::engine {

/// Why a pod found no node, while the state in which it found none is still there.
struct Refusal {
    const PodInfo& podInfo;
    const ClusterState& state;
    const NodeAnswers& answers;
};

/// Adds to a refusal's causes what takes a closer look. It changes no verdict.
using Explainer = std::function<void(std::vector<Cause>&, const Refusal&)>;

/// What an attempt may do.
struct Allowance {
    std::int64_t pods = std::numeric_limits<std::int64_t>::max(); ///< In all: a rollout makes only some at a time.
    Headroom quota;
    bool mayPreempt = false;
    std::set<api::ObjectKey> superseded; ///< A DaemonSet's old pods, beside which new ones start.
    std::vector<api::PodPtr> ending; ///< The victims of earlier replicas, which still run when the next one preempts.
};

/// What an attempt has come to.
struct Attempt {
    std::shared_ptr<const PodInfo> podInfo;
    std::vector<Placement> placements;
    std::optional<Preemption> preemption; ///< For the next pod. The report then awaits another attempt.
    bool wasRefusedByNodes = false;
};

/// Filters every node for a pod, and places the replicas that the report still lacks. It changes no cluster.
Attempt assess(WorkloadReport& report, PodInfo podInfo, const Allowance& allowance, PlacementOrder& order,
               const Options& options, const Explainer& explain);

} // namespace claimboard::engine
