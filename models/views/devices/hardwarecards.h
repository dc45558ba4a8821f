#pragma once

#include "views/details/cardcontent.h"

namespace claimboard::views::cards {

/// Each device model of a node, with how many are free and its driver.
CardContent nodeHardware(const api::Snapshot& snapshot, const api::Object& object);
/// The accelerators that a node's device plugins count, with the pods that hold them.
CardContent nodePluginDevices(const api::Snapshot& snapshot, const api::Object& object);
/// What a pod holds through its claims and from device plugins, by model.
CardContent podDevices(const api::Snapshot& snapshot, const api::Object& object);

} // namespace claimboard::views::cards
