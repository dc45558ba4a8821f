#pragma once

#include "views/details/cardcontent.h"

// As pure as the cards of details/cards.h. Each gives no card where it has nothing to say.
namespace claimboard::views::cards {

/// Of a node or a slice: what is used and free of each capacity of its shareable devices.
CardContent sharedDevices(const api::Snapshot& snapshot, const api::Object& object);
/// The CPU and memory of a node that claims can ask for, by NUMA node.
CardContent nodeResourcesThroughDra(const api::Snapshot& snapshot, const api::Object& object);

} // namespace claimboard::views::cards
