#include "ui/shell/page.h"

#include "ui/widgets/layouts.h"
#include "ui/widgets/pageheader.h"

#include <QScrollArea>
#include <QScrollBar>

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
    QScrollArea* area = scrolling(content);
    static_cast<QBoxLayout*>(layout())->addWidget(area, 1);

    // The bar takes its room from the margin, so that the cards stay in line with the header.
    QScrollBar* bar = area->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, content, [content, bar](int least, int most) {
        QMargins inner = content->contentsMargins();
        inner.setRight(space::xl - (most > least ? bar->sizeHint().width() : 0));
        content->setContentsMargins(inner);
    });
}

void Page::takeFocus()
{
    if (QWidget* earlier = focusWidget(); earlier && earlier->isVisibleTo(this) && earlier->isEnabled())
        return earlier->setFocus();
    if (QWidget* preferred = focusProxy(); preferred && preferred->isVisibleTo(this))
        return preferred->setFocus();
    for (QWidget* stop : tabStopsIn(*layout())) {
        if (stop->isEnabled())
            return stop->setFocus();
    }
}

void Page::enter(const views::Route& /*route*/) {}

} // namespace claimboard::ui
