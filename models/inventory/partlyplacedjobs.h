#pragma once

#include "api/snapshot.h"
#include "inventory/finding.h"

#include <vector>

namespace claimboard::engine {

/// Finds the jobs and pod groups of which some pods hold devices while others find no node.
void findPartlyPlacedJobs(const api::Snapshot& snapshot, std::vector<Finding>& findings);

} // namespace claimboard::engine
