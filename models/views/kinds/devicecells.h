#pragma once

#include "views/cells/cell.h"
#include "views/kinds/surroundings.h"

// What lists say of the devices of nodes, claims and pods.

namespace claimboard::views::cells {

// Of the node's accelerators, or where it has none of its other devices.
Cell nodeModels(const Surroundings& around, const api::Object& object);
Cell nodeDriverVersions(const Surroundings& around, const api::Object& object);
/// "3 of 8"
Cell nodeFreeDevices(const Surroundings& around, const api::Object& object);

// The devices that it holds, or muted those that it asks for.
Cell claimDeviceCount(const api::Object& object);
Cell podDeviceCount(const Surroundings& around, const api::Object& object);
Cell podDeviceCount(const api::Snapshot& snapshot, const api::Object& object);

} // namespace claimboard::views::cells
