#pragma once

#include "simulation/report.h"

namespace claimboard::engine {

/// Whether it has an emptyDir, whose data goes with it, and for which kubectl asks for consent.
bool hasLocalData(const api::Pod& pod);

/// The budgets for which the eviction API would refuse the pod now, if it would.
std::optional<BlockedEviction> refusalToEvict(const api::SnapshotPtr& snapshot, const api::ObjectKey& pod,
                                              api::Time now);

} // namespace claimboard::engine
