#include "cluster/remote/remotecluster.h"

#include "cluster/remote/kindwatch.h"
#include "cluster/remote/metrics/usagereader.h"
#include "cluster/remote/podlog.h"
#include "cluster/remote/reads.h"
#include "cluster/remote/writer.h"

#include <QNetworkInformation>
#include <QPointer>
#include <QThread>

namespace claimboard::cluster {

/// Passes calls between the cluster's thread and the session's. A caller's callbacks stay on the cluster's thread.
class RemoteCluster::Link
{
public:
    template <typename T>
    using Work = std::function<Task<Result<T>>(Session&)>;
    template <typename Part>
    using StreamWork = std::function<Task<Result<>>(Session&, std::function<Task<>(Part)>)>;

    /// What becomes of a request whose context is destroyed.
    enum class Orphan { Cancel, Finish };

    Link(RemoteCluster& cluster, KubeContext context, RemoteOptions options)
        : m_cluster(cluster)
        , m_context(std::move(context))
        , m_options(std::move(options))
    {
        m_thread.setObjectName(QStringLiteral("cluster"));
        m_sessionEnd.moveToThread(&m_thread);
    }

    ~Link()
    {
        toSession([this](Session&) {
            m_running.clear();
            m_session.reset();
            m_thread.quit();
        });
        m_thread.wait();
    }

    bool isStarted() const { return m_thread.isRunning(); }
    OpenApiCache& openApiCache() { return m_openApi; }

    void start()
    {
        const Session::Publisher publish = [this](std::shared_ptr<const SessionUpdate> update) {
            toCluster([this, update = std::move(update)]() mutable { receive(std::move(update)); });
        };
        QMetaObject::invokeMethod(
            &m_sessionEnd,
            [this, publish, context = m_context, options = m_options] { m_session.emplace(context, options, publish); },
            Qt::QueuedConnection);
        m_thread.start();
    }

    void change(QStringList RemoteOptions::*option, const QStringList& value)
    {
        if (std::exchange(m_options.*option, value) != value)
            toSession([options = m_options](Session& session) { session.setOptions(options); });
    }

    void toSession(std::function<void(Session&)> call)
    {
        if (!isStarted())
            return;
        const auto callIfOpen = [this, call = std::move(call)] {
            if (m_session)
                call(*m_session);
        };
        QMetaObject::invokeMethod(&m_sessionEnd, callIfOpen, Qt::QueuedConnection);
    }

    /// Does the work on the session's thread and brings its result back.
    template <typename T>
    void request(QObject* context, Callback<T> done, std::type_identity_t<Work<T>> work, Orphan orphan = Orphan::Cancel)
    {
        begin<T>(++m_lastRequestId, context, std::move(done), {}, std::move(work), orphan);
    }

    /// The same for work that delivers parts before its result.
    template <typename Part>
    void stream(QObject* context, std::function<void(Part)> consume, Callback<void> done,
                std::type_identity_t<StreamWork<Part>> work)
    {
        const RequestId id = ++m_lastRequestId;
        const auto workWithParts = [this, id, work = std::move(work)](Session& session) {
            return work(session,
                        [this, id](Part part) { return passPart(id, std::make_shared<Part>(std::move(part))); });
        };
        begin<void>(id, context, std::move(done), std::make_shared<std::function<void(Part)>>(std::move(consume)),
                    workWithParts, Orphan::Cancel);
    }

private:
    using RequestId = std::uint64_t;

    /// A request as the cluster's thread holds it. The callbacks' types are known to whoever delivers to them.
    struct Request {
        std::shared_ptr<void> done;
        std::shared_ptr<void> consume;
        QMetaObject::Connection contextWatch;
    };

