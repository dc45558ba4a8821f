#include "ui/widgets/label.h"

#include "ui/widgets/buttons.h"
#include "views/cells/wording.h"

#include <QPainter>
#include <QtMath>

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

std::optional<QStaticText> Label::brokenWithinWords(int width) const
{
    // Only QLabel's own layout can show a selection.
    if (!wordWrap() || width <= 0 || textInteractionFlags().testFlag(Qt::TextSelectableByMouse) ||
        fontMetrics().boundingRect(0, 0, width, 0, Qt::TextWordWrap, text()).width() <= width)
        return std::nullopt;
    QTextOption option(alignment());
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStaticText broken(text().replace(u'\n', QChar::LineSeparator));
    broken.setTextFormat(Qt::PlainText);
    broken.setTextOption(option);
    broken.setTextWidth(width);
    broken.prepare({}, font());
    return broken;
}

int Label::heightForWidth(int width) const
{
    const QSize margins = QSize(0, 0).grownBy(contentsMargins());
    const std::optional<QStaticText> broken = brokenWithinWords(width - margins.width());
    return broken ? qCeil(broken->size().height()) + margins.height() : QLabel::heightForWidth(width);
}

void Label::paintEvent(QPaintEvent* event)
{
    const QRect area = contentsRect();
    const bool isCut = m_isElided && fontMetrics().horizontalAdvance(text()) > area.width();
    if (m_isElided)
        setToolTip(isCut ? plainToolTip(text()) : QString());
    const std::optional<QStaticText> broken = brokenWithinWords(area.width());
    if (!isCut && !broken) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    if (broken)
        painter.drawStaticText(area.topLeft(), *broken);
    else
        painter.drawText(area, static_cast<int>(alignment()) | Qt::TextSingleLine,
                         fontMetrics().elidedText(text(), Qt::ElideMiddle, area.width()));
}

Label* note(const QString& text)
{
    return (new Label(text))->muted()->wrapped();
}

} // namespace claimboard::ui
