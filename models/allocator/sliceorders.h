#pragma once

#include "allocator/candidates.h"

#include <vector>

namespace claimboard::engine {

/// A node's offers, in the order in which a search meets them.
using OfferOrder = std::vector<int>;

/// The offers that the plan's search may stop at, in the engine's own order.
OfferOrder sortedOrderOf(const Candidates& candidates);

/// The orders in which a scheduler before 1.36 may take the pools and each one's slices, the engine's own first.
/// Where there are more than 120, a fixed sample of that many.
std::vector<OfferOrder> possibleOrdersOf(const Candidates& candidates);

} // namespace claimboard::engine
