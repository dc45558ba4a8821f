#include "ui/widgets/chip.h"

#include "ui/widgets/painting.h"
#include "views/cells/wording.h"

#include <QPainter>

namespace claimboard::ui {

Chip::Chip(const QString& text, Tone tone, QWidget* parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    set(text, tone);
}

void Chip::set(const QString& text, Tone tone)
{
    m_tone = tone;
    setText(views::printable(text));
    update();
}

QSize Chip::sizeHint() const
{
    return text().isEmpty() ? QSize(0, 0) : chipSize(text());
}

void Chip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintChip(painter, rect(), text(), m_tone);
}

} // namespace claimboard::ui
