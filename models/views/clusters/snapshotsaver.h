#pragma once

#include "base/atomicfile.h"
#include "cluster/cluster.h"

namespace claimboard::views {

/// Writes a cluster to a file, as JSON if its name ends so and else as YAML. The file appears whole or not at all.
///
/// It starts at once, belongs to the cluster, and deletes itself when it is done. Deleting it earlier cancels.
class SnapshotSaver : public QObject
{
    Q_OBJECT

public:
    SnapshotSaver(cluster::Cluster& cluster, const QString& path);

signals:
    void saved();
    void failed(const claimboard::Error& error);

private:
    void finish(const Result<>& exported);

    AtomicFile m_file;
};

} // namespace claimboard::views
