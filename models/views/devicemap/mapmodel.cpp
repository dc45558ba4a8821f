#include "views/devicemap/mapmodel.h"

#include <algorithm>

namespace claimboard::views {

namespace {

constexpr std::size_t membersPerPage = 100;

} // namespace

void MapModel::setRows(std::vector<MapRow> rows)
{
    m_rows = std::move(rows);
    show(unfolded());
}

void MapModel::setCellsPerLine(int count)
{
    if (count == m_cellsPerLine)
        return;
    if (count > m_cellsPerLine) {
        beginInsertColumns({}, m_cellsPerLine + 1, count);
        m_cellsPerLine = count;
        endInsertColumns();
    } else {
        beginRemoveColumns({}, count + 1, m_cellsPerLine);
        m_cellsPerLine = count;
        endRemoveColumns();
    }
    show(m_entries);
}

void MapModel::toggle(int line)
{
    const Entry& entry = *m_lines[line].entry;
    if (entry.isOpen)
        m_shownMembers.remove(entry.row.groupKey);
    else
        m_shownMembers[entry.row.groupKey] += membersPerPage;
    show(unfolded());
}

std::vector<MapModel::Entry> MapModel::unfolded() const
{
    std::vector<Entry> entries;
    for (const MapRow& row : m_rows) {
        const std::size_t shown = std::min(row.memberCount, m_shownMembers.value(row.groupKey));
        entries.push_back({.row = row, .isOpen = shown > 0});
        for (std::size_t index = 0; index < shown; ++index)
            entries.push_back({.row = row.member(index), .isMember = true});
        if (shown > 0 && shown < row.memberCount) {
            const QString rest = tr("%n more node(s)", nullptr, static_cast<int>(row.memberCount - shown));
            entries.push_back({.row = {.label = tr("Show more"), .text = rest, .groupKey = row.groupKey},
                               .isMember = true,
                               .showsMore = true});
        }
    }
    return entries;
}

void MapModel::show(std::vector<Entry> entries)
{
    std::vector<Line> lines;
    for (const Entry& entry : entries) {
        std::span<const MapCell> left = entry.row.cells;
        do {
            const std::size_t count = std::min<std::size_t>(left.size(), m_cellsPerLine);
            lines.push_back({&entry, left.first(count), left.size() == entry.row.cells.size(), count == left.size()});
            left = left.subspan(count);
        } while (!left.empty());
    }

    // Lines come and go at the end, so that the scroll position and the current cell stay where they are.
    const int before = rowCount();
    const auto after = static_cast<int>(lines.size());
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_entries = std::move(entries);
    m_lines = std::move(lines);
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    if (after > 0)
        emit dataChanged(index(0, 0), index(after - 1, m_cellsPerLine));
}

const MapCell* MapModel::cellAt(const QModelIndex& index) const
{
    if (index.column() < 1)
        return nullptr;
    const std::span<const MapCell> cells = m_lines[index.row()].cells;
    return index.column() <= std::ssize(cells) ? &cells[index.column() - 1] : nullptr;
}

int MapModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int MapModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_cellsPerLine + 1;
}

QVariant MapModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Entry& entry = *m_lines[index.row()].entry;
    const MapCell* cell = cellAt(index);
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole) {
        if (index.column() == 0)
            return entry.row.description();
        return cell ? cell->description() : QVariant();
    }
    if (role == Qt::AccessibleDescriptionRole && cell)
        return entry.row.label;
    if (role == Qt::AccessibleDescriptionRole && entry.row.isGroup())
        return entry.isOpen ? tr("Open group") : tr("Closed group");
    return {};
}

} // namespace claimboard::views
