#include "ui/widgets/pageheader.h"

#include "ui/widgets/chip.h"
#include "ui/widgets/label.h"

namespace claimboard::ui {

PageHeader::PageHeader(const QString& title, QWidget* parent)
    : QWidget(parent)
    , m_trail(row({}, space::xs))
    , m_title((new Label(title, Type::Title))->elided()->selectable())
    , m_subtitle((new Label)->muted()->elided())
    , m_chip(new Chip)
    , m_controls(row())
{
    m_trail->setAlignment(Qt::AlignLeft);
    m_subtitle->hide();
    m_subtitle->setContentsMargins(0, space::xs, 0, 0);
    m_title->setMinimumHeight(Theme::controlHeight());
    setLayout(row({{column({m_trail, row({m_title, m_subtitle, m_chip, stretch})}, 0), 1}, m_controls}, space::l));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QString PageHeader::title() const
{
    return m_title->text();
}

void PageHeader::setTitle(const QString& title)
{
    m_title->setText(title);
}

void PageHeader::setSubtitle(const QString& subtitle)
{
    m_subtitle->setText(subtitle);
    m_subtitle->setHidden(subtitle.isEmpty());
}

void PageHeader::makeSubordinate()
{
    m_title->setFont(Theme::shapedFor(title(), Theme::font(Type::Heading)));
    m_subtitle->setContentsMargins({});
}

void PageHeader::setChip(const QString& text, Tone tone)
{
    m_chip->set(text, tone);
}

void PageHeader::addCrumb(QWidget* crumb)
{
    if (m_trail->count() > 0)
        m_trail->addWidget((new Label(QStringLiteral("/")))->muted());
    m_trail->addWidget(crumb);
}

void PageHeader::addControl(const LayoutPart& control)
{
    control.addTo(*m_controls);
}

} // namespace claimboard::ui
