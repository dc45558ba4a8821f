#include "ui/widgets/buttons.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"
#include "views/cells/wording.h"

#include <QKeyEvent>
#include <QMenu>

namespace claimboard::ui {

namespace {

constexpr const char* lookProperty = "look";

/// Outside a dialog, QPushButton answers only to the space bar.
class EnterButton : public QPushButton
{
public:
    using QPushButton::QPushButton;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QPushButton::keyPressEvent(event);
    }
};

} // namespace

QPushButton* button(const QString& text, ButtonLook look)
{
    auto* made = new EnterButton(withoutMnemonics(text));
    made->setAutoDefault(false);
    made->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setLook(made, look);
    return made;
}

QPushButton* button(const QString& text, ButtonLook look, QObject* context, std::function<void()> onClick)
{
    QPushButton* made = button(text, look);
    QObject::connect(made, &QPushButton::clicked, context, std::move(onClick));
    return made;
}

QToolButton* iconButton(const char* iconName, const QString& name)
{
    auto* made = new QToolButton;
    made->setIcon(icon(iconName));
    made->setAutoRaise(true);
    made->setToolTip(plainToolTip(name));
    made->setAccessibleName(name);
    return made;
}

QToolButton* menuButton(const QString& name)
{
    QToolButton* made = iconButton("ellipsis", name);
    made->setMenu(new QMenu(made));
    made->setPopupMode(QToolButton::InstantPopup);
    return made;
}

void setLook(QWidget* button, ButtonLook look)
{
    button->setProperty(lookProperty, static_cast<int>(look));
    QFont font = Theme::font(Type::Body);
    font.setWeight(look == ButtonLook::Link ? QFont::Normal : QFont::Medium);
    button->setFont(font);
    button->setCursor(look == ButtonLook::Link ? Qt::PointingHandCursor : Qt::ArrowCursor);
    button->update();
}

ButtonLook lookOf(const QWidget* button)
{
    return button ? static_cast<ButtonLook>(button->property(lookProperty).toInt()) : ButtonLook::Plain;
}

void setRefusal(QWidget* control, const QString& reason)
{
    control->setEnabled(reason.isEmpty());
    control->setToolTip(plainToolTip(reason));
    control->setAccessibleDescription(reason);
}

QString withoutMnemonics(const QString& text)
{
    return views::printable(text).replace(u'&', QStringLiteral("&&")).replace(u'\t', u' ');
}

QString plainToolTip(const QString& text)
{
    constexpr qsizetype longest = 2000;
    constexpr qsizetype longestUnwrapped = 80;
    if (text.isEmpty())
        return {};
    const QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(QLatin1String(text.size() > longestUnwrapped ? "pre-wrap" : "pre"),
             views::printable(shown).toHtmlEscaped());
}

} // namespace claimboard::ui
