#pragma once

namespace claimboard::ui {

struct Registry;

/// The page, its findings on detail pages, "Show on map", and the badge that counts pending pods.
void registerOverview(Registry& registry);

} // namespace claimboard::ui
