#pragma once

#include "api/snapshot.h"
#include "cluster/usage/readings.h"

namespace claimboard::cluster {

/// A made-up day of work for whatever holds the demo's accelerators now. The same names always get the same.
UsageAnswer demoUsage(const api::SnapshotPtr& snapshot, const UsageQuery& query);

} // namespace claimboard::cluster
