#pragma once

#include "simulation/report.h"

namespace claimboard::engine {

/// The budgets for which the eviction API would refuse the pod now, if it would.
std::optional<BlockedEviction> refusalToEvict(const api::SnapshotPtr& snapshot, const api::ObjectKey& pod,
                                              api::Time now);

} // namespace claimboard::engine
