#pragma once

#include "api/snapshot.h"
#include "base/result.h"
#include "cluster/cluster.h"
#include "simulation/change.h"

#include <QStringList>

#include <vector>

// Scenarios on disk.

namespace claimboard::views {

// Any thread may call these.
Result<std::vector<engine::Step>> openScenarios(const QStringList& paths, const api::Snapshot& snapshot);
Result<> saveScenario(const QString& path, const std::vector<engine::Step>& steps);

/// Gives the pods and workloads that a fix took from the cluster their manifests, so that the steps can be saved.
/// These hold only what a snapshot may hold. `done` runs at once if there are none.
void fetchManifests(cluster::Cluster& cluster, std::vector<engine::Step> steps, QObject* context,
                    std::function<void(const std::vector<engine::Step>&)> done);

} // namespace claimboard::views
