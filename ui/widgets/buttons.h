#pragma once

#include <QPushButton>
#include <QToolButton>

#include <functional>

namespace claimboard::ui {

enum class ButtonLook {
    Plain,
    Primary, ///< The one thing that a page is for.
    Danger,
    Link,
    Quiet, ///< Without a frame until it is pointed at.
};

/// A button that a layout will own. `text` is shown as it is, without mnemonics.
QPushButton* button(const QString& text, ButtonLook look = ButtonLook::Plain);
/// The same, calling `onClick` for as long as `context` lives.
QPushButton* button(const QString& text, ButtonLook look, QObject* context, std::function<void()> onClick);
/// `name` is its tooltip and its accessible name.
QToolButton* iconButton(const char* iconName, const QString& name);
/// An ellipsis that opens its menu(), which starts empty.
QToolButton* menuButton(const QString& name);

void setLook(QWidget* button, ButtonLook look);
ButtonLook lookOf(const QWidget* button);

/// Disables a control and gives the reason as its tooltip and accessible description. No reason enables it.
void setRefusal(QWidget* control, const QString& reason);

/// Text for a button, an action or a tab, where & would otherwise vanish.
QString withoutMnemonics(const QString& text);
/// Text for a tooltip, where Qt would otherwise read markup.
QString plainToolTip(const QString& text);

} // namespace claimboard::ui
