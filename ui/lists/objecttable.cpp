#include "ui/lists/objecttable.h"

#include "base/text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/celldelegate.h"
#include "ui/widgets/painting.h"
#include "views/lists/objectlistmodel.h"

#include <QHeaderView>
#include <QJsonObject>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QtEvents>

#include <numeric>

namespace claimboard::ui {

namespace {

using ColumnRole = views::ListColumn::Role;

constexpr int treeStep = space::l + space::xs;

} // namespace

ObjectTable::ObjectTable(views::ObjectListModel& model, views::Settings& settings, QWidget* parent)
    : TableView(model.kind().plural(), parent)
    , m_model(model)
    , m_settings(settings)
    , m_contentWidths(model.columnCount())
{
    setModel(&model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    verticalHeader()->setDefaultSectionSize(Theme::controlHeight() + space::xs);

    QHeaderView* header = horizontalHeader();
    header->setSortIndicatorShown(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    restoreColumns();
    connect(header, &QHeaderView::sortIndicatorChanged, this, &ObjectTable::sortBy);
    connect(header, &QHeaderView::sectionResized, this,
            [this](int column, int, int width) { noteResize(column, width); });
    connect(header, &QWidget::customContextMenuRequested, this, [this, header](const QPoint& position) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillColumnMenu(*menu);
        menu->popup(header->mapToGlobal(position));
    });
    // A click on a title sorts, and must not select the column as well.
    disconnect(header, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, this, nullptr);

    m_saveDelay.setSingleShot(true);
    m_saveDelay.setInterval(std::chrono::milliseconds(300));
    connect(&m_saveDelay, &QTimer::timeout, this, &ObjectTable::saveColumns);
    connect(&model, &views::ObjectListModel::aboutToUpdate, this,
            [this] { m_topRow = verticalScrollBar()->value() > 0 ? m_model.index(rowAt(0), 0) : QModelIndex(); });
    connect(&model, &views::ObjectListModel::updated, this, [this] {
        keepPlace();
        fitColumns();
    });
}

QString ObjectTable::memoryKey() const
{
    return QStringLiteral("columns/") + toQString(m_model.kind().page());
}

void ObjectTable::restoreColumns()
{
    const QJsonObject saved = m_settings.memory(memoryKey()).toObject();
    if (m_model.kind().isHistory) {
        m_sortColumn = m_model.columnOf(ColumnRole::Own);
        m_sortOrder = Qt::DescendingOrder;
        m_model.sort(m_sortColumn, m_sortOrder);
    }
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const QJsonObject choices = saved.value(m_model.columns()[column].id()).toObject();
        if (const int width = choices.value(u"width").toInt(); width > 0)
            m_draggedWidths[column] = width;
        if (choices.value(u"hidden").toBool(m_model.columns()[column].isWide()))
            m_hiddenColumns.insert(column);
        if (const QJsonValue isDescending = choices.value(u"descending"); isDescending.isBool()) {
            m_sortColumn = column;
            m_sortOrder = isDescending.toBool() ? Qt::DescendingOrder : Qt::AscendingOrder;
            m_model.sort(m_sortColumn, m_sortOrder);
        }
    }
    horizontalHeader()->setSortIndicator(m_sortColumn, m_sortOrder);
}

void ObjectTable::saveColumns()
{
    QJsonObject saved;
    for (int column = 0; column < m_model.columnCount(); ++column) {
        QJsonObject choices;
        if (m_draggedWidths.contains(column))
            choices.insert(u"width", m_draggedWidths[column]);
        if (const bool isHidden = m_hiddenColumns.contains(column); isHidden != m_model.columns()[column].isWide())
            choices.insert(u"hidden", isHidden);
        if (column == m_sortColumn)
            choices.insert(u"descending", m_sortOrder == Qt::DescendingOrder);
        if (!choices.isEmpty())
            saved.insert(m_model.columns()[column].id(), choices);
    }
    m_settings.remember(memoryKey(), saved);
}

void ObjectTable::sortBy(int column, Qt::SortOrder order)
{
    if (m_model.columns()[column].isAction())
        return horizontalHeader()->setSortIndicator(m_sortColumn, m_sortOrder);
    if (column == m_sortColumn && order == m_sortOrder)
        return;
    m_sortColumn = column;
    m_sortOrder = order;
    scrollToTop();
    m_model.sort(column, order);
    saveColumns();
}

void ObjectTable::noteResize(int column, int width)
{
    if (m_isFitting || width == 0)
        return;
    m_draggedWidths[column] = width;
    m_saveDelay.start();
}

void ObjectTable::fillColumnMenu(QMenu& menu)
{
    QMenu* sorting = menu.addMenu(tr("Sort By"));
    QMenu* showing = menu.addMenu(tr("Columns"));
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const views::ListColumn& listed = m_model.columns()[column];
        if (listed.isAction())
            continue;
        QAction* sort = sorting->addAction(withoutMnemonics(listed.title()), this, [this, column] {
            const bool reverses = column == m_sortColumn && m_sortOrder == Qt::AscendingOrder;
            horizontalHeader()->setSortIndicator(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
        sort->setCheckable(true);
        sort->setChecked(column == m_sortColumn);

        QAction* show = showing->addAction(withoutMnemonics(listed.title()), this, [this, column] {
            if (m_hiddenColumns.erase(column) == 0)
                m_hiddenColumns.insert(column);
            fitColumns();
            saveColumns();
        });
        show->setCheckable(true);
        show->setChecked(!m_hiddenColumns.contains(column));
        show->setEnabled(listed.role != ColumnRole::Name);
    }
    menu.addAction(tr("Reset Columns"), this, [this] {
        m_draggedWidths.clear();
        m_hiddenColumns.clear();
        for (int column = 0; column < m_model.columnCount(); ++column) {
            if (m_model.columns()[column].isWide())
                m_hiddenColumns.insert(column);
        }
        std::ranges::fill(m_contentWidths, 0);
        fitColumns();
        saveColumns();
    });
}

void ObjectTable::fitColumns()
{
    const QScopedValueRollback fitting(m_isFitting, true);
    const int firstRow = std::max(0, rowAt(0));
    const int endRow = std::min(m_model.rowCount(), firstRow + 40);
    const QFontMetrics titleMetrics(Theme::font(Type::Chip));
    std::vector<int> flexible;
    std::vector<int> padded;
    std::vector<int> widths;
    int available = viewport()->width();
    // With one cluster its column says nothing, so it gives way before any text is cut.
    const int clusterColumn = m_model.columnOf(ColumnRole::Cluster);
    const bool clusterMayGiveWay = m_model.listing().sources.size() == 1 && !m_draggedWidths.contains(clusterColumn);

    for (int column = 0; column < m_model.columnCount(); ++column) {
        const views::ListColumn& listed = m_model.columns()[column];
        const bool isInHeadings = m_model.query().isTree && listed.role < ColumnRole::Name;
        const bool isLeftOut = isInHeadings || m_hiddenColumns.contains(column);
        if (isLeftOut || column != clusterColumn)
            setColumnHidden(column, isLeftOut);
        if (isLeftOut)
            continue;

        const int titleWidth =
            titleMetrics.horizontalAdvance(m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        int& content = m_contentWidths[column];
        content = std::max(content, titleWidth + (listed.isAction() ? -space::s + 2 : space::m));
        bool isRigid = listed.isAction() || listed.role == ColumnRole::Created;
        for (int row = firstRow; row < endRow; ++row) {
            const QModelIndex index = m_model.index(row, column);
            const views::Cell cell = cellAt(index);
            content = std::max(content, CellDelegate::contentWidth(cell) + indentOf(index));
            isRigid = isRigid || cell.look == views::Cell::Look::Chip || cell.look == views::Cell::Look::Age;
        }
        const auto dragged = m_draggedWidths.find(column);
        const int width = dragged != m_draggedWidths.end() ? dragged->second : content + 2 * space::s;
        if (!listed.isAction() && dragged == m_draggedWidths.end())
            padded.push_back(column);
        if (isRigid || dragged != m_draggedWidths.end()) {
            setColumnWidth(column, width);
            available -= width;
        } else {
            flexible.push_back(column);
            widths.push_back(width);
        }
    }

    if (!m_model.query().isTree && !m_hiddenColumns.contains(clusterColumn)) {
        const bool givesWay = clusterMayGiveWay && std::reduce(widths.begin(), widths.end()) > available;
        setColumnHidden(clusterColumn, givesWay);
        if (givesWay) {
            widths.erase(widths.begin());
            std::erase(flexible, clusterColumn);
            std::erase(padded, clusterColumn);
        }
    }
    shrinkWidest(widths, available, 3 * space::xl);
    const int spare = std::max(0, available - std::reduce(widths.begin(), widths.end()));
    for (std::size_t i = 0; i < flexible.size(); ++i)
        setColumnWidth(flexible[i], widths[i]);
    const int count = static_cast<int>(padded.size());
    for (int i = 0; i < count; ++i)
        setColumnWidth(padded[i], columnWidth(padded[i]) + spare / count + (i == 0 ? spare % count : 0));
}

/// Keeps the top row at the top while others come and go above it. One that has itself moved far is not followed.
void ObjectTable::keepPlace()
{
    const QModelIndex top = std::exchange(m_topRow, {});
    constexpr int farthest = 2000;
    if (top.isValid() && std::abs(top.row() - verticalScrollBar()->value()) < farthest) {
        updateGeometries();
        verticalScrollBar()->setValue(top.row());
    }
}

std::vector<int> ObjectTable::selectedObjectRows() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            if (!isHeading(row))
                rows.push_back(row);
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

bool ObjectTable::isHeading(int row) const
{
    return row >= 0 && !m_model.rowAt(row).object;
}

bool ObjectTable::isCollapsed(int row) const
{
    return m_model.query().collapsed.contains(m_model.rowAt(row).group());
}

int ObjectTable::indentOf(const QModelIndex& index) const
{
    if (!index.isValid() || !m_model.query().isTree || m_model.columns()[index.column()].role != ColumnRole::Name)
        return 0;
    return m_model.rowAt(index.row()).ns.isEmpty() ? treeStep : 2 * treeStep;
}

void ObjectTable::resizeEvent(QResizeEvent* event)
{
    TableView::resizeEvent(event);
    fitColumns();
}

void ObjectTable::paintEvent(QPaintEvent* event)
{
    TableView::paintEvent(event);
    QPainter painter(viewport());
    const int nameColumn = m_model.columnOf(ColumnRole::Name);
    for (int row = rowAt(0); row >= 0 && row < m_model.rowCount() && rowViewportPosition(row) < height(); ++row) {
        if (!isHeading(row))
            continue;
        const QModelIndex index = m_model.index(row, nameColumn);
        const QRect cell = visualRect(index);
        paintIcon(painter,
                  QRect(cell.left() + space::s + indentOf(index) - treeStep, cell.top(), space::l, cell.height()),
                  isCollapsed(row) ? "chevron-right" : "chevron-down", Theme::colours().mutedText, 14);
    }
}

void ObjectTable::mousePressEvent(QMouseEvent* event)
{
    TableView::mousePressEvent(event);
    if (const int row = rowAt(event->pos().y()); event->button() == Qt::LeftButton && isHeading(row))
        m_model.setCollapsed(row, !isCollapsed(row));
}

void ObjectTable::keyPressEvent(QKeyEvent* event)
{
    const int row = currentIndex().row();
    const int key = event->key();
    if (isHeading(row) && (key == Qt::Key_Left || key == Qt::Key_Right))
        m_model.setCollapsed(row, key == Qt::Key_Left);
    else if (isHeading(row) && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        m_model.setCollapsed(row, !isCollapsed(row));
    else
        TableView::keyPressEvent(event);
}

} // namespace claimboard::ui
