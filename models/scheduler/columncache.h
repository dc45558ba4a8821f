#pragma once

#include "api/resource/digest.h"
#include "api/snapshot.h"

#include <QCache>

#include <memory>
#include <vector>

namespace claimboard::engine {

/// A number for each node, or each pool.
using Column = std::vector<std::uint64_t>;

/// The nodes or pools of a snapshot, which it keeps alive so that equal addresses mean equal contents.
template <typename Row>
struct Rows {
    api::SnapshotPtr snapshot;
    std::vector<const Row*> rows;
};

/// Keeps the columns that were last asked for, and works them out again only for the rows that have changed.
template <typename Row>
class ColumnCache
{
public:
    /// `aspect` stands for `compute`, with all that it reads beside the row.
    template <typename Compute>
    Column get(const std::shared_ptr<const Rows<Row>>& wanted, api::Digest aspect, Compute compute)
    {
        Entry* entry = m_entries.object(aspect.value());
        if (!entry) {
            entry = new Entry;
            m_entries.insert(aspect.value(), entry);
        }
        if (entry->rows == wanted)
            return entry->values;
        const std::vector<const Row*>& rows = wanted->rows;
        const bool isComparable = entry->rows && entry->values.size() == rows.size();
        entry->values.resize(rows.size());
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (!isComparable || entry->rows->rows[index] != rows[index])
                entry->values[index] = compute(*rows[index]);
        }
        entry->rows = wanted;
        return entry->values;
    }

private:
    struct Entry {
        std::shared_ptr<const Rows<Row>> rows;
        Column values;
    };

    static constexpr qsizetype mostColumns = 64;

    QCache<quint64, Entry> m_entries{mostColumns};
};

} // namespace claimboard::engine
