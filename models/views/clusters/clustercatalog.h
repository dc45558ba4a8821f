#pragma once

#include "cluster/remote/config/kubeconfigwatcher.h"
#include "cluster/sandbox/snapshotloader.h"

#include <QObject>

#include <vector>

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::views {

class ClusterSet;
class Settings;

/// A cluster that is open, or could be.
struct ClusterEntry {
    QString id;
    QString name;
    QString origin; ///< Its server or its files.
    bool isContext = false;
    std::optional<Error> error; ///< Why its context cannot be used.
};

/// Where clusters come from: the kubeconfig's contexts, the demo and files. It opens them into a ClusterSet, and is
/// the only part of the window that knows which implementation a cluster has. For the GUI thread.
class ClusterCatalog : public QObject
{
    Q_OBJECT

public:
    ClusterCatalog(Settings& settings, ClusterSet& clusters, const QString& kubeconfigFile = {},
                   QObject* parent = nullptr);

    Settings& settings() const { return m_settings; }
    ClusterSet& clusters() const { return m_clusters; }
    const cluster::Kubeconfig& kubeconfig() const { return m_kubeconfig.config(); }

    /// The contexts, the demo, and whatever else is open.
    std::vector<ClusterEntry> entries() const;
    /// The server that a context leads to now. Empty for any other cluster.
    QString serverOf(const QString& id) const;

    // Each of these also selects the cluster.
    /// An entry by its id. Null if there is none, or its context is broken.
    cluster::Cluster* open(const QString& id);
    cluster::Cluster* openDemo(const cluster::LoadOptions& options = {});
    cluster::Cluster* openFiles(const QStringList& paths, const cluster::LoadOptions& options = {});
    cluster::Cluster* openContext(const cluster::KubeContext& context);

    /// Opens what was open last time, or the demo where there is no context to offer, and remembers from now on.
    void restore();

    /// Ends a load or a sign-in that is under way.
    static void cancelStart(cluster::Cluster& cluster);

signals:
    void kubeconfigChanged();
    void loadProgressed(claimboard::cluster::Cluster* cluster, double fraction);

private:
    cluster::Cluster* adopt(cluster::Cluster* cluster);
    QStringList extraPath() const;
    void rememberOpenClusters();

    Settings& m_settings;
    ClusterSet& m_clusters;
    cluster::KubeconfigWatcher m_kubeconfig;
};

} // namespace claimboard::views
