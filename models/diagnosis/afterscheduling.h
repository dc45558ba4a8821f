#pragma once

#include "api/snapshot.h"
#include "scheduler/reason.h"

#include <vector>

namespace claimboard::allocation {

/// How long a scheduler waits for binding conditions, unless it is configured otherwise.
inline constexpr dra::Time defaultBindingTimeout = 600;

/// The newest event of that reason about this very pod, or null.
const dra::Event* findEvent(const dra::Snapshot& snapshot, const dra::Pod& pod, std::string_view reason);

/// Why the scheduler does not bind a pod yet to whose claims it has given devices.
std::vector<Reason> bindingTroubles(const dra::Snapshot& snapshot, const dra::Pod& pod, dra::Time now);

/// What keeps a pod that is on a node from starting or from ending, and which of its devices are unhealthy.
std::vector<Reason> nodeTroubles(const dra::Snapshot& snapshot, const dra::Pod& pod);

} // namespace claimboard::allocation
