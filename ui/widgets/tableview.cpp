#include "ui/widgets/tableview.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/celldelegate.h"
#include "ui/widgets/theme.h"
#include "views/cells/wording.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QToolTip>
#include <QtEvents>

namespace claimboard::ui {

TableView::TableView(const QString& accessibleName, QWidget* parent)
    : CellView(parent)
    , m_delegate(new CellDelegate(this))
{
    setAccessibleName(accessibleName);
    setItemDelegate(m_delegate);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollMode(ScrollPerPixel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(Theme::controlHeight());
    horizontalHeader()->setHighlightSections(false);

    m_tick.setSingleShot(true);
    connect(&m_tick, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
}

void TableView::shrinkWidest(std::vector<int>& widths, int available, int least)
{
    std::vector<int> ascending = widths;
    std::ranges::sort(ascending);
    int remaining = static_cast<int>(widths.size());
    for (const int width : ascending) {
        if (width * remaining > available)
            break;
        available -= width;
        --remaining;
    }
    for (int& width : widths)
        width = remaining > 0 ? std::min(width, std::max(least, available / remaining)) : width;
}

bool TableView::isControlAt(const QPoint& position) const
{
    const QModelIndex index = indexAt(position);
    const views::Cell cell = cellAt(index);
    const QRect area = m_delegate->contentRect(visualRect(index), index);
    return cell.isActivatable() && position.x() >= area.left() - space::xs &&
           position.x() <= area.left() + CellDelegate::contentWidth(cell) + space::xs;
}

void TableView::pointAt(const QPoint& position)
{
    const QModelIndex index = indexAt(position);
    const bool isOnControl = isControlAt(position);
    if (m_hovered == index && m_isOnControl == isOnControl)
        return;
    for (const int row : {m_hovered.row(), index.row()})
        viewport()->update(0, rowViewportPosition(row), viewport()->width(), rowHeight(row));
    m_hovered = index;
    m_isOnControl = isOnControl;
    viewport()->setCursor(isOnControl ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

QString TableView::toolTipFor(const QModelIndex& index) const
{
    const views::Cell cell = cellAt(index);
    if (!cell.hint.isEmpty())
        return cell.hint;
    if (cell.look == views::Cell::Look::Age)
        return views::dateText(static_cast<api::Time>(*cell.number));
    const bool isCut = CellDelegate::contentWidth(cell) > m_delegate->contentRect(visualRect(index), index).width();
    return isCut ? cell.text : QString();
}

bool TableView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        pointAt({-1, -1});
    if (event->type() != QEvent::ToolTip)
        return QTableView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipFor(index)), viewport(), visualRect(index));
    return true;
}

void TableView::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(event->pos());
    QTableView::mouseMoveEvent(event);
}

void TableView::mousePressEvent(QMouseEvent* event)
{
    // The window uses these for Back and Forward.
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton)
        return event->ignore();
    m_showsFocus = false;
    const bool isPlainClick = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    m_pressed = isPlainClick && isControlAt(event->pos()) ? indexAt(event->pos()) : QModelIndex();
    QTableView::mousePressEvent(event);
}

void TableView::mouseReleaseEvent(QMouseEvent* event)
{
    QTableView::mouseReleaseEvent(event);
    // Ignore the click if a live update has put another row under the mouse since the press.
    const QModelIndex pressed = std::exchange(m_pressed, {});
    if (pressed.isValid() && pressed == indexAt(event->pos()))
        emit cellActivated(pressed);
}

void TableView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    if (event->button() == Qt::LeftButton && index.isValid() && !isControlAt(event->pos()))
        emit rowActivated(index);
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    m_showsFocus = true;
    const QModelIndex index = currentIndex();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Copy))
        QApplication::clipboard()->setText(cellAt(index).exactText());
    else if ((isEnter || event->key() == Qt::Key_Space) && cellAt(index).isActivatable())
        emit cellActivated(index);
    else if (isEnter && index.isValid())
        emit rowActivated(index);
    else
        QTableView::keyPressEvent(event);
}

void TableView::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_showsFocus = true;
    QTableView::focusInEvent(event);
}

void TableView::contextMenuEvent(QContextMenuEvent* event)
{
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    const QModelIndex index = isByMouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid())
        return;

    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    emit menuRequested(menu, index);
    menu->addSeparator();
    const QString text = cellAt(index).exactText();
    menu->addAction(tr("Copy"), this, [text] { QApplication::clipboard()->setText(text); })
        ->setDisabled(text.isEmpty());
    menu->popup(isByMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(index).bottomLeft()));
}

void TableView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (!m_tick.isActive() || event->rect() == viewport()->rect())
        scheduleTick();
}

/// Repaints when an age in sight next changes, so that a view of old objects, or a hidden one, costs nothing.
void TableView::scheduleTick()
{
    constexpr api::Time minute = 60;
    const int firstRow = rowAt(0);
    const api::Time now = views::currentTime();
    std::optional<api::Time> wait;
    for (int column = 0; firstRow >= 0 && column < model()->columnCount(); ++column) {
        for (int row = firstRow; row < model()->rowCount() && rowViewportPosition(row) < viewport()->height(); ++row) {
            const views::Cell cell = cellAt(model()->index(row, column));
            if (cell.look != views::Cell::Look::Age) {
                if (!cell.text.isEmpty())
                    break;
                continue;
            }
            const api::Time age = now - static_cast<api::Time>(*cell.number);
            wait = std::min(wait.value_or(minute), age < minute ? 1 : minute - age % minute);
        }
    }
    if (wait && (!m_tick.isActive() || *wait * 1000 < m_tick.remainingTime()))
        m_tick.start(std::chrono::seconds(*wait));
}

} // namespace claimboard::ui
