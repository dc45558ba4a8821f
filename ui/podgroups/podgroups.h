#pragma once

namespace claimboard::ui {

struct Registry;

/// The cards of a pod group.
void registerPodGroups(Registry& registry);

} // namespace claimboard::ui
