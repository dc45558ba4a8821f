#pragma once

#include "cluster/sandbox/objectstore.h"

// The pods of Deployments, ReplicaSets, StatefulSets, DaemonSets and Jobs in a sandbox.

namespace claimboard::cluster {

/// Adds a pending pod from the workload's template. That of a DaemonSet is tied to `node`.
api::ObjectPtr addPodOf(ObjectStore& store, const api::Workload& workload, Atom node = {});

/// Counts the workload's pods into its status, and into its ReplicaSets.
void updateWorkloadStatus(ObjectStore& store, const api::Workload& workload);

} // namespace claimboard::cluster
