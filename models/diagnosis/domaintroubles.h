#pragma once

#include "api/snapshot.h"
#include "simulation/report.h"

#include <vector>

namespace claimboard::engine {

/// Where a compute domain that is not ready keeps a pod on a node from starting, puts that first among its causes. It
/// takes the place of the cause that merely quotes the kubelet on it.
void blameUnreadyDomain(std::vector<Cause>& causes, const api::Snapshot& snapshot, const api::Pod& pod);

} // namespace claimboard::engine
