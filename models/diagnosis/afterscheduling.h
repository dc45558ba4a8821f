#pragma once

#include "api/snapshot.h"
#include "simulation/report.h"

#include <vector>

namespace claimboard::engine {

/// How long a scheduler waits for binding conditions, unless it is configured otherwise.
inline constexpr api::Time defaultBindingTimeout = 600;

/// Why the scheduler does not bind a pod yet to whose claims it has given devices.
std::vector<Cause> bindingTroubles(const api::Snapshot& snapshot, const api::Pod& pod, api::Time now);

/// What keeps a pod that is on a node from starting or from ending, and which of its devices are unhealthy.
std::vector<Cause> nodeTroubles(const api::Snapshot& snapshot, const api::Pod& pod);

} // namespace claimboard::engine
