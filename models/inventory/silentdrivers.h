#pragma once

#include "inventory/inventory.h"

#include <unordered_map>
#include <vector>

namespace claimboard::engine {

/// Finds the nodes whose slices are missing, in successive inventories of one cluster.
///
/// No field says which slices a node should have. It should have a driver's if most of the nodes like it have them, if
/// claims hold its devices, or if it had them earlier.
class SilentDrivers
{
public:
    /// Fills in Inventory::silentDrivers, and adds a finding for each.
    void find(Inventory& inventory);

private:
    std::unordered_map<Atom, std::vector<Atom>> m_everPublished;
};

} // namespace claimboard::engine
