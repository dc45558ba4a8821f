#pragma once

#include "cluster/cluster.h"
#include "cluster/sandbox/snapshotloader.h"

#include <QThreadPool>
#include <QTimer>

#include <memory>
#include <stop_token>

namespace claimboard::cluster {

class SandboxServer;

/// A cluster in memory, from files or the demo. It never reaches a server, and never changes the files.
///
/// What it loads stays as it was saved. What is written to it afterwards is checked as an API server would, and acted
/// on as controllers, a scheduler and kubelets would. All of that happens in order on a thread of its own.
class Sandbox : public Cluster
{
    Q_OBJECT

public:
    /// Neither loads anything before start(). The parent, or else the caller, owns the result.
    static Sandbox* demo(QObject* parent = nullptr);
    static Sandbox* fromFiles(const QStringList& paths, QObject* parent = nullptr);
    ~Sandbox() override;

    /// The release and default namespace that start() will load with.
    void setLoadOptions(const LoadOptions& options) { m_options = options; }
    /// Ends a load that is under way, which leaves the state Failed with Category::Cancelled.
    void cancelLoading();

    void start() override;
    void fetch(const api::ObjectRef& ref, QObject* context, Callback<Value> done) override;
    void fetchEvents(const api::ObjectRef& subject, QObject* context, Callback<std::vector<api::Event>> done) override;
    void fetchAll(api::GroupKind kind, QObject* context, std::function<void(std::vector<Value>)> consume,
                  Callback<void> done) override;
    void watchKind(api::GroupKind kind, WatchForm form, QObject* context, const WatchConsumer& consume) override;
    void fetchOpenApi(const std::string& apiVersion, QObject* context,
                      Callback<std::shared_ptr<const Value>> done) override;
    void checkAccess(const std::string& verb, api::GroupKind kind, Atom ns, QObject* context,
                     Callback<bool> done) override;
    /// The demo makes its usage and its logs up.
    void readUsage(const UsageQuery& query, QObject* context, Callback<UsageAnswer> done) override;
    void streamLog(const LogSource& source, QObject* context, const LogConsumer& consume, Callback<void> done) override;

signals:
    /// From 0 to 1, while files are read.
    void loadProgressed(double fraction);

protected:
    void performWrite(Write write, QObject* context, Callback<Written> done) override;

private:
    using Loader = std::function<Result<LoadedSnapshot>(const LoadOptions&)>;

    Sandbox(QString id, QString name, Loader loader, QObject* parent);

    // These run on the worker.
    void load(const LoadOptions& options);
    void announceChanges();
    void runOnOwnThread(std::function<void()> call);

    /// Runs `work` on the worker, and hands its result to `done` once any change has been published.
    template <typename T>
    void ask(QObject* context, Callback<T> done, std::function<Result<T>(SandboxServer&)> work);
    void fetchPage(api::GroupKind kind, const api::ObjectKey& after, QObject* context,
                   const std::function<void(std::vector<Value>)>& consume, const Callback<void>& done);

    Loader m_loader;
    LoadOptions m_options;
    std::stop_source m_stop;
    bool m_isStarted = false;
    QTimer m_wakeTimer;                      ///< For evictions that a toleration has put off.
    std::unique_ptr<SandboxServer> m_server; ///< Only the worker touches it. Null until loaded.
    QThreadPool m_worker;
};

} // namespace claimboard::cluster
