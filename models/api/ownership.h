#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::api {

/// The controllers above an object, nearest first: a pod's ReplicaSet, then its Deployment. None of them need be in
/// the snapshot, since a live cluster does not follow every kind; past one that is not, names have to do.
std::vector<ObjectRef> controllersOf(const Object& object, const Snapshot& snapshot);

/// What people know the pod by: the topmost operator's workload above it, or else its directWorkloadOf().
std::optional<ObjectRef> workloadOf(const Pod& pod, const Snapshot& snapshot);
/// Its controller, or the controller of its ReplicaSet.
std::optional<ObjectRef> directWorkloadOf(const Pod& pod, const Snapshot& snapshot);

/// Whether the workload is among the pod's controllers.
bool belongsTo(const Pod& pod, const ObjectRef& workload, const Snapshot& snapshot);
/// False where only the pods that name it as their controller can belong to it.
bool mayOwnPodsIndirectly(const ObjectRef& object, const Snapshot& snapshot);

/// The row of the kind that controls the pod directly, or null.
const WorkloadKind* controllerKindOf(const Pod& pod);

/// Whether it is a static pod or a DaemonSet's, which a drain leaves alone and every node of its sort has.
bool staysWithNode(const Pod& pod);

/// The pods that belong to a workload, or that name a claim, template or pod group. In order of name.
std::vector<const Pod*> podsOf(const ObjectRef& object, const Snapshot& snapshot);

} // namespace claimboard::api
