#pragma once

#include "ui/devicemap/devicecell.h"
#include "views/devicemap/mapmodel.h"

#include <QTableView>

namespace claimboard::ui {

/// A row for each node and a cell for each device. It paints only what shows, and groups open and close in place.
class DeviceMap : public QTableView
{
    Q_OBJECT

public:
    explicit DeviceMap(const QString& accessibleName, QWidget* parent = nullptr);

    /// Keeps the scroll position, the current cell and the open groups.
    void setRows(std::vector<views::MapRow> rows);
    const std::vector<views::MapRow>& rows() const { return m_model->rows(); }
    /// The first marked cell of the lines that there are, if any.
    QModelIndex markedIndex() const;
    void setNamespaceKey(const NamespaceKey& key);
    /// Makes it as tall as its lines, up to this many. Unless that is set, it takes the room that it is given.
    void fitHeightToLines(int most);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void nodeActivated(claimboard::Atom node);
    void deviceActivated(const claimboard::api::DeviceId& device);
    /// The device is empty on a node's name.
    void menuRequested(claimboard::Atom node, const claimboard::api::DeviceId& device, const QPoint& globalPosition);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Where the parts of every line begin, from its left edge.
    struct Columns {
        int note = 0;
        int cells = 0;
        int pitch = 0;
        int status = 0;
    };

    void arrange();
    QRect textRect(const views::MapModel::Line& line, const QRect& area) const;
    QRect cellRect(const QModelIndex& index) const;
    void paintLine(QPainter& painter, int row) const;
    void paintHead(QPainter& painter, int row, const QRect& area) const;
    /// What a click there would activate, if anything.
    QModelIndex targetAt(const QPoint& position) const;
    void pointAt(const QModelIndex& target);
    void activate(const QModelIndex& index);

    views::MapModel* m_model;
    NamespaceKey m_key;
    Columns m_columns;
    QPersistentModelIndex m_pointedAt;
    QString m_pressed;
    int m_mostLines = 0;
    bool m_showsFocus = false;
};

} // namespace claimboard::ui
