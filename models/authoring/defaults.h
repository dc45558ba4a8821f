#pragma once

#include "api/meta/object.h"
#include "manifest/value.h"

namespace claimboard::api {

/// Fills in what an API server would, in the manifest's own version: a request's mode and count, a toleration's
/// operator, a taint's time, a workload's replicas. Of a pod's many defaults it leaves out those that DRA never reads.
void applyDefaults(Value& manifest, Time now);

} // namespace claimboard::api
