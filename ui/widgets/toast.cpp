#include "ui/widgets/toast.h"
#include "ui/widgets/painting.h"

#include <QApplication>
#include <QEvent>
#include <QLayout>
#include <QPainter>

#include <algorithm>

namespace claimboard::ui {

Toast::Toast(QWidget* parent)
    : Banner(parent)
{
    // A click on it must not reach what it covers.
    setAttribute(Qt::WA_NoMousePropagation);
    layout()->setContentsMargins(space::l, space::s, space::s, space::s);
    parent->installEventFilter(this);
    connect(&m_expiry, &QTimer::timeout, this, [this] {
        if (underMouse() || isAncestorOf(QApplication::focusWidget()))
            return;
        m_expiry.stop();
        emit dismissed();
    });
}

void Toast::expireAfter(std::chrono::milliseconds patience)
{
    m_expiry.start(patience);
}

bool Toast::event(QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::LayoutRequest)
        place();
    return Banner::event(event);
}

bool Toast::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A page that is added later would lie over it.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        place();
    return false;
}

void Toast::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), radius::card, Theme::colours().surface);
    paintBox(painter, rect(), radius::card, Theme::colours().subtle(tone()), Theme::colours().strong(tone()));
}

void Toast::place()
{
    const QSize room = parentWidget()->size();
    const int wide = std::min(16 * Theme::controlHeight(), room.width() - 2 * space::xl);
    const int high = hasHeightForWidth() ? heightForWidth(wide) : sizeHint().height();
    // High enough to leave the buttons at the foot of a form free.
    setGeometry((room.width() - wide) / 2, room.height() - high - 2 * Theme::controlHeight(), wide, high);
    raise();
}

} // namespace claimboard::ui
