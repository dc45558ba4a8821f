#pragma once

#include "inventory/finding.h"
#include "inventory/nodestock.h"

#include <map>
#include <optional>
#include <set>
#include <stop_token>
#include <vector>

namespace claimboard::engine {

/// Units by state. The five states add up to the total, which leaves out units that are no longer published.
struct Tally {
    std::int64_t total = 0;
    std::int64_t free = 0;
    std::int64_t partlyHeld = 0;
    std::int64_t held = 0;
    std::int64_t tainted = 0;
    std::int64_t unavailable = 0;
    std::int64_t unhealthy = 0; ///< Whatever their state.

    void add(UnitState state, bool isUnhealthy);
    bool operator==(const Tally&) const = default;
};

/// What there is of one device model, or of one class.
struct Supply {
    Atom name;
    Atom driver; ///< Empty for a class. For a device plugin's model, its resource.
    Tally tally;
    std::int64_t mostOnOneNode = 0; ///< Of the devices that could each be given now. They may exclude each other.
    const Unit* sample = nullptr;
    bool isInDoubt = false; ///< One of its units is, or the class itself has a field that the engine does not know.
    /// The highest count that one request can get now. Unset where the engine was not asked, or cannot tell.
    std::optional<std::int64_t> largestRequest;

    /// Null unless it is a device plugin's.
    const Accelerator* accelerator() const { return sample ? sample->accelerator : nullptr; }
};

struct NamespaceUse {
    Atom driver;
    Atom ns;
    double units = 0; ///< A partition or a share counts as its part of a unit.
};

/// A classic extended resource, which nodes count without a DRA driver.
struct ExtendedSupply {
    Atom name;
    Tally tally;
    bool isAmongModels = false; ///< Its devices are units, from their device plugin or from slices.
};

using NodeStockPtr = std::shared_ptr<const NodeStock>;

/// Every device of a cluster at one moment, counted. Immutable once it is shared, so any thread may read it.
struct Inventory {
    api::SnapshotPtr snapshot;
    std::vector<PoolStockPtr> pools; ///< In order of driver and name.
    std::vector<NodeStockPtr> nodes; ///< By name, with those that have no devices.
    /// By node, the drivers whose slices should be there and are not.
    std::map<Atom, std::vector<Atom>> silentDrivers;
    std::vector<Supply> models;     ///< Accelerators first, and then the most numerous.
    std::vector<Supply> classes;    ///< By name.
    std::vector<NamespaceUse> uses; ///< The largest first.
    std::vector<ExtendedSupply> extended;
    std::vector<Finding> findings;
    /// The kinds that bear on the counts and could not be read in full.
    std::vector<api::GroupKind> unseenKinds;
    /// One of the fields that bear on the counts and that the engine does not know.
    Atom unknownField;
    std::set<Atom> driversInDoubt; ///< Those whose pools have such a field.

    /// Whether devices that count as free may be held by claims or pods, or closed off by rules or cordons, that are
    /// not seen.
    bool mayOverlookHolds() const;
    /// Whether fewer devices may be free than are counted: for that reason, or for an unknown field.
    bool isUpperBound() const { return mayOverlookHolds() || !unknownField.isEmpty(); }
    /// The same for the devices of one driver, or of one extended resource.
    bool isUpperBound(Atom driver) const;
    /// The same for one model or class.
    bool isUpperBound(const Supply& supply) const;
    const NodeStock* findNode(Atom name) const;
    /// The node whose stock has the device, or null.
    const NodeStock* findNodeOf(const api::DeviceId& device) const;
};

using InventoryPtr = std::shared_ptr<const Inventory>;

/// Fills in all that follows from `snapshot`, `pools` and `nodes` by counting. The counts fall short if it is stopped.
void countUnits(Inventory& inventory, const std::stop_token& stop = {});

} // namespace claimboard::engine
