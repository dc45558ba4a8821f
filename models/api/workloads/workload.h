#pragma once

#include "api/core/pod.h"
#include "api/workloads/workloadkinds.h"

#include <string>
#include <vector>

namespace claimboard::api {

/// How far a Deployment may go above and below its replicas while it updates.
struct RollingUpdate {
    /// A number of pods, or a percentage of the replicas.
    struct Allowance {
        std::int64_t amount = 0;
        bool isPercentage = false;
    };

    Allowance surge;
    Allowance unavailable;

    std::int64_t maxSurge(std::int64_t replicas) const;
    std::int64_t maxUnavailable(std::int64_t replicas) const;
};

/// Pods that a workload makes from one template.
struct PodSet {
    std::string name;
    PodSpec spec;
    Labels labels;             ///< The template's, and those that the controller adds.
    std::int64_t count = 1;    ///< How many it wants at once. For a DaemonSet, as its status says.
    std::int64_t minCount = 1; ///< The least that may start.
};

/// An object of a kind that has a row among workloadKinds().
struct Workload : Object {
    std::vector<PodSet> podSets;
    LabelSelector selector;
    std::int64_t readyReplicas = 0;
    RollingUpdate update;

    const WorkloadKind& traits() const { return *findWorkloadKind(kind); }
    /// Its pods, summed over the pod sets.
    std::int64_t replicas() const;
    bool selects(const Pod& pod) const { return pod.ns == ns && selector.matches(pod.labels); }
};

/// The spec of a pod, or those of a workload's pod sets.
std::vector<const PodSpec*> podSpecsOf(const Object& object);

} // namespace claimboard::api
