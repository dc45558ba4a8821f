#pragma once

#include "base/result.h"
#include "diagnosis/fixes.h"

namespace claimboard::engine {

/// whatIf() as one part of a larger question, whose options have their cache.
Result<Report> whatIfWithin(FixBudget& budget, const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                            const Options& options);

} // namespace claimboard::engine
