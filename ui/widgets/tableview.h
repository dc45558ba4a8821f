#pragma once

#include "ui/widgets/cellview.h"

#include <QTimer>

class QMenu;

namespace claimboard::ui {

class CellDelegate;

/// A view of views::Cell in which links and buttons work by mouse and keyboard, ages tick, and any value can be copied.
class TableView : public CellView
{
    Q_OBJECT

public:
    explicit TableView(const QString& accessibleName, QWidget* parent = nullptr);

    QModelIndex hovered() const override { return m_hovered; }
    bool isPointedAt(const QModelIndex& index) const override { return m_isOnControl && m_hovered == index; }
    bool showsFocus() const override { return m_showsFocus; }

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
