#pragma once

#include "simulation/options.h"
#include "simulation/report.h"

#include <optional>
#include <vector>

namespace claimboard::engine {

struct Moment {
    Step lastStep;
    Report report;
};

/// The first point among the changes at which most pods are disrupted, if more are then than in the `end`.
std::optional<Moment> worstMomentOf(const api::SnapshotPtr& snapshot, std::vector<Change> changes, const Report& end,
                                    const Options& options);

} // namespace claimboard::engine
