#pragma once

#include "inventory/inventory.h"
#include "views/details/cardcontent.h"

// What the overview says of an inventory's counts.

namespace claimboard::views {

/// One headline figure.
struct SupplyTile {
    Atom driver; ///< Empty for an extended resource.
    QString name;
    QString figure;  ///< "9 free"
    QString whole;   ///< "of 48"
    QString caption; ///< "Up to 3 in one request"
    double takenShare = 0;
};

/// Accelerators, then other device models, then the extended resources that are no accelerators.
std::vector<SupplyTile> supplyTiles(const engine::Inventory& inventory, std::size_t most);

/// Device models, with the extended resources after them.
CardContent modelSupply(const engine::Inventory& inventory);
CardContent classSupply(const engine::Inventory& inventory);
CardContent namespaceUse(const engine::Inventory& inventory, Atom driver);
/// The models and extended resources whose counts differ.
CardContent supplyDifference(const engine::Inventory& before, const engine::Inventory& after);

/// What the counts leave out because it cannot be read, or nothing.
QString countingCaveat(const engine::Inventory& inventory);
QString unknownFieldCaveat(Atom field);

} // namespace claimboard::views
