#pragma once

#include "inventory/inventory.h"
#include "plugin/terminal.h"

// The three forms in which `devices` prints an inventory.

namespace claimboard::app {

/// One unit, and the claims on it.
struct ListedDevice {
    const engine::NodeStock* node = nullptr;
    const engine::Unit* unit = nullptr;
    std::vector<api::Hold> holds;

    std::string_view state() const { return engine::stateName(node->stateOf(*unit)); }
    /// A device plugin's unit has neither.
    Atom pool() const { return unit->accelerator ? Atom() : unit->id.pool; }
    Atom name() const { return unit->accelerator ? Atom() : unit->id.name; }
    bool isUnhealthy() const { return node->isUnhealthy(*unit); }
};

struct DeviceListing {
    const engine::Inventory& inventory;
    std::vector<ListedDevice> devices;
};

/// For programs, in English. Fields and columns may be added to these two, but never changed or removed.
Result<> printListingAsJson(const DeviceListing& listing);
QString listingAsCsv(const DeviceListing& listing);

void printListing(const DeviceListing& listing, const Terminal& terminal);

} // namespace claimboard::app
