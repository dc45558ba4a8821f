#pragma once

namespace claimboard::ui {

struct Registry;

/// Their page, their cards on nodes and classes, and the way to change them.
void registerExtendedResources(Registry& registry);

} // namespace claimboard::ui
