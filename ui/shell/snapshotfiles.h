#pragma once

namespace claimboard::ui {

struct Registry;

/// Opens snapshot files by menu or drop, and saves the selected cluster as one.
void registerSnapshotFiles(Registry& registry);

} // namespace claimboard::ui
