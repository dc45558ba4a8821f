#pragma once

#include "views/clusters/clusterhealth.h"

#include <vector>

// How much of a kind a page shows, in the words that the user reads. Given a `watch`, the kind is taken from that in
// place of the cluster's snapshot.

namespace claimboard::views {

class KindWatch;

/// The worst of the clusters' states, where one that has yet to list `kind` counts as syncing.
Cell cacheChip(const std::vector<cluster::Cluster*>& clusters, api::GroupKind kind, const KindWatch* watch = nullptr);
/// Why the cluster's objects of a kind are missing, in whole or in part.
std::optional<Hint> coverageHint(const cluster::Cluster& cluster, api::GroupKind kind,
                                 const KindWatch* watch = nullptr);
/// Whether the cluster may yet list the kind without the user's doing anything.
bool isAwaiting(const cluster::Cluster& cluster, api::GroupKind kind, const KindWatch* watch = nullptr);

} // namespace claimboard::views
