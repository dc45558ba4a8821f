#include "ui/shell/page.h"

#include "ui/widgets/layouts.h"
#include "ui/widgets/pageheader.h"

#include <QScrollArea>

namespace claimboard::ui {

Page::Page(Context& context, const QString& title)
    : m_context(context)
    , m_header(new PageHeader(title))
    , m_body(column({m_header}, space::l))
{
    m_body->setContentsMargins(space::xl, space::l, space::xl, space::l + space::xs);
    setLayout(column({m_body}, 0));
}

void Page::addScrolling(QLayout* content)
{
    QMargins margins = m_body->contentsMargins();
    content->setContentsMargins(margins.left(), 0, margins.right(), margins.bottom());
    margins.setBottom(space::l);
    m_body->setContentsMargins(margins);
    static_cast<QBoxLayout*>(layout())->addWidget(scrolling(content), 1);
}

void Page::enter(const views::Route& /*route*/) {}

} // namespace claimboard::ui