    template <typename T>
    void begin(RequestId id, QObject* context, Callback<T> done, std::shared_ptr<void> consume, Work<T> work,
               Orphan orphan)
    {
        if (!isStarted()) {
            m_cluster.reply(context, std::move(done),
                            Error{.category = Error::Category::Unreachable,
                                  .message = tr("%1 is not connected.").arg(m_cluster.name())});
            return;
        }
        const auto abandon = [this, id, orphan] {
            if (orphan == Orphan::Cancel)
                toSession([this, id](Session&) { forget(id); });
            take(id);
        };
        m_requests[id] = {std::make_shared<Callback<T>>(std::move(done)), std::move(consume),
                          QObject::connect(context, &QObject::destroyed, &m_clusterEnd, abandon)};
        toSession([this, id, work = std::move(work)](Session& session) { m_running[id] = answer(id, work(session)); });
    }

    /// Empty if the request's context has been destroyed.
    Request take(RequestId id)
    {
        auto found = m_requests.extract(id);
        if (!found)
            return {};
        QObject::disconnect(found.mapped().contextWatch);
        return std::move(found.mapped());
    }

    /// Drops a request's task, which cancels it if it is still running.
    void forget(RequestId id)
    {
        m_running.erase(id);
        m_takenParts.erase(id);
    }

    void toCluster(std::function<void()> call)
    {
        QMetaObject::invokeMethod(&m_clusterEnd, std::move(call), Qt::QueuedConnection);
    }

    template <typename T>
    Task<> answer(RequestId id, Task<Result<T>> work)
    {
        Result<T> result = co_await work;
        toCluster([this, id, result = std::move(result)]() mutable {
            toSession([this, id](Session&) { forget(id); });
            if (const Request request = take(id); request.done)
                (*std::static_pointer_cast<Callback<T>>(request.done))(std::move(result));
        });
    }

    /// Ends once the caller has taken the part, so that parts cannot pile up.
    template <typename Part>
    Task<> passPart(RequestId id, std::shared_ptr<Part> part)
    {
        toCluster([this, id, part] {
            const auto found = m_requests.find(id);
            if (found == m_requests.end())
                return;
            // The consumer may destroy its context, or the cluster.
            const QPointer<QObject> alive(&m_clusterEnd);
            const auto consume = std::static_pointer_cast<std::function<void(Part)>>(found->second.consume);
            (*consume)(std::move(*part));
            if (!alive || !m_requests.contains(id))
                return;
            toSession([this, id](Session&) {
                m_takenParts.insert(id);
                m_partTaken.notify();
            });
        });
        while (m_takenParts.erase(id) == 0)
            co_await m_partTaken.wait();
    }

    void receive(std::shared_ptr<const SessionUpdate> update)
    {
        // A slot that is connected to one of these signals may destroy the cluster.
        const QPointer<RemoteCluster> cluster(&m_cluster);
        const bool isRecovery = update->status && update->status->state == Status::State::Live;
        if (update->status && !isRecovery)
            cluster->setStatus(*update->status);
        if (cluster && update->servedKinds)
            cluster->setServedKinds(*update->servedKinds);
        if (cluster && update->snapshot)
            cluster->publish(update->snapshot, update->changes);
        if (cluster && isRecovery)
            cluster->setStatus(*update->status);
        update.reset();
        if (cluster)
            toSession([](Session& session) { session.acknowledge(); });
    }

    RemoteCluster& m_cluster;
    KubeContext m_context;
    RemoteOptions m_options;
    std::map<RequestId, Request> m_requests;
    RequestId m_lastRequestId = 0;
    QObject m_clusterEnd; ///< After the requests, so that no context is heard of while they are destroyed.
    QThread m_thread;

