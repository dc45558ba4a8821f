#pragma once

#include "cluster/cluster.h"
#include "views/cells/cell.h"

#include <optional>

// How far what a page shows can be trusted, in the words that the user reads.

namespace claimboard::views {

struct Hint {
    Tone tone = Tone::Neutral;
    QString headline;
    QString detail;
    QString remedy;             ///< The text of a button that starts the cluster again, if that may help.
    bool remedyCancels = false; ///< The button ends a sign-in instead.

    bool operator==(const Hint&) const = default;
};

/// Syncing, Live, Snapshot, Stale with its age, or Failed.
Cell statusChip(const cluster::Cluster& cluster);
Cell syncingChip();
/// Whether it is stale or has failed.
bool isCutOff(const cluster::Cluster& cluster);

/// The cause and the next step, for a cluster that is stale, has failed, or waits for the user to sign in.
std::optional<Hint> connectionHint(const cluster::Cluster& cluster);

/// A sentence that says why the cluster's data may be out of date, or nothing while it is live.
QString stalenessOf(const cluster::Cluster& cluster);

} // namespace claimboard::views
