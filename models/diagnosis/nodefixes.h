#pragma once

#include "simulation/options.h"
#include "simulation/report.h"

#include <vector>

namespace claimboard::engine {

/// Offers the workloads that are short of room more nodes like the one that came closest, enough for all the changes.
void addNodeFixes(Report& report, const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                  const Options& options);

} // namespace claimboard::engine
