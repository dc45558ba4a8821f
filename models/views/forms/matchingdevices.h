#pragma once

#include "views/details/cardcontent.h"

namespace claimboard::views {

/// The devices that the first DeviceClass among a draft's objects would select. Any thread may call it.
CardContent matchingDevices(const api::Snapshot& snapshot, const std::vector<api::ObjectPtr>& drafted);

} // namespace claimboard::views
