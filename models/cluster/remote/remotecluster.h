#pragma once

#include "cluster/cluster.h"
#include "cluster/remote/config/kubeconfig.h"
#include "cluster/remote/config/remoteoptions.h"

#include <memory>

namespace claimboard::cluster {

/// A real cluster, reached through one kubeconfig context. Its id is "context:NAME".
///
/// Nothing is contacted or run before start(). From then on it follows changes to its context in the kubeconfig, and
/// recovers by itself from all but a failed sign-in: that leaves an Unauthorized error in the status, and waits for
/// start(). Where the application has loaded a QNetworkInformation backend, a network change is checked at once.
///
/// The work is done by a Session on a thread that this object owns.
class RemoteCluster : public Cluster
{
    Q_OBJECT

public:
    explicit RemoteCluster(KubeContext context, RemoteOptions options = {}, QObject* parent = nullptr);
    ~RemoteCluster() override;

    static QString idOf(const QString& contextName);

    /// Each connects afresh if the cluster has been started.
    void setNamespaces(const QStringList& namespaces);
    void setExtraPath(const QStringList& folders);
    /// Ends a sign-in plugin that is running, as if it had failed.
    void cancelSignIn();
    /// Asks at once whether the server is still there, or tries again at once if it was not. It runs no failed plugin.
    void checkConnection();

    void start() override;
    void hurry(api::GroupKind kind) override;
    void fetch(const api::ObjectRef& ref, QObject* context, Callback<Value> done) override;
    void fetchEvents(const api::ObjectRef& subject, QObject* context, Callback<std::vector<api::Event>> done) override;
    /// The objects come without managedFields. A user with a few namespaces gets those.
    void fetchAll(api::GroupKind kind, QObject* context, std::function<void(std::vector<Value>)> consume,
                  Callback<void> done) override;
    void watchKind(api::GroupKind kind, WatchForm form, QObject* context, const WatchConsumer& consume) override;
    void fetchOpenApi(const std::string& apiVersion, QObject* context,
                      Callback<std::shared_ptr<const Value>> done) override;
    void checkAccess(const std::string& verb, api::GroupKind kind, Atom ns, QObject* context,
                     Callback<bool> done) override;
    void readUsage(const UsageQuery& query, QObject* context, Callback<UsageAnswer> done) override;
    void streamLog(const LogSource& source, QObject* context, const LogConsumer& consume, Callback<void> done) override;

protected:
    void performWrite(Write write, QObject* context, Callback<Written> done) override;

private:
    class Link;
    std::unique_ptr<Link> m_link;
};

} // namespace claimboard::cluster
