#include "ui/widgets/bar.h"

#include "ui/widgets/painting.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace claimboard::ui {

Bar::Bar(const QString& accessibleName, QWidget* parent)
    : QProgressBar(parent)
{
    setAccessibleName(accessibleName);
    setFixedHeight(space::s);
    setMinimumWidth(2 * space::xl);
    setValue(0);
}

void Bar::set(double part, double whole, Tone tone)
{
    m_tone = tone;
    // Rounded up, so that a little never looks like none.
    setValue(whole > 0 ? static_cast<int>(std::ceil(std::clamp(part * maximum() / whole, 0.0, 1.0 * maximum()))) : 0);
    update();
}

void Bar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBar(painter, rect(), static_cast<double>(value()) / maximum(), m_tone);
}

} // namespace claimboard::ui
