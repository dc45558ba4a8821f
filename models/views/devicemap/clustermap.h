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

/// The drivers that have a row in the map, the one with most devices first.
std::vector<Atom> driversOf(const engine::Inventory& inventory);
/// The first of those whose counts differ from `before`, which may be null, or else the first.
Atom likeliestDriver(const engine::Inventory& inventory, const engine::Inventory* before);
/// The namespaces that hold devices of a driver, or of any, the largest holder first.
std::vector<engine::NamespaceUse> usesOf(const engine::Inventory& inventory, Atom driver);

} // namespace claimboard::views
