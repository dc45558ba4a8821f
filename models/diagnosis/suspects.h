#pragma once

#include "api/snapshot.h"
#include "simulation/report.h"

#include <functional>
#include <vector>

// What is stuck in a cluster, as far as that can be told without judging nodes.

namespace claimboard::engine {

/// A pod that waits for a node, a pod that is stuck on one, or a workload that lacks pods.
struct Suspect {
    api::ObjectPtr object;
    std::vector<Cause> causes; ///< Empty for a pod that waits, whose cause takes a diagnosis.
    std::int64_t pods = 1;     ///< How many it stands for.
};

using SuspectVisitor = std::function<void(Suspect)>;

/// All that diagnoseAll() looks into but claims: the pods, then the workloads, each in order of namespace and name.
/// An empty namespace stands for all.
std::vector<Suspect> suspectsIn(const api::SnapshotPtr& snapshot, api::Time now, Atom ns = {});
/// The same one at a time, since the causes of thousands take much memory.
void forEachSuspect(const api::SnapshotPtr& snapshot, api::Time now, Atom ns, const SuspectVisitor& visit);

/// Fills in the reasons and the verdict of a pod that has its node, or has ended.
WorkloadReport diagnoseBoundPod(const api::SnapshotPtr& snapshot, const api::PodPtr& pod, api::Time now);

} // namespace claimboard::engine
