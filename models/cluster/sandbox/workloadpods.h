#pragma once

#include "cluster/sandbox/objectstore.h"

#include <vector>

// The pods of Deployments, ReplicaSets, StatefulSets, DaemonSets and Jobs in a sandbox.

namespace claimboard::cluster {

/// The workload at the top of a pod's owners, or null. A Deployment is found even where a file lacks its ReplicaSet.
dra::ObjectPtr workloadOf(const dra::Snapshot& snapshot, const dra::Pod& pod);

/// In order of name.
std::vector<const dra::Pod*> podsOf(const dra::Snapshot& snapshot, const dra::Workload& workload);

/// Adds a pending pod from the workload's template. That of a DaemonSet is tied to `node`.
dra::ObjectPtr addPodOf(ObjectStore& store, const dra::Workload& workload, Atom node = {});

/// Counts the workload's pods into its status, and into its ReplicaSets.
void updateWorkloadStatus(ObjectStore& store, const dra::Workload& workload);

} // namespace claimboard::cluster
