#pragma once

#include "diagnosis/waitinglist.h"
#include "views/details/cardcontent.h"

#include <stop_token>
#include <vector>

namespace claimboard::views {

/// What the Queue page shows.
struct QueueCards {
    CardContent waiting;              ///< Without a title where nothing waits.
    std::vector<CardContent> reasons; ///< One for each of its rows.
    CardContent quotas;               ///< Without a title where Kueue does not run.
    QString caveat;
};

/// For any thread.
QueueCards queueCards(const api::SnapshotPtr& snapshot, const std::stop_token& stop = {});

} // namespace claimboard::views
