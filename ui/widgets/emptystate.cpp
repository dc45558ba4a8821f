#include "ui/widgets/emptystate.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/painting.h"

#include <QPainter>

namespace claimboard::ui {

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent)
    , m_iconPlace(new QWidget)
    , m_headline((new Label({}, Type::Strong))->wrapped())
    , m_detail(note()->selectable())
    , m_buttons(row())
{
    m_iconPlace->setFixedHeight(space::xl + space::s);
    m_headline->setAlignment(Qt::AlignCenter);
    m_detail->setAlignment(Qt::AlignCenter);
    setLayout(column({stretch, m_iconPlace, m_headline, m_detail, row({stretch, m_buttons, stretch}), stretch}));
    layout()->setContentsMargins(space::xl, space::l, space::xl, space::l);
}

void EmptyState::setMessage(const char* iconName, const QString& headline, const QString& detail)
{
    m_iconName = iconName;
    m_iconPlace->setHidden(iconName == nullptr);
    m_headline->setText(headline);
    m_detail->setText(detail);
    m_detail->setHidden(detail.isEmpty());
    clearLayout(m_buttons);
    update();
}

QPushButton* EmptyState::addButton(const QString& text, std::function<void()> onClick)
{
    QPushButton* added = button(text, ButtonLook::Plain, this, std::move(onClick));
    m_buttons->addWidget(added);
    return added;
}

void EmptyState::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_iconName)
        return;
    QPainter painter(this);
    paintIcon(painter, m_iconPlace->geometry(), m_iconName, Theme::colours().mutedText, space::xl);
}

} // namespace claimboard::ui
