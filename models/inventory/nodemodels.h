#pragma once

#include "inventory/inventory.h"

#include <string>
#include <vector>

namespace claimboard::engine {

/// What one node has of one device model.
struct NodeModel {
    Atom name;
    Atom driver;
    std::string driverVersion; ///< Empty where neither an attribute nor a label gives it.
    Tally tally;
    bool isInDoubt = false; ///< One of its units is.
};

/// Accelerators first, and otherwise in the order of the units.
std::vector<NodeModel> modelsOn(const NodeStock& node);

std::string driverVersionOf(const Unit& unit);

} // namespace claimboard::engine
