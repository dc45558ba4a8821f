#pragma once

#include "cluster/sandbox/objectstore.h"

namespace claimboard::cluster {

/// Deletes the pods that the NoExecute taints of a rule or a slice evict by now.
/// Returns when the next toleration runs out, or 0.
dra::Time evictTaintedPods(ObjectStore& store, const dra::ObjectRef& ruleOrSlice);

} // namespace claimboard::cluster
