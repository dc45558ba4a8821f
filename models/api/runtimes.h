#pragma once

#include "api/snapshot.h"

namespace claimboard::api {

std::vector<const GenericObject*> runtimesFor(const WorkloadKind& row, const Snapshot& snapshot);

/// The workload with the pod sets that the snapshot's runtimes give it. One of a kind that has none stays as it is.
///
/// A SnapshotBuilder does this for what it holds, whenever a workload or a runtime comes.
std::shared_ptr<const Workload> withRuntimes(const std::shared_ptr<const Workload>& workload, const Snapshot& snapshot);

/// The same for any object, unless it has been done.
ObjectPtr completed(const ObjectPtr& object, const Snapshot& snapshot);

} // namespace claimboard::api
