#include "ui/devicemap/devicemap.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QMetaMethod>
#include <QToolTip>
#include <QtEvents>

#include <algorithm>

// What the map does. devicemappainting.cpp has its measures and its looks.

namespace claimboard::ui {

DeviceMap::DeviceMap(const QString& accessibleName, QWidget* parent)
    : QTableView(parent)
    , m_model(new views::MapModel(this))
{
    setModel(m_model);
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(0);
    }
}

void DeviceMap::setRows(std::vector<views::MapRow> rows)
{
    m_model->setRows(std::move(rows));
    arrange();
}

QModelIndex DeviceMap::markedIndex() const
{
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const std::span<const views::MapCell> cells = m_model->line(row).cells;
        if (const auto marked = std::ranges::find_if(cells, &views::MapCell::isMarked); marked != cells.end())
            return m_model->index(row, static_cast<int>(marked - cells.begin()) + 1);
    }
    return {};
}

void DeviceMap::setNamespaceKey(const NamespaceKey& key)
{
    m_key = key;
    viewport()->update();
}

void DeviceMap::fitHeightToLines(int most)
{
    m_mostLines = most;
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    arrange();
}

QSize DeviceMap::sizeHint() const
{
    int height = m_mostLines > 0 ? 0 : minimumSizeHint().height();
    for (int row = 0; row < std::min(m_model->rowCount(), m_mostLines); ++row)
        height += rowHeight(row);
    return {minimumSizeHint().width(), height};
}

QSize DeviceMap::minimumSizeHint() const
{
    return {10 * space::xl, m_mostLines > 0 ? 0 : 5 * Theme::controlHeight()};
}

QModelIndex DeviceMap::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    const QModelIndex next = QTableView::moveCursor(action, modifiers);
    if (!next.isValid())
        return next;
    return next.siblingAtColumn(std::min(next.column(), static_cast<int>(m_model->line(next.row()).cells.size())));
}

QModelIndex DeviceMap::targetAt(const QPoint& position) const
{
    const int row = rowAt(position.y());
    if (row < 0)
        return {};
    const views::MapModel::Line& line = m_model->line(row);
    if (!line.entry->row.groupKey.isEmpty())
        return m_model->index(row, 0);
    const QModelIndex index = indexAt(position);
    if (m_model->cellAt(index))
        return isSignalConnected(QMetaMethod::fromSignal(&DeviceMap::deviceActivated)) ? index : QModelIndex();
    const bool isOnName = position.x() < m_columns.note && line.isFirst && !line.entry->row.node.isEmpty();
    return isOnName && isSignalConnected(QMetaMethod::fromSignal(&DeviceMap::nodeActivated)) ? index : QModelIndex();
}

void DeviceMap::pointAt(const QModelIndex& target)
{
    if (m_pointedAt == target)
        return;
    m_pointedAt = target;
    viewport()->setCursor(target.isValid() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void DeviceMap::activate(const QModelIndex& index)
{
    const views::MapRow& row = m_model->line(index.row()).entry->row;
    if (!row.groupKey.isEmpty()) {
        m_model->toggle(index.row());
        arrange();
    } else if (const views::MapCell* cell = m_model->cellAt(index)) {
        // A copy, since the receiver may replace the rows.
        emit deviceActivated(api::DeviceId(cell->id));
    } else if (!row.node.isEmpty()) {
        emit nodeActivated(row.node);
    }
}

bool DeviceMap::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        pointAt({});
    if (event->type() != QEvent::ToolTip)
        return QTableView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QModelIndex index = indexAt(help->pos());
    if (!m_model->cellAt(index))
        index = m_model->index(rowAt(help->pos().y()), 0);
    QToolTip::showText(help->globalPos(), plainToolTip(index.data().toString()), viewport(), visualRect(index));
    return true;
}

void DeviceMap::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        arrange();
}

void DeviceMap::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(targetAt(event->pos()));
}

void DeviceMap::mousePressEvent(QMouseEvent* event)
{
    m_showsFocus = false;
    const QModelIndex target = event->button() == Qt::LeftButton ? targetAt(event->pos()) : QModelIndex();
    m_pressed = target.isValid() ? m_model->line(target.row()).entry->row.label : QString();
    if (target.isValid())
        setCurrentIndex(target);
}

void DeviceMap::mouseReleaseEvent(QMouseEvent* event)
{
    // If live rows have moved under the mouse since the press, this is a click on neither.
    const QString pressed = std::exchange(m_pressed, {});
    const QModelIndex target = targetAt(event->pos());
    if (target.isValid() && target == currentIndex() && m_model->line(target.row()).entry->row.label == pressed)
        activate(target);
}

void DeviceMap::keyPressEvent(QKeyEvent* event)
{
    m_showsFocus = true;
    const bool isEnter =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (isEnter && currentIndex().isValid())
        activate(currentIndex());
    else
        QTableView::keyPressEvent(event);
    viewport()->update();
}

void DeviceMap::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_showsFocus = true;
    QTableView::focusInEvent(event);
}

void DeviceMap::contextMenuEvent(QContextMenuEvent* event)
{
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    const QModelIndex index = isByMouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid() || !m_model->line(index.row()).entry->row.groupKey.isEmpty())
        return;
    const views::MapCell* cell = m_model->cellAt(index);
    emit menuRequested(m_model->line(index.row()).entry->row.node, cell ? cell->id : api::DeviceId(),
                       isByMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(index).bottomLeft()));
}

} // namespace claimboard::ui
