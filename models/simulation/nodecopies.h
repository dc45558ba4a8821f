#pragma once

#include "simulation/clustermodel.h"

namespace claimboard::engine {

/// Whether it is the host name, or the like of it that a driver of local volumes sets.
bool identifiesNode(const api::Label& label, const api::Node& node);

/// Adds empty copies of a node, each with the pools that only the original has and the pods that stay with it.
void addCopiesOfNode(ClusterModel& cluster, const api::NodeEntry& original, std::int64_t count);

} // namespace claimboard::engine
