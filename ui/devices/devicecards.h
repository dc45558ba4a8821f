#pragma once

namespace claimboard::ui {

struct Registry;

/// The cards for partitions, sharing, binding conditions, device status and metadata files.
void registerDeviceCards(Registry& registry);

} // namespace claimboard::ui
