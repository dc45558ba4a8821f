#include "ui/widgets/label.h"

#include "ui/widgets/buttons.h"
#include "views/wording.h"

#include <QPainter>

namespace claimboard::ui {

Label::Label(const QString& text, Type type, QWidget* parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setFont(Theme::font(type));
    setText(text);
}

void Label::setText(const QString& text)
{
    if (const QFont shaped = Theme::shapedFor(text, font()); shaped != font())
        setFont(shaped);
    QLabel::setText(views::printable(text));
}

Label* Label::muted()
{
    setForegroundRole(QPalette::PlaceholderText);
    return this;
}

Label* Label::toned(std::optional<Tone> tone)
{
    m_tone = tone;
    connect(&Theme::instance(), &Theme::changed, this, &Label::applyTone, Qt::UniqueConnection);
    applyTone();
    return this;
}

Label* Label::wrapped()
{
    setWordWrap(true);
    return this;
}

Label* Label::elided()
{
    m_isElided = true;
    return this;
}

Label* Label::selectable()
{
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    return this;
}

void Label::applyTone()
{
    QPalette tinted;
    if (m_tone) {
        tinted.setColor(foregroundRole(), Theme::colours().strong(*m_tone));
        tinted.setColor(QPalette::Text, Theme::colours().strong(*m_tone));
    }
    setPalette(tinted);
}

QSize Label::minimumSizeHint() const
{
    // One long word from a cluster must not widen the window.
    const QSize usual = QLabel::minimumSizeHint();
    if (!m_isElided && !wordWrap())
        return usual;
    return {std::min(usual.width(), 6 * fontMetrics().averageCharWidth()), usual.height()};
}

void Label::paintEvent(QPaintEvent* event)
{
    if (!m_isElided) {
        QLabel::paintEvent(event);
        return;
    }
    const QRect area = contentsRect();
    const bool isCut = fontMetrics().horizontalAdvance(text()) > area.width();
    setToolTip(isCut ? plainToolTip(text()) : QString());
    if (!isCut) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(area, static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideMiddle, area.width()));
}

Label* note(const QString& text)
{
    return (new Label(text))->muted()->wrapped();
}

} // namespace claimboard::ui
