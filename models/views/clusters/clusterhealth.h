#pragma once

#include "cluster/cluster.h"
#include "views/cells/cell.h"

#include <optional>

// How far what a page shows can be trusted, in the words that the user reads. Given a `watch`, the kind is
// taken from that in place of the cluster's snapshot.

namespace claimboard::views {

class KindWatch;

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
/// The worst of the clusters' states, where one that has yet to list `kind` counts as syncing.
Cell cacheChip(const std::vector<cluster::Cluster*>& clusters, api::GroupKind kind, const KindWatch* watch = nullptr);

/// The cause and the next step, for a cluster that is stale, has failed, or waits for the user to sign in.
std::optional<Hint> connectionHint(const cluster::Cluster& cluster);
/// Why the cluster's objects of a kind are missing, in whole or in part.
std::optional<Hint> coverageHint(const cluster::Cluster& cluster, api::GroupKind kind,
                                 const KindWatch* watch = nullptr);
/// Whether the cluster may yet list the kind without the user's doing anything.
bool isAwaiting(const cluster::Cluster& cluster, api::GroupKind kind, const KindWatch* watch = nullptr);

/// A sentence that says why the cluster's data may be out of date, or nothing while it is live.
QString stalenessOf(const cluster::Cluster& cluster);

} // namespace claimboard::views
