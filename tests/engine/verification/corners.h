#pragma once

#include "api/meta/release.h"
#include "engine/verification/scenario.h"

namespace claimboard::testing {

/// A situation that generated scenarios reach too seldom, or keep clear of.
struct Corner {
    Scenario scenario;
    std::string verdict;     ///< The real scheduler's, which allocates no device in any of them.
    std::string_view defect; ///< For which the engine answers otherwise, and warns.
};

/// Those that the release has the features for.
std::vector<Corner> cornersOf(const api::Release& release);

} // namespace claimboard::testing
