#pragma once

#include "views/details/cardcontent.h"

#include <vector>

namespace claimboard::views {

/// A stretch of a partitioned device, from 0 to 1.
struct PartitionSpan {
    double start = 0;
    double width = 0;
    QString label;
    bool isHeld = true; ///< False for an instance that was made in advance and that nobody holds.

    bool operator==(const PartitionSpan&) const = default;
};

/// A row for each partitioned device. One column is to be drawn, and its cells say the same in words.
struct PartitionTable {
    static constexpr int drawnColumn = 1;

    struct Drawing {
        std::vector<PartitionSpan> spans;
        int slotCount = 0; ///< Into how many equal places the driver divides it, if it does.
    };

    CardContent content;
    std::vector<Drawing> drawings; ///< By row.
};

/// Of a node or a slice. Any thread may call it.
PartitionTable partitionTable(const api::Snapshot& snapshot, const api::Object& object);

} // namespace claimboard::views
