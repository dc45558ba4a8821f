#pragma once

#include "cluster/sandbox/objectstore.h"

namespace claimboard::cluster {

/// Deletes the pods that the NoExecute taints of a rule or a slice evict by now.
/// Returns when the next toleration runs out, or 0.
api::Time evictTaintedPods(ObjectStore& store, const api::ObjectRef& ruleOrSlice);

} // namespace claimboard::cluster
