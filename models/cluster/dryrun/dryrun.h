#pragma once

#include "cluster/cluster.h"
#include "simulation/change.h"

#include <functional>
#include <vector>

namespace claimboard::cluster {

/// Whether the cluster has a server, and the changes a manifest to put to it.
bool canDryRun(const Cluster& cluster, const std::vector<engine::Change>& changes);

/// Sends each submitted manifest, and one pod of each template, as a dry run. Nothing is stored, so a read-only cluster
/// is asked too. Secrets are neither sent nor read.
///
/// `done` gets the changes with the answers in Submit::dryRuns, and in Submit::warnings what the server could not
/// judge. It runs later, on this thread, unless `context` or the cluster is destroyed first, which ends the requests.
void dryRun(Cluster& cluster, std::vector<engine::Change> changes, QObject* context,
            std::function<void(std::vector<engine::Change>)> done);

} // namespace claimboard::cluster
