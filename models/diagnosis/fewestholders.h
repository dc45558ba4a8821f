#pragma once

#include "diagnosis/trial.h"

namespace claimboard::engine {

/// Whether waiting for the pod is any use, which it is not if its controller would put another in its place.
bool endsForGood(const api::Pod& pod, const api::Snapshot& snapshot);

/// Looks on the closest nodes for the fewest pods and claims whose end would make the workload fit. Failing that, it
/// scales down the workloads whose pods never end. Idle holders that would do come first.
void tryWaitingForHolders(Trial& trial);

} // namespace claimboard::engine
