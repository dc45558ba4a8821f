#include "ui/widgets/layouts.h"

#include <QScrollArea>

#include <memory>

namespace claimboard::ui {

namespace {

template <typename Box>
Box* filledBox(std::initializer_list<LayoutPart> parts, int spacing)
{
    auto* box = new Box;
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (const LayoutPart& part : parts)
        part.addTo(*box);
    return box;
}

} // namespace

LayoutPart::LayoutPart(QWidget* widget, int share, Qt::Alignment alignment)
    : m_widget(widget)
    , m_share(share)
    , m_alignment(alignment)
{
}

LayoutPart::LayoutPart(QLayout* layout, int share)
    : m_layout(layout)
    , m_share(share)
{
}

LayoutPart::LayoutPart(Stretch /*gap*/) {}

void LayoutPart::addTo(QBoxLayout& box) const
{
    if (m_widget)
        box.addWidget(m_widget, m_share, m_alignment);
    else if (m_layout)
        box.addLayout(m_layout, m_share);
    else
        box.addStretch(m_share);
}

QHBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing)
{
    return filledBox<QHBoxLayout>(parts, spacing);
}

QVBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing)
{
    return filledBox<QVBoxLayout>(parts, spacing);
}

QWidget* widgetOf(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QScrollArea* scrolling(QLayout* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(widgetOf(content));
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
    }
}

QWidgetList tabStopsIn(const QLayout& layout)
{
    QWidgetList stops;
    for (int index = 0; index < layout.count(); ++index) {
        QWidget* widget = layout.itemAt(index)->widget();
        if (widget && widget->isHidden())
            continue;
        if (const auto* area = qobject_cast<QScrollArea*>(widget))
            widget = area->widget();
        if (widget && (widget->focusPolicy() & Qt::TabFocus) != 0)
            stops.append(widget);
        else if (const QLayout* inner = widget ? widget->layout() : layout.itemAt(index)->layout())
            stops.append(tabStopsIn(*inner));
    }
    return stops;
}

QWidget* hairline()
{
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

} // namespace claimboard::ui
