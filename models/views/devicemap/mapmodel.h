#pragma once

#include "views/devicemap/maprow.h"

#include <QAbstractTableModel>
#include <QHash>

#include <vector>

namespace claimboard::views {

/// The rows of a device map as a table, which gives it keyboard navigation and a voice in screen readers.
///
/// Column 0 is the row in words, and each further one a cell. A row with more cells than a line has room for goes on in
/// the next lines. An open group is followed by its members, a page at a time.
class MapModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    struct Entry {
        MapRow row;
        bool isMember = false;
        bool isOpen = false;
        bool showsMore = false; ///< It stands for the members of an open group that are not shown yet.
    };
    struct Line {
        const Entry* entry = nullptr;
        std::span<const MapCell> cells;
        bool isFirst = true;
        bool isLast = true;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setRows(std::vector<MapRow> rows);
    void setCellsPerLine(int count);
    /// Opens or closes a group, or shows more of it.
    void toggle(int line);

    const std::vector<MapRow>& rows() const { return m_rows; }
    /// The rows, with the members of open groups among them.
    const std::vector<Entry>& entries() const { return m_entries; }
    const Line& line(int row) const { return m_lines[row]; }
    /// Null in column 0 and past the line's end.
    const MapCell* cellAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<Entry> unfolded() const;
    void show(std::vector<Entry> entries);

    std::vector<MapRow> m_rows;
    std::vector<Entry> m_entries;
    std::vector<Line> m_lines;
    QHash<QString, std::size_t> m_shownMembers;
    int m_cellsPerLine = 8;
};

} // namespace claimboard::views
