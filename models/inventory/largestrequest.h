#pragma once

#include "inventory/inventory.h"
#include "simulation/options.h"

namespace claimboard::engine {

/// Asks the engine for Supply::largestRequest of every model and class: the highest count that one request could get
/// on one node, for a pod that needs nothing else and tolerates the taints by which nodes are reserved.
void measureLargestRequests(Inventory& inventory, const Options& options);

/// A selector for the devices of a unit's model. Only for one that a slice publishes.
std::string modelSelector(const Unit& unit);

} // namespace claimboard::engine
