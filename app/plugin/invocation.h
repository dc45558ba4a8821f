#pragma once

#include "authoring/intake.h"
#include "cluster/remote/config/kubeconfig.h"
#include "cluster/remote/config/remoteoptions.h"
#include "cluster/sandbox/snapshotloader.h"
#include "cluster/usage/readings.h"
#include "plugin/commandline.h"
#include "plugin/terminal.h"

#include <memory>

namespace claimboard::cluster {
class Cluster;
}

namespace claimboard::app {

/// One run of the plugin: what was typed, where it prints, and the cluster that it asks. Its calls block.
class Invocation
{
    Q_DECLARE_TR_FUNCTIONS(Invocation)

public:
    explicit Invocation(CommandLine line);
    ~Invocation();
    Q_DISABLE_COPY_MOVE(Invocation)

    const CommandLine& line() const { return m_line; }
    const Terminal& terminal() const { return m_terminal; }
    bool printsJson() const { return m_line.value(Flag::Output) == u"json"; }

    /// Loads or lists the cluster, and prints its warnings.
    Result<api::SnapshotPtr> readCluster();
    /// The cluster for fetching whole objects, or in another mode with its snapshot too. It is read-only.
    Result<cluster::Cluster*> openCluster(cluster::RemoteOptions::Mode mode = cluster::RemoteOptions::Mode::Survey);
    /// Asks the cluster that is open, or the live one that has been read.
    Result<cluster::UsageAnswer> readUsage(const cluster::UsageQuery& query) const;
    /// The documents of every -f, in order.
    Result<std::vector<Document>> readFiles() const;
    /// For a command that needs manifests and has been given none.
    Error noManifestsError() const;
    /// The connection that readCluster() has made. Null for the demo, for files, and where --kube-version asks about
    /// another release than the server's.
    cluster::Cluster* liveCluster() const;
    /// Unset without liveCluster().
    api::ServedVersionsOf servedVersions() const;

    // Until the cluster has been read, these two do not know the context's namespace.
    /// That of -n, else that of the context, else none.
    Atom chosenNamespace() const;
    Atom defaultNamespace() const;

    /// The object that KIND/NAME or KIND/NAMESPACE/NAME means. Without a chosen namespace, a name that only one
    /// namespace has is found there.
    Result<api::ObjectRef> resolve(const QString& text, const api::Snapshot& snapshot) const;

private:
    bool isLive() const { return !m_line.has(Flag::Demo) && !m_line.has(Flag::Snapshot); }
    cluster::LoadOptions loadOptions() const;
    Result<> connect(cluster::RemoteOptions::Mode mode);
    Result<> startAndWait();

    CommandLine m_line;
    Terminal m_terminal;
    QString m_contextNamespace;
    bool m_isForOneQuestion = false;
    std::unique_ptr<cluster::Cluster> m_cluster;
    api::SnapshotPtr m_snapshot;
};

} // namespace claimboard::app
