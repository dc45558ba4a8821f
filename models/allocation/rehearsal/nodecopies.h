#pragma once

#include "allocation/rehearsal/clustermodel.h"

namespace claimboard::allocation {

/// Adds empty copies of a node, each with the pools that only the original has and with its DaemonSets' pods.
void addCopiesOfNode(ClusterModel& cluster, const dra::NodeEntry& original, std::int64_t count);

} // namespace claimboard::allocation