    // These belong to the session's thread.
    QObject m_sessionEnd;
    OpenApiCache m_openApi;
    std::set<RequestId> m_takenParts;
    Condition m_partTaken;
    std::optional<Session> m_session;
    std::map<RequestId, Task<>> m_running;
};

RemoteCluster::RemoteCluster(KubeContext context, RemoteOptions options, QObject* parent)
    : Cluster(idOf(context.name), context.name, parent)
    , m_link(std::make_unique<Link>(*this, std::move(context), std::move(options)))
{
}

RemoteCluster::~RemoteCluster() = default;

QString RemoteCluster::idOf(const QString& contextName)
{
    return QStringLiteral("context:") + contextName;
}

void RemoteCluster::start()
{
    if (m_link->isStarted()) {
        m_link->toSession([](Session& session) { session.retry(); });
        return;
    }
    m_link->start();
    if (const QNetworkInformation* network = QNetworkInformation::instance()) {
        connect(network, &QNetworkInformation::reachabilityChanged, this, &RemoteCluster::checkConnection);
        connect(network, &QNetworkInformation::transportMediumChanged, this, &RemoteCluster::checkConnection);
    }
}

void RemoteCluster::hurry(api::GroupKind kind)
{
    m_link->toSession([kind](Session& session) { session.hurry(kind); });
}

void RemoteCluster::checkConnection()
{
    m_link->toSession([](Session& session) { session.checkConnection(); });
}

void RemoteCluster::setNamespaces(const QStringList& namespaces)
{
    m_link->change(&RemoteOptions::namespaces, namespaces);
}

void RemoteCluster::setExtraPath(const QStringList& folders)
{
    m_link->change(&RemoteOptions::extraPath, folders);
}

void RemoteCluster::cancelSignIn()
{
    m_link->toSession([](Session& session) { session.api().credentials().cancel(); });
}

void RemoteCluster::fetch(const api::ObjectRef& ref, QObject* context, Callback<Value> done)
{
    m_link->request(context, std::move(done), [ref](Session& session) { return readObject(session, ref); });
}

void RemoteCluster::fetchEvents(const api::ObjectRef& subject, QObject* context, Callback<std::vector<api::Event>> done)
{
    m_link->request(context, std::move(done), [subject](Session& session) { return readEvents(session, subject); });
}

void RemoteCluster::fetchAll(api::GroupKind kind, QObject* context, std::function<void(std::vector<Value>)> consume,
                             Callback<void> done)
{
    m_link->stream(context, std::move(consume), std::move(done),
                   [kind](Session& session, auto pass) { return readAll(session, kind, std::move(pass)); });
}

void RemoteCluster::watchKind(api::GroupKind kind, WatchForm form, QObject* context, const WatchConsumer& consume)
{
    const auto reportEnd = [kind, consume](const Result<>& end) {
        api::SnapshotBuilder nothing;
        const bool isUnserved = end.error().category == Error::Category::NotServed;
        nothing.setCoverage(kind, isUnserved ? api::Coverage::NotServed : api::Coverage::Pending);
        consume({.snapshot = nothing.build(), .error = end.error()});
    };
    m_link->stream(context, consume, reportEnd, [kind, form](Session& session, auto pass) {
        return followKind(session, kind, form, std::move(pass));
    });
}

void RemoteCluster::fetchOpenApi(const std::string& apiVersion, QObject* context,
                                 Callback<std::shared_ptr<const Value>> done)
{
    m_link->request(context, std::move(done), [link = m_link.get(), apiVersion](Session& session) {
        return readOpenApi(session, link->openApiCache(), apiVersion);
    });
}

void RemoteCluster::checkAccess(const std::string& verb, api::GroupKind kind, Atom ns, QObject* context,
                                Callback<bool> done)
{
    m_link->request(context, std::move(done),
                    [verb, kind, ns](Session& session) { return reviewAccess(session, verb, kind, ns); });
}

void RemoteCluster::streamLog(const LogSource& source, QObject* context, const LogConsumer& consume,
                              Callback<void> done)
{
    m_link->stream(context, consume, std::move(done),
                   [source](Session& session, auto pass) { return followLog(session, source, std::move(pass)); });
}

void RemoteCluster::readUsage(const UsageQuery& query, QObject* context, Callback<UsageAnswer> done)
{
    m_link->request(context, std::move(done), [query, known = snapshot()](Session& session) {
        return readUsageThrough(session.api(), known, query);
    });
}

void RemoteCluster::performWrite(Write write, QObject* context, Callback<Written> done)
{
    // The user has asked for the change, and leaving the page must not make it a matter of chance.
    const Link::Orphan orphan = write.isDryRun ? Link::Orphan::Cancel : Link::Orphan::Finish;
    m_link->request(
        context, std::move(done), [write = std::move(write)](Session& session) { return writeOnce(session, write); },
        orphan);
}

} // namespace claimboard::cluster
