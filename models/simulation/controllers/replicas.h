#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::engine {

/// The pods that count as a workload's replicas, in the order in which its controller keeps them: a scale-down
/// removes them from the back.
std::vector<const api::Pod*> replicasOf(const api::Workload& workload, const api::Snapshot& snapshot);

/// The number at the end of the name of a StatefulSet's pod or volume claim, or -1.
std::int64_t ordinalOf(const api::Object& object);

/// Whether its controller makes another in its place once it has been evicted.
bool isRecreated(const api::Pod& pod);
/// Whether it is terminating, and its controller has not waited for it to end.
bool isReplacedAlready(const api::Pod& pod);

} // namespace claimboard::engine
