#pragma once

#include <functional>

class QObject;
class QWidget;

namespace claimboard::views {
class LiveJob;
}

namespace claimboard::ui {

/// Tells `report` whether the widget shows, now and at each change, for as long as `owner` lives. A minimised window
/// does not show.
void followVisibility(QWidget& widget, QObject* owner, std::function<void(bool)> report);

/// Pauses the job whenever the widget is hidden or its window minimised. It catches up when that shows again.
void runWhileShown(views::LiveJob& job, QWidget& widget);

} // namespace claimboard::ui
