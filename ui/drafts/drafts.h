#pragma once

namespace claimboard::ui {

struct Registry;

/// Create, Edit and YAML for every kind, and the recovery of drafts.
void registerDrafts(Registry& registry);

} // namespace claimboard::ui
