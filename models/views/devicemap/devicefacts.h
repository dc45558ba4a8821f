#pragma once

#include "inventory/inventory.h"
#include "views/details/cardcontent.h"

namespace claimboard::views {

/// A device's state and place, and links to its slice and to the claims, pods and workloads that hold it.
CardContent deviceFacts(const engine::Inventory& inventory, const api::DeviceId& device);

} // namespace claimboard::views
