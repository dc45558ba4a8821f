#pragma once

#include <functional>

class QPushButton;
class QWidget;

namespace claimboard::ui {

/// Switches between Show Values and Hide Values, and tells `onToggled` whether they show. It starts out of sight.
QPushButton* secretsButton(QWidget* parent, std::function<void(bool shows)> onToggled);

} // namespace claimboard::ui
