#pragma once

#include "views/cells/cell.h"

#include <QTableView>

namespace claimboard::ui {

/// What a CellDelegate needs to know of the table that it paints. TableView implements it.
class CellView : public QTableView
{
public:
    using QTableView::QTableView;

    static views::Cell cellAt(const QModelIndex& index) { return index.data(views::cellRole).value<views::Cell>(); }

    virtual QModelIndex hovered() const = 0;
    /// Whether the mouse is on the link or button of this cell.
    virtual bool isPointedAt(const QModelIndex& index) const = 0;
    /// Whether the keyboard was used last, so that the current cell needs marking.
    virtual bool showsFocus() const = 0;
    /// What is added to a cell's left padding.
    virtual int indentOf(const QModelIndex& /*index*/) const { return 0; }
};

} // namespace claimboard::ui
