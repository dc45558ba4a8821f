#pragma once

#include "cluster/sandbox/objectstore.h"

namespace claimboard::cluster {

/// No workload of a sandbox gets more pods than this, so that a typo in `replicas` cannot stall it.
inline constexpr std::int64_t maxPodsPerWorkload = 1000;

/// Adds and removes pods until the workload has as many as it wants, and brings its status up to date.
void reconcileWorkload(ObjectStore& store, const api::ObjectRef& ref);

/// Removes all the workload's pods at once, so that they come back from its new template.
void restartWorkload(ObjectStore& store, const api::ObjectRef& ref);

} // namespace claimboard::cluster
