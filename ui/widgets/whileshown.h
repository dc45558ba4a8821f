#pragma once

class QWidget;

namespace claimboard::views {
class LiveJob;
}

namespace claimboard::ui {

/// Pauses the job whenever the widget is hidden or its window minimised. It catches up when that shows again.
void runWhileShown(views::LiveJob& job, QWidget& widget);

} // namespace claimboard::ui
