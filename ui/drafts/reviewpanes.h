#pragma once

#include "views/drafts/submission.h"

class QWidget;

// What stands in the editor's place between Submit and the write. Whoever asks for a pane owns it.

namespace claimboard::ui {

/// For each object: what will be done to it, the warnings of the dry run, and the differences.
QWidget* reviewPane(const std::vector<views::Step>& steps);

/// Both sides of each field that the user and someone else have changed.
QWidget* conflictPane(const views::Conflict& conflict);

} // namespace claimboard::ui
