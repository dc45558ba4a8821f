#include "ui/widgets/celldelegate.h"

#include "ui/widgets/cellview.h"
#include "ui/widgets/painting.h"
#include "views/cells/wording.h"

#include <QPainter>
#include <QTextLayout>

namespace claimboard::ui {

namespace {

using Look = views::Cell::Look;

/// No row has room for more, and shaping a megabyte of text would stall the window.
constexpr qsizetype longestCellText = 2000;

QFont cellFont(const views::Cell& cell)
{
    const Type type = cell.look == Look::Strong ? Type::Strong : cell.look == Look::Code ? Type::Code : Type::Body;
    return Theme::shapedFor(QStringView(cell.text).left(longestCellText), Theme::font(type));
}

/// With `recedes`, a link has the plain text colour, which keeps a long list readable.
QColor cellColour(const views::Cell& cell, bool recedes)
{
    const Colours& colours = Theme::colours();
    if (!cell.isEnabled)
        return colours.disabledText;
    if (cell.tone != Tone::Neutral)
        return colours.strong(cell.tone);
    if (cell.look == Look::Link && recedes)
        return cell.target ? colours.text : colours.mutedText;
    if (cell.look == Look::Link)
        return colours.accent();
    return cell.look == Look::Muted || cell.look == Look::Age ? colours.mutedText : colours.text;
}

QString shownText(const views::Cell& cell)
{
    const QString text = cell.displayText();
    return views::printable(text.size() > longestCellText ? text.left(longestCellText) + u'…' : text);
}

} // namespace

CellDelegate::CellDelegate(CellView* view)
    : QStyledItemDelegate(view)
    , m_view(view)
{
}

int CellDelegate::contentWidth(const views::Cell& cell)
{
    if (cell.look == Look::Chip)
        return chipSize(shownText(cell)).width();
    if (cell.look == Look::Bar)
        return 7 * space::xl;
    const int text = QFontMetrics(cellFont(cell)).horizontalAdvance(shownText(cell)) + 1;
    return cell.look == Look::Button ? text + 2 * space::m : text;
}

QRect CellDelegate::contentRect(const QRect& rect, const QModelIndex& index) const
{
    const int indent = m_view->indentOf(index);
    return rect.adjusted(space::s + indent, 0, -space::s, 0);
}

bool CellDelegate::wraps(const views::Cell& cell) const
{
    return m_view->wordWrap() && (cell.look == Look::Plain || cell.look == Look::Muted || cell.look == Look::Code);
}

void CellDelegate::paintBackground(QPainter& painter, const QStyleOptionViewItem& option,
                                   const QModelIndex& index) const
{
    const Colours& colours = Theme::colours();
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(option.rect, colours.subtle(Tone::Accent));
    else if (m_view->selectionMode() != QAbstractItemView::NoSelection && m_view->hovered().row() == index.row())
        painter.fillRect(option.rect, colours.hover);
    if (index.row() > 0)
        painter.fillRect(option.rect.left(), option.rect.top(), option.rect.width(), 1, colours.stroke);
    if (option.state.testFlag(QStyle::State_HasFocus) && m_view->showsFocus())
        paintFocusRing(painter, option.rect.adjusted(0, 1, 0, 0), radius::small);
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    paintBackground(*painter, option, index);
    const views::Cell cell = CellView::cellAt(index);
    QRect area = contentRect(option.rect, index);
    const QString text = shownText(cell);
    if (cell.look == Look::Bar)
        return paintBar(*painter, area, *cell.number, cell.tone);
    if (text.isEmpty())
        return;
    if (cell.look == Look::Chip) {
        paintChip(*painter, area, text, cell.tone);
        return;
    }

    const bool isPointedAt = m_view->isPointedAt(index);
    if (cell.look == Look::Button) {
        // A row is as high as its longest text.
        const int spare = std::max(area.height() - Theme::controlHeight() - space::xs, 0) / 2;
        area.adjust(0, spare, 0, -spare);
        area.setWidth(std::min(area.width(), contentWidth(cell)));
        paintBox(*painter, area.adjusted(0, space::xs, 0, 1 - space::xs), radius::control,
                 isPointedAt ? Theme::colours().hover : Theme::colours().surface, Theme::colours().stroke);
        area.setLeft(area.left() + space::m);
    }
    QFont font = cellFont(cell);
    font.setUnderline(cell.look == Look::Link && isPointedAt);
    painter->save();
    painter->setFont(font);
    const bool isRowInPlay = option.state.testFlag(QStyle::State_Selected) || m_view->hovered().row() == index.row();
    painter->setPen(cellColour(cell, m_view->selectionMode() != QAbstractItemView::NoSelection && !isRowInPlay));
    if (wraps(cell)) {
        QTextOption wrapping(Qt::AlignVCenter);
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        painter->drawText(area, text, wrapping);
    } else {
        // Generated names differ at their ends.
        const Qt::TextElideMode cut = cell.target ? Qt::ElideMiddle : Qt::ElideRight;
        painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(text, cut, area.width(), Qt::TextSingleLine));
    }
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    const views::Cell cell = CellView::cellAt(index);
    QSize size(contentWidth(cell) + 2 * space::s, Theme::controlHeight() + (cell.look == Look::Button ? space::xs : 0));
    if (wraps(cell)) {
        const QRect area = contentRect(QRect(0, 0, m_view->columnWidth(index.column()), 1), index);
        QTextLayout layout(shownText(cell).replace(u'\n', QChar::LineSeparator), cellFont(cell));
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(wrapping);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
            line.setLineWidth(std::max(area.width(), space::xl));
        layout.endLayout();
        size.rheight() += std::max(0, layout.lineCount() - 1) * QFontMetrics(cellFont(cell)).lineSpacing();
    }
    return size;
}

} // namespace claimboard::ui
