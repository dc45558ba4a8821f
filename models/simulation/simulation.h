#pragma once

#include "base/result.h"
#include "simulation/assessment.h"

#include <vector>

namespace claimboard::engine {

/// Applies the changes in order to a copy of the cluster, and after each lets the scheduler run until nothing
/// moves. Where the answer depends on chance, it says so.
/// It fails if a change names something that does not exist, or with Category::Cancelled. Any thread may call it.
Result<Report> simulate(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, const Options& given = {},
                        const Explainer& explain = {});

/// What a question that was stopped gives.
Error cancellation();

} // namespace claimboard::engine
