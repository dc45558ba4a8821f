#pragma once

#include "inventory/inventory.h"
#include "views/devicemap/maprow.h"

#include "views/devicemap/mapquery.h"
#include <optional>

namespace claimboard::views {

struct ClusterMap {
    std::vector<MapRow> rows;
    std::vector<MapCell::Look> looks; ///< For the legend.
    std::size_t nodeCount = 0;
};

/// A row for each node, or in a large cluster for each group of nodes that look alike. Any thread may call it.
///
/// With `before`, the nodes that differ from it come first and show what is taken and freed, and the rest are one
/// group.
ClusterMap mapOf(const engine::InventoryPtr& inventory, const MapQuery& query, const engine::InventoryPtr& before = {});

/// Whether it is a node, or a claim, pod or workload whose own fields say that it may hold devices.
bool mayBeOnMap(const api::Object& object);

/// The choices of drivers that have a row in the map: accelerators first, and then those with most devices. Where there
/// are several kinds of accelerator, everyAccelerator leads.
std::vector<Atom> driversOf(const engine::Inventory& inventory);
/// The first of those, unless counts differ from `before`, which may be null, and none of them is an accelerator's.
Atom likeliestDriver(const engine::Inventory& inventory, const engine::Inventory* before);
/// The namespaces that hold devices of the chosen drivers, the largest holder first.
std::vector<engine::NamespaceUse> usesOf(const engine::Inventory& inventory, Atom driver);

} // namespace claimboard::views
