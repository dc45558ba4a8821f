#pragma once

#include "api/resource/digest.h"
#include "api/snapshot.h"
#include "scheduler/sorts.h"

#include <QCache>

#include <algorithm>
#include <memory>
#include <vector>

namespace claimboard::engine {

/// The nodes or pools of a snapshot, which it keeps alive so that equal addresses mean equal contents.
template <typename Row>
struct Rows {
    api::SnapshotPtr snapshot;
    std::vector<const Row*> rows;
};

template <typename Row>
using RowsPtr = std::shared_ptr<const Rows<Row>>;

/// Keeps the columns that were last asked for, and works them out again only for the rows that have changed.
template <typename Row>
class ColumnCache
{
public:
    /// `aspect` stands for `compute`, with all that it reads beside the row.
    template <typename Compute>
    Column get(const RowsPtr<Row>& wanted, api::Digest aspect, Compute compute)
    {
        return upToDate(wanted, aspect, compute).values;
    }

    template <typename Compute>
    SortsPtr sorts(const RowsPtr<Row>& wanted, api::Digest aspect, Compute compute)
    {
        Entry& entry = upToDate(wanted, aspect, compute);
        if (!entry.sorts)
            entry.sorts = std::make_shared<const Sorts>(entry.values);
        return entry.sorts;
    }

private:
    struct Entry {
        RowsPtr<Row> rows;
        Column values;
        SortsPtr sorts; ///< Null until they are asked for, and again once a value has changed.
    };

    template <typename Compute>
    Entry& upToDate(const RowsPtr<Row>& wanted, api::Digest aspect, Compute compute)
    {
        Entry* entry = m_entries.object(aspect.value());
        if (!entry) {
            entry = new Entry;
            m_entries.insert(aspect.value(), entry);
        }
        if (entry->rows == wanted)
            return *entry;
        const std::vector<const Row*>& rows = wanted->rows;
        if (!entry->rows || entry->values.size() != rows.size()) {
            *entry = {.values = Column(rows.size())};
            std::ranges::transform(rows, entry->values.begin(), [&](const Row* row) { return compute(*row); });
        } else {
            const std::vector<const Row*>& before = entry->rows->rows;
            for (auto row = rows.begin(), old = before.begin();; ++row, ++old) {
                std::tie(row, old) = std::mismatch(row, rows.end(), old);
                if (row == rows.end())
                    break;
                const std::uint64_t value = compute(**row);
                if (std::exchange(entry->values[row - rows.begin()], value) != value)
                    entry->sorts.reset();
            }
        }
        entry->rows = wanted;
        return *entry;
    }

    static constexpr qsizetype mostColumns = 64;

    QCache<quint64, Entry> m_entries{mostColumns};
};

} // namespace claimboard::engine
