#pragma once

namespace claimboard::ui {

struct Registry;

/// Menu Item Settings, Clusters and Appearance.
void registerSettingsPages(Registry& registry);

} // namespace claimboard::ui
