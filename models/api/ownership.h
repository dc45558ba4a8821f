#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::engine {

/// Whether the pod is the workload's: directly, through a ReplicaSet or through a Job. None of them need be in the
/// snapshot, since a live cluster does not follow every kind.
bool belongsTo(const api::Pod& pod, const api::ObjectRef& workload, const api::Snapshot& snapshot);

/// Whether it is a static pod or a DaemonSet's, which a drain leaves alone and every node of its sort has.
bool staysWithNode(const api::Pod& pod);

/// The pods that belong to a workload, or that name a claim, template or pod group. In order of name.
std::vector<const api::Pod*> podsOf(const api::ObjectRef& object, const api::Snapshot& snapshot);

} // namespace claimboard::engine
