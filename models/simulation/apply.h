#pragma once

#include "api/snapshot.h"
#include "scheduler/reason.h"

#include <optional>

// What `kubectl apply` makes of an object that the cluster has already.

namespace claimboard::engine {

/// Why the server would refuse to change the live object into this one.
std::optional<Reason> immutableChangeOf(const api::Object& applied, const api::Object& live,
                                        const api::Snapshot& snapshot);

/// How many pods a pod set has after `kubectl apply`, which leaves alone a count that no manifest has set.
std::int64_t countAfterApply(const api::Workload& applied, std::size_t podSet, const api::Snapshot& snapshot);

/// Gives it the pause, strategy and partition of the live workload, where no manifest has set them.
void keepLiveSettings(api::Workload& applied, const api::Workload& live);

/// Whether the pod has all that the template asks for. Admission adds to a pod, so it may have more.
bool isMadeFrom(const api::PodSpec& applied, const api::PodSpec& live);

} // namespace claimboard::engine
