#include "ui/widgets/card.h"

#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"

#include <QPainter>

namespace claimboard::ui {

Card::Card(const QString& title, QWidget* parent)
    : QWidget(parent)
    , m_title((new Label({}, Type::Heading))->elided())
    , m_subtitle((new Label)->muted()->elided())
    , m_body(column())
{
    m_heading = widgetOf(row({m_title, m_subtitle, stretch}));
    m_heading->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    // A stretch, since an aligned layout is never taller than its size hint and would cut off wrapped text.
    QVBoxLayout* whole = column({m_heading, m_body, stretch});
    whole->setContentsMargins(space::l, space::l, space::l, space::l);
    setLayout(whole);
    setTitle(title);
}

QString Card::title() const
{
    return m_title->text();
}

void Card::setTitle(const QString& title)
{
    m_title->setText(title);
    m_heading->setHidden(title.isEmpty());
    setAccessibleName(title);
}

void Card::setSubtitle(const QString& subtitle)
{
    m_subtitle->setText(subtitle);
}

void Card::addControl(QWidget* control)
{
    m_heading->layout()->addWidget(control);
}

void Card::add(const LayoutPart& part)
{
    part.addTo(*m_body);
    if (m_body->stretch(m_body->count() - 1) > 0) {
        auto* whole = static_cast<QVBoxLayout*>(layout());
        whole->setStretchFactor(m_body, 1);
        whole->setStretch(whole->count() - 1, 0);
    }
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), radius::card, Theme::colours().surface, Theme::colours().stroke);
}

} // namespace claimboard::ui
