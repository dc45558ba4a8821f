#pragma once

#include "cluster/sandbox/objectstore.h"

#include <stop_token>

namespace claimboard::cluster {

/// Has the engine place the pods that wait for a node, oldest first, and starts them. True if it placed any.
///
/// `before` is the cluster before the user's change. A pod that the change has neither touched nor helped stays as it
/// is, even if it fits: the real scheduler left it pending, and a saved cluster must keep showing that.
bool schedulePods(ObjectStore& store, const api::SnapshotPtr& before, const std::stop_token& stop);

/// Starts a new pod that names its own node, unless it has a claim that is not allocated.
void admitBoundPod(ObjectStore& store, const api::ObjectRef& ref);

} // namespace claimboard::cluster
