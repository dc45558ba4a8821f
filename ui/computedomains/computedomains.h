#pragma once

namespace claimboard::ui {

struct Registry;

/// The cards and the form of a compute domain.
void registerComputeDomains(Registry& registry);

} // namespace claimboard::ui
