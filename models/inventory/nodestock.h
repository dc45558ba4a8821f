#pragma once

#include "inventory/health.h"
#include "inventory/pluginstock.h"
#include "inventory/poolstock.h"

#include <memory>
#include <vector>

namespace claimboard::engine {

using PoolStockPtr = std::shared_ptr<const PoolStock>;

/// The units on one node, or those that several nodes reach. It keeps alive all that it points to.
struct NodeStock {
    Atom name; ///< Empty for the units that belong to no one node.
    bool isClosed = false;
    std::vector<PoolStockPtr> pools; ///< In order of driver and name.
    std::vector<PluginStockPtr> plugins;
    std::vector<const Unit*> units;     ///< Of both.
    std::vector<HealthReport> ailments; ///< The reports that say Unhealthy.

    /// Takes the pool's units that are on this node.
    void add(const PoolStockPtr& pool);
    /// Takes the accelerators of its device plugins. The pools come first, so that no device is counted twice.
    void addPlugins(const api::Snapshot& snapshot, const api::NodeEntry& node);
    UnitState stateOf(const Unit& unit) const { return stateOnNode(unit.state, isClosed); }
    bool isUnhealthy(const Unit& unit) const;
    /// The unit that is the device or has it as a partition, or null.
    const Unit* findUnit(const api::DeviceId& device) const;
    /// The claims on one of its units and on that unit's partitions, those of admin access too.
    std::vector<api::Hold> holdsOn(const Unit& unit) const;
};

/// A node's state and health, without units yet.
NodeStock emptyStock(const api::Snapshot& snapshot, const api::NodeEntry& node);
/// One node by itself, for those who need no whole Inventory. Its units know no classes.
NodeStock nodeStock(const api::Snapshot& snapshot, const api::NodeEntry& node);

} // namespace claimboard::engine
