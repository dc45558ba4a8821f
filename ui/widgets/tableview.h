#pragma once

#include "views/cells/cell.h"

#include <QTableView>
#include <QTimer>

class QMenu;

namespace claimboard::ui {

class CellDelegate;

/// A view of views::Cell in which links and buttons work by mouse and keyboard, ages tick, and any value can be copied.
class TableView : public QTableView
{
    Q_OBJECT

public:
    explicit TableView(const QString& accessibleName, QWidget* parent = nullptr);

    static views::Cell cellAt(const QModelIndex& index);

    QModelIndex hovered() const { return m_hovered; }
    /// Whether the mouse is on the link or button of this cell.
    bool isPointedAt(const QModelIndex& index) const { return m_isOnControl && m_hovered == index; }
    /// Whether the keyboard was used last, so that the current cell needs marking.
    bool showsFocus() const { return m_showsFocus; }
    /// What is added to a cell's left padding.
    virtual int indentOf(const QModelIndex& index) const;

signals:
    /// A link or a button was clicked, or entered.
    void cellActivated(const QModelIndex& index);
    /// Enter or a double click, on a cell that is neither.
    void rowActivated(const QModelIndex& index);
    /// Lets the owner add to the context menu, above Copy.
    void menuRequested(QMenu* menu, const QModelIndex& index);

protected:
    /// Lowers the widest of `widths` until they add up to `available`, but none below `least`.
    static void shrinkWidest(std::vector<int>& widths, int available, int least);

    bool viewportEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isControlAt(const QPoint& position) const;
    void pointAt(const QPoint& position);
    QString toolTipFor(const QModelIndex& index) const;
    void scheduleTick();

    CellDelegate* m_delegate;
    QPersistentModelIndex m_hovered;
    QPersistentModelIndex m_pressed;
    QTimer m_tick;
    bool m_isOnControl = false;
    bool m_showsFocus = false;
};

} // namespace claimboard::ui
