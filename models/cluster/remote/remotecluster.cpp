#include "cluster/remote/remotecluster.h"

#include "cluster/remote/reads.h"
#include "cluster/remote/writer.h"

#include <QNetworkInformation>
#include <QPointer>
#include <QThread>

namespace claimboard::cluster {

/// The two ends of the way between the cluster's thread and its session's. A caller's callbacks never leave the first.
class RemoteCluster::Link
{
public:
    template <typename T>
    using Work = std::function<Task<Result<T>>(Session&)>;
    using PageCallback = std::function<void(std::vector<Value>)>;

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
    void request(QObject* context, Callback<T> done, std::type_identity_t<Work<T>> work, PageCallback onPage = {})
    {
        if (!isStarted()) {
            m_cluster.reply(context, std::move(done),
                            Error{.category = Error::Category::Unreachable,
                                  .message = tr("%1 is not connected.").arg(m_cluster.name())});
            return;
        }
        const RequestId id = nextRequestId();
        m_requests[id] = {context, std::make_shared<Callback<T>>(std::move(done)), std::move(onPage)};
        toSession([this, id, work = std::move(work)](Session& session) { session.adopt(answer(id, work(session))); });
        ++m_requestCount;
    }

    using RequestId = std::uint64_t;
    RequestId nextRequestId() const { return m_requestCount; }

    /// Ends once the caller has taken the page, so that pages cannot pile up.
    Task<bool> passPage(RequestId id, std::vector<Value> page)
    {
        toCluster([this, id, page = std::make_shared<std::vector<Value>>(std::move(page))] {
            const QPointer<RemoteCluster> alive(&m_cluster);
            const Request request = m_requests.at(id);
            if (request.context)
                request.onPage(std::move(*page));
            if (!alive)
                return;
            toSession([this, id, wantsMore = !request.context.isNull()](Session&) {
                m_takenPages[id] = wantsMore;
                m_pageTaken.notify();
            });
        });
        while (!m_takenPages.contains(id))
            co_await m_pageTaken.wait();
        co_return m_takenPages.extract(id).mapped();
    }

private:
    struct Request {
        QPointer<QObject> context;
        std::shared_ptr<void> done;
        PageCallback onPage;
    };

    void toCluster(std::function<void()> call)
    {
        QMetaObject::invokeMethod(&m_cluster, std::move(call), Qt::QueuedConnection);
    }

    template <typename T>
    Task<> answer(RequestId id, Task<Result<T>> work)
    {
        Result<T> result = co_await work;
        toCluster([this, id, result = std::move(result)]() mutable {
            const Request request = std::move(m_requests.extract(id).mapped());
            if (request.context)
                (*std::static_pointer_cast<Callback<T>>(request.done))(std::move(result));
        });
    }

    void receive(std::shared_ptr<const SessionUpdate> update)
    {
        // Whoever hears of a change may close the cluster.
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
    RequestId m_requestCount = 0;
    QThread m_thread;

    // These belong to the session's thread.
    QObject m_sessionEnd;
    OpenApiCache m_openApi;
    std::map<RequestId, bool> m_takenPages;
    Condition m_pageTaken;
    std::optional<Session> m_session;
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

void RemoteCluster::hurry(Atom kind)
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

void RemoteCluster::fetchAll(Atom kind, QObject* context, std::function<void(std::vector<Value>)> consume,
                             Callback<void> done)
{
    const PageConsumer pass = [link = m_link.get(), id = m_link->nextRequestId()](std::vector<Value> page) {
        return link->passPage(id, std::move(page));
    };
    m_link->request(
        context, std::move(done), [kind, pass](Session& session) { return readAll(session, kind, pass); },
        std::move(consume));
}

void RemoteCluster::fetchOpenApi(const std::string& apiVersion, QObject* context,
                                 Callback<std::shared_ptr<const Value>> done)
{
    m_link->request(context, std::move(done), [link = m_link.get(), apiVersion](Session& session) {
        return readOpenApi(session, link->openApiCache(), apiVersion);
    });
}

void RemoteCluster::checkAccess(const std::string& verb, Atom kind, Atom ns, QObject* context, Callback<bool> done)
{
    m_link->request(context, std::move(done),
                    [verb, kind, ns](Session& session) { return reviewAccess(session, verb, kind, ns); });
}

void RemoteCluster::performWrite(Write write, QObject* context, Callback<Written> done)
{
    m_link->request(context, std::move(done),
                    [write = std::move(write)](Session& session) { return writeOnce(session, write); });
}

} // namespace claimboard::cluster
