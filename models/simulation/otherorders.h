#pragma once

#include "simulation/options.h"
#include "simulation/placementorder.h"

#include <functional>

namespace claimboard::engine {

/// Runs a simulation again. It gives nothing if that was cancelled.
using Rerun = std::function<std::optional<Report>(PlacementOrder&)>;

/// Tries the orders that help and hurt most, and as many others as a fixed amount of work allows, which in a small
/// cluster is all. What they disagree on becomes PlacementDependent in the report, which is that of `first`.
void allowForOtherOrders(Report& report, const PlacementOrder& first, Orders orders, const Rerun& rerun);

} // namespace claimboard::engine
