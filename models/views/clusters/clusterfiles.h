#pragma once

#include "cluster/cluster.h"

namespace claimboard::views {

/// The paths from which the cluster with this id is read. None for a context or the demo.
QStringList filesOf(const QString& id);
/// Whether the cluster was read from files, so that no server keeps it current.
bool isFromFiles(const cluster::Cluster& cluster);

} // namespace claimboard::views
