#pragma once

#include "cluster/sandbox/objectstore.h"

// Stands in for the operators of the custom workload kinds. It makes their pods directly, without the Jobs or
// StatefulSets between.

namespace claimboard::cluster {

/// Adds up to `most` of the pods that the workload lacks, in the order of its pod sets, and returns them.
std::vector<api::ObjectPtr> addOperatorPods(ObjectStore& store, const api::Workload& workload, std::int64_t most);

/// Makes its pods those that it wants, unless a file has brought the workloads through which it keeps them.
void reconcileOperatorPods(ObjectStore& store, const api::Workload& workload, std::int64_t most);

} // namespace claimboard::cluster
