#include "ui/widgets/cardtable.h"

#include "ui/widgets/celldelegate.h"
#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>

#include <algorithm>
#include <numeric>

namespace claimboard::ui {

namespace {

/// Rows past these neither widen a column nor wrap, which keeps a table of thousands cheap.
constexpr int measuredRows = 200;

} // namespace

class CardTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_columnCount; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const views::CellRow& row = rows[index.row()];
        return index.column() < std::ssize(row) ? row[index.column()].data(role) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    void replace(std::vector<views::CellRow> newRows)
    {
        int columns = static_cast<int>(titles.size());
        for (const views::CellRow& row : newRows)
            columns = std::max(columns, static_cast<int>(row.size()));
        const int before = rowCount();
        const int after = static_cast<int>(newRows.size());

        if (columns != m_columnCount) {
            beginResetModel();
            m_columnCount = columns;
            rows = std::move(newRows);
            endResetModel();
        } else if (after > before) {
            beginInsertRows({}, before, after - 1);
            rows = std::move(newRows);
            endInsertRows();
        } else if (after < before) {
            beginRemoveRows({}, after, before - 1);
            rows = std::move(newRows);
            endRemoveRows();
        } else {
            rows = std::move(newRows);
        }
        if (after > 0 && columns > 0)
            emit dataChanged(index(0, 0), index(after - 1, columns - 1));
    }

    QStringList titles;
    std::vector<views::CellRow> rows;

private:
    int m_columnCount = 0;
};

CardTable::CardTable(const QString& accessibleName, const QStringList& titles, QWidget* parent)
    : TableView(accessibleName, parent)
    , m_model(new Model(this))
{
    setModel(m_model);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setProperty(Style::flushProperty, true);
    setTitles(titles);
    connect(this, &TableView::cellActivated, this, [this](const QModelIndex& index) {
        if (const views::Cell cell = cellAt(index); cell.target && cell.look == views::Cell::Look::Link)
            emit linkActivated(*cell.target);
    });
}

void CardTable::setTitles(const QStringList& titles)
{
    horizontalHeader()->setHidden(titles.isEmpty());
    if (std::exchange(m_model->titles, titles) == titles)
        return;
    m_model->replace(m_model->rows);
    horizontalHeader()->viewport()->update();
    measureColumns();
}

void CardTable::setRows(std::vector<views::CellRow> rows)
{
    if (rows == m_model->rows)
        return;
    const bool isMeasuredAlready = std::ssize(rows) >= measuredRows && m_model->rowCount() >= measuredRows &&
                                   std::equal(rows.begin(), rows.begin() + measuredRows, m_model->rows.begin());
    const int columns = m_model->columnCount();
    m_model->replace(std::move(rows));
    if (!isMeasuredAlready || columns != m_model->columnCount() || m_maximumRows >= measuredRows)
        measureColumns();
}

const std::vector<views::CellRow>& CardTable::rows() const
{
    return m_model->rows;
}

void CardTable::setMaximumRows(int count)
{
    m_maximumRows = count;
    fitColumns();
}

void CardTable::setStretchColumn(int column)
{
    if (std::exchange(m_stretchColumn, column) != column)
        fitColumns();
}

int CardTable::indentOf(const QModelIndex& index) const
{
    // The first column lines up with the card's heading.
    return index.column() == 0 ? -space::s : 0;
}

void CardTable::measureColumns()
{
    const QFontMetrics titleMetrics(Theme::font(Type::Chip));
    m_naturalWidths.assign(m_model->columnCount(), 0);
    for (int column = 0; column < m_model->columnCount(); ++column) {
        int width = titleMetrics.horizontalAdvance(m_model->titles.value(column));
        for (int row = 0; row < std::min(m_model->rowCount(), measuredRows); ++row)
            width = std::max(width, CellDelegate::contentWidth(cellAt(m_model->index(row, column))));
        m_naturalWidths[column] = m_givenWidths.value(column, width + 2 * space::s + 2);
    }
    fitColumns();
}

void CardTable::fitColumns()
{
    std::vector<int> widths = m_naturalWidths;
    const int count = static_cast<int>(widths.size());
    shrinkWidest(widths, viewport()->width(), 2 * space::xl);
    const int spare = std::max(0, viewport()->width() - std::reduce(widths.begin(), widths.end()));
    for (int column = 0; column < count; ++column) {
        const int evenShare = spare / count + (column == 0 ? spare % count : 0);
        setColumnWidth(column, widths[column] + (m_stretchColumn < 0         ? evenShare
                                                 : column == m_stretchColumn ? spare
                                                                             : 0));
    }
    for (int row = 0; row < std::min(m_model->rowCount(), measuredRows); ++row) {
        int height = 0;
        for (int column = 0; column < count; ++column) {
            // Unwrapped, only a button is higher than the other cells.
            const QModelIndex index = m_model->index(row, column);
            if (wordWrap() || column == 0 || cellAt(index).look == views::Cell::Look::Button)
                height = std::max(height, sizeHintForIndex(index).height());
        }
        setRowHeight(row, height);
    }
    setVerticalScrollBarPolicy(m_model->rowCount() > m_maximumRows ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    updateGeometry();
}

QSize CardTable::sizeHint() const
{
    int height = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
    for (int row = 0; row < std::min(m_model->rowCount(), m_maximumRows); ++row)
        height += rowHeight(row);
    return {minimumSizeHint().width(), height};
}

QSize CardTable::minimumSizeHint() const
{
    return {8 * space::xl, 0};
}

void CardTable::resizeEvent(QResizeEvent* event)
{
    TableView::resizeEvent(event);
    fitColumns();
}

} // namespace claimboard::ui
