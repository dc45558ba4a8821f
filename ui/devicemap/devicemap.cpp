#include "ui/devicemap/devicemap.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/celldelegate.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"
#include "views/cells/wording.h"

#include <QHeaderView>
#include <QMetaMethod>
#include <QPaintEvent>
#include <QPainter>
#include <QToolTip>
#include <QtEvents>

#include <algorithm>

namespace claimboard::ui {

namespace {

constexpr int cellGap = 3;
constexpr int chevronWidth = space::l + 2;
constexpr int mostTextLines = 4;

int mapLineHeight()
{
    return Theme::controlHeight() + space::xs + 1;
}

int labelIndent(const views::MapModel::Entry& entry)
{
    return entry.isMember || entry.row.isGroup() ? chevronWidth : 0;
}

void paintElided(QPainter& painter, const QRect& area, const QString& text, const QColor& colour,
                 Qt::TextElideMode cut = Qt::ElideRight)
{
    painter.setPen(colour);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(views::printable(text), cut, area.width()));
}

} // namespace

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
    // Ignore the click if a live update has put another row under the mouse since the press.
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

void DeviceMap::arrange()
{
    int labelWidth = 0;
    int noteWidth = 0;
    int statusWidth = 0;
    int mostCells = 1;
    for (const views::MapModel::Entry& entry : m_model->entries()) {
        labelWidth = std::max(labelWidth, labelIndent(entry) + fontMetrics().horizontalAdvance(entry.row.label));
        noteWidth = std::max(noteWidth, fontMetrics().horizontalAdvance(entry.row.note));
        statusWidth = std::max(statusWidth, CellDelegate::contentWidth(entry.row.status));
        mostCells = std::max(mostCells, static_cast<int>(entry.row.cells.size()));
    }

    // Room for eight cells, a usual node, has priority: the note shrinks first, then the cells, then they wrap.
    const int width = viewport()->width();
    const int widestPitch = deviceCellSize().width() + cellGap;
    const int narrowestPitch = widestPitch * 5 / 8;
    m_columns.note = std::min(labelWidth + 1, width / 3) + space::l;
    m_columns.status = width - std::min(statusWidth, width / 3) - space::xs;
    const int spare = m_columns.status - space::s - m_columns.note;
    const int noteRoom = std::min(noteWidth + space::l + 1, spare - std::min(mostCells, 8) * widestPitch);
    m_columns.cells = m_columns.note + (noteWidth > 0 && noteRoom > 2 * space::xl ? noteRoom : 0);
    const int room = m_columns.status - space::s - m_columns.cells;
    m_columns.pitch = std::clamp(room / mostCells, narrowestPitch, widestPitch);
    m_model->setCellsPerLine(std::clamp(room / m_columns.pitch, 1, mostCells));

    for (int column = 0; column < m_model->columnCount(); ++column)
        setColumnWidth(column, column == 0 ? m_columns.cells : m_columns.pitch);
    const QFontMetrics caption(Theme::font(Type::Caption));
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const views::MapModel::Line& line = m_model->line(row);
        int height = line.isLast ? mapLineHeight() : mapLineHeight() - space::m;
        if (line.isLast && !line.entry->row.text.isEmpty()) {
            const QRect area = textRect(line, {0, 0, width, mostTextLines * mapLineHeight()});
            const int needed = caption.boundingRect(area, Qt::TextWordWrap, line.entry->row.text).height();
            height = std::max(height, area.top() + std::min(needed, mostTextLines * caption.lineSpacing()) + space::s);
        }
        setRowHeight(row, height);
    }
    if (m_mostLines > 0)
        setVerticalScrollBarPolicy(m_model->rowCount() > m_mostLines ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    updateGeometry();
    viewport()->update();
}

QRect DeviceMap::textRect(const views::MapModel::Line& line, const QRect& area) const
{
    if (!line.cells.empty())
        return area.adjusted(m_columns.cells, mapLineHeight() - space::xs, 0, -space::xs);
    const int top = (mapLineHeight() - QFontMetrics(Theme::font(Type::Caption)).height() + 1) / 2;
    return area.adjusted(m_columns.cells, top, m_columns.status - space::s - area.width(), -space::xs);
}

QRect DeviceMap::cellRect(const QModelIndex& index) const
{
    const int height = deviceCellSize().height();
    return {visualRect(index).topLeft() + QPoint(0, (mapLineHeight() - height + 1) / 2),
            QSize(m_columns.pitch - cellGap, height)};
}

void DeviceMap::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    for (int row = std::max(0, rowAt(event->rect().top()) - 1);
         row < m_model->rowCount() && rowViewportPosition(row) <= event->rect().bottom(); ++row)
        paintLine(painter, row);

    const QModelIndex current = currentIndex();
    if (!m_showsFocus || !hasFocus() || !current.isValid())
        return;
    if (m_model->cellAt(current))
        paintFocusRing(painter, cellRect(current).adjusted(-3, -3, 3, 3));
    else
        paintFocusRing(painter,
                       QRect(0, rowViewportPosition(current.row()), viewport()->width(), rowHeight(current.row())));
}

void DeviceMap::paintLine(QPainter& painter, int row) const
{
    const views::MapModel::Line& line = m_model->line(row);
    const QRect area(0, rowViewportPosition(row), viewport()->width(), rowHeight(row));
    if (line.isFirst)
        paintHead(painter, row, {area.topLeft(), QSize(area.width(), mapLineHeight())});
    for (int column = 1; column <= std::ssize(line.cells); ++column) {
        const QModelIndex index = m_model->index(row, column);
        paintDeviceCell(painter, cellRect(index), line.cells[column - 1], m_key);
        if (m_pointedAt == index || line.cells[column - 1].isMarked)
            paintBox(painter, cellRect(index).adjusted(-2, -2, 2, 2), radius::control, {}, Theme::colours().text);
    }
    if (line.isLast) {
        painter.setFont(Theme::font(Type::Caption));
        painter.setPen(Theme::colours().mutedText);
        painter.drawText(textRect(line, area), Qt::TextWordWrap, views::printable(line.entry->row.text));
    }
}

void DeviceMap::paintHead(QPainter& painter, int row, const QRect& area) const
{
    const Colours& colours = Theme::colours();
    const views::MapModel::Entry& entry = *m_model->line(row).entry;
    const auto between = [&](int left, int right) {
        return QRect(left, area.top() + 1, right - left, area.height() - 1);
    };
    painter.fillRect(QRect(area.topLeft(), QSize(area.width(), 1)), colours.stroke);
    if (entry.row.isGroup())
        paintIcon(painter, between(0, space::l), entry.isOpen ? "chevron-down" : "chevron-right", colours.mutedText,
                  14);

    const bool isLink = entry.showsMore || m_pointedAt == m_model->index(row, 0);
    painter.setFont(font());
    paintElided(painter, between(labelIndent(entry), m_columns.note - space::l), entry.row.label,
                isLink ? colours.accent() : colours.text, Qt::ElideMiddle);
    if (m_columns.cells > m_columns.note)
        paintElided(painter, between(m_columns.note, m_columns.cells - space::l), entry.row.note, colours.mutedText);

    const views::Cell& status = entry.row.status;
    if (status.look == views::Cell::Look::Chip)
        paintChip(painter, between(m_columns.status, area.width()), status.text, status.tone);
    else
        paintElided(painter, between(m_columns.status, area.width()), status.text, colours.mutedText);
}

} // namespace claimboard::ui
