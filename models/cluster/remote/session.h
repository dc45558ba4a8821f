#pragma once

#include "cluster/remote/config/kubeconfigwatcher.h"
#include "cluster/remote/watch/connection.h"

namespace claimboard::cluster {

/// What has changed since the last update. The parts travel together, so that a status never arrives before its data.
struct SessionUpdate {
    std::optional<std::vector<ServedKind>> servedKinds;
    api::SnapshotPtr snapshot;
    std::vector<api::ObjectChange> changes;
    std::optional<Status> status;
};

/// All that a RemoteCluster does on its own thread: one Connection after another, and updates in batches.
class Session
{
    Q_DECLARE_TR_FUNCTIONS(Session)

public:
    using Publisher = std::function<void(std::shared_ptr<const SessionUpdate>)>;

    /// No further update is published before acknowledge(), so changes merge while the receiver is busy.
    Session(KubeContext context, RemoteOptions options, Publisher publish);

    void acknowledge();
    /// If anything is failing, tries again at once and lets a failed sign-in plugin run again.
    void retry();
    void checkConnection();
    void hurry(api::GroupKind kind) { m_store.hurry(kind); }
    void setOptions(RemoteOptions options);

    /// Waits until the server's kinds are known, or the attempt to learn them has failed.
    Task<Result<>> ready();
    void rediscoverSoon();

    ApiClient& api() { return m_api; }
    const Discovery& discovery() const { return m_discovery; }
    std::set<Atom> namespaces() const;
    /// Set once the context leads to another server than the one that the user has seen, and may have begun to edit.
    std::optional<Error> misdirection() const;

private:
    Task<> keepConnected();
    Task<> keepPublishing();
    void restart();
    void disconnect();
    /// Whether the context has changed, which ends the connection.
    bool followKubeconfig();
    void noteChange();
    std::shared_ptr<SessionUpdate> nextUpdate();
    Status currentStatus();
    /// When all of the data was last known to be up to date.
    QDateTime currentUntil() const;
    void describeKinds(Status& status) const;
    QStringList contextWarnings() const;

    RemoteOptions m_options;
    Publisher m_publish;
    Condition m_changed;
    bool m_isChanged = true;
    bool m_awaitsAcknowledgement = false;
    ApiClient m_api;
    Discovery m_discovery;
    Store m_store;
    std::unique_ptr<KubeconfigWatcher> m_kubeconfig;
    std::optional<Connection> m_connection;
    std::optional<Error> m_loss; ///< Of the last connection, until a later one has caught up.
    bool m_hasHeldData = false;
    QString m_firstServer; ///< The first that answered.

    std::vector<ServedKind> m_publishedKinds;
    api::SnapshotPtr m_publishedSnapshot;
    Status m_publishedStatus;

    // Last, so that they are cancelled before what they use is destroyed.
    Task<> m_connecting;
    Task<> m_publishing;
};

} // namespace claimboard::cluster
