#pragma once

namespace claimboard::ui {

struct Registry;

/// The sheet of shortcuts, and About.
void registerHelp(Registry& registry);

} // namespace claimboard::ui
