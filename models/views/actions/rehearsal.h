#pragma once

#include "views/actions/action.h"
#include "views/whatif/outcome.h"

#include <set>

namespace claimboard::views {

/// What the engine says of an action, worded for its confirmation. Its cells lead nowhere.
struct Rehearsal {
    bool isPossible = true; ///< False where the object has gone, or is in no state for the action any more.
    Tone tone = Tone::Neutral;
    QString headline;
    QString detail;
    QStringList warnings;
    std::vector<CardContent> cards;
    /// The UIDs of the evicted pods that have emptyDir data or no controller, to which the user must agree separately.
    std::set<std::string> podsLosingWork;
};

/// `manifest` is the target, whole. Any thread may call it.
Rehearsal rehearseAction(const api::SnapshotPtr& snapshot, const Action& action, const Value& manifest,
                         InventoryCache& inventories, const std::stop_token& stop = {}, engine::Scoring scoring = {});

} // namespace claimboard::views
