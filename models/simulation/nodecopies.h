#pragma once

#include "simulation/clustermodel.h"

namespace claimboard::engine {

/// Adds empty copies of a node, each with the pools that only the original has and the pods that stay with it.
void addCopiesOfNode(ClusterModel& cluster, const api::NodeEntry& original, std::int64_t count);

} // namespace claimboard::engine
