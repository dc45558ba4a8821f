#pragma once

#include "manifest/value.h"

namespace claimboard {

/// Kubernetes' strategic merge patch: a merge patch under which containers, scheduling gates, conditions and the like
/// merge item by item, and an item with `"$patch": "delete"` is removed.
Value applyStrategicPatch(Value target, const Value& patch);

} // namespace claimboard
