#pragma once

#include "views/cells/cell.h"

#include <QStyledItemDelegate>

namespace claimboard::ui {

class CellView;

/// Paints the views::Cell that a model gives under views::cellRole, with a hairline between rows.
class CellDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    explicit CellDelegate(CellView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// The width that shows all of a cell on one line, without padding.
    static int contentWidth(const views::Cell& cell);
    /// What is left of a cell's rectangle inside its padding.
    QRect contentRect(const QRect& rect, const QModelIndex& index) const;

protected:
    void paintBackground(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

private:
    bool wraps(const views::Cell& cell) const;

    CellView* m_view;
};

} // namespace claimboard::ui
