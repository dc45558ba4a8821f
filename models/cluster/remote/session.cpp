#include "cluster/remote/session.h"

#include <QFileInfo>

namespace claimboard::cluster {

namespace {

QStringList visibleParts(const Status& status)
{
    QStringList parts{QString::number(static_cast<int>(status.state)), status.staleSince.toString(Qt::ISODateWithMs),
                      status.error ? status.error->toString() : QString(), status.signInPrompt};
    for (const auto& entry : status.kindErrors)
        parts.append(entry.second.toString());
    return parts + status.warnings;
}

} // namespace

Session::Session(KubeContext context, RemoteOptions options, Publisher publish)
    : m_options(std::move(options))
    , m_publish(std::move(publish))
    , m_api(std::move(context), m_options, [this] { noteChange(); })
    , m_discovery(m_api)
    , m_store([this] { noteChange(); })
    , m_publishedSnapshot(m_store.snapshot())
{
    const QString& explicitFile = m_api.context().explicitFile;
    if (m_options.watches() && (explicitFile.isEmpty() || QFileInfo(explicitFile).isFile())) {
        m_kubeconfig = std::make_unique<KubeconfigWatcher>(explicitFile, m_api.context().overrides);
        QObject::connect(m_kubeconfig.get(), &KubeconfigWatcher::changed, m_kubeconfig.get(), [this] {
            if (followKubeconfig())
                restart();
        });
        followKubeconfig();
    }
    restart();
    m_publishing = keepPublishing();
}

void Session::noteChange()
{
    m_isChanged = true;
    m_changed.notify();
}

bool Session::followKubeconfig()
{
    // A context that is gone or broken may be in the middle of an edit, so the last good one stays in use.
    const KubeContext& used = m_api.context();
    const Result<KubeContext> saved = m_kubeconfig->config().choose(used.name);
    if (!saved || (!used.error && saved->server == used.server && saved->user == used.user && saved->ns == used.ns))
        return false;
    disconnect();
    if (saved->server.url != used.server.url) {
        m_hasHeldData = false;
        m_store.clear();
        m_discovery.clear();
    }
    m_loss.reset();
    m_api.setContext(*saved);
    return true;
}

void Session::disconnect()
{
    m_connecting = {};
    m_connection.reset();
    noteChange();
}

void Session::restart()
{
    disconnect();
    m_connecting = keepConnected();
}

void Session::retry()
{
    const bool isWell = m_connection && !m_loss && m_publishedStatus.kindErrors.empty();
    if (isWell || m_api.credentials().isSigningIn())
        return;
    m_api.credentials().resume();
    m_loss.reset();
    restart();
}

void Session::setOptions(RemoteOptions options)
{
    m_options = std::move(options);
    m_api.credentials().resume();
    m_loss.reset();
    restart();
}

void Session::checkConnection()
{
    if (m_connection)
        m_connection->checkSoon();
    else if (m_options.watches())
        restart();
}

void Session::rediscoverSoon()
{
    if (m_connection)
        m_connection->rediscoverSoon();
}

Task<> Session::keepConnected()
{
    Backoff backoff(m_options.timings.firstRetry, m_options.timings.longestRetry);
    while (true) {
        const Clock::time_point began = Clock::now();
        m_connection.emplace(m_api, m_discovery, m_store, [this] { noteChange(); });
        m_loss = co_await m_connection->run();
        if (m_connection->hasDiscovered() && elapsedSince(began) > m_options.timings.longestRetry)
            backoff.reset();
        m_connection.reset();
        noteChange();
        if (!m_options.watches())
            co_return;
        co_await sleepFor(backoff.next());
    }
}

Task<Result<>> Session::ready()
{
    while (m_discovery.kinds().empty() && !m_loss && !(m_connection && m_connection->hasDiscovered()))
        co_await m_changed.wait();
    if (m_discovery.kinds().empty() && m_loss)
        co_return *m_loss;
    co_return Result<>();
}

std::set<Atom> Session::namespaces() const
{
    return m_connection ? m_connection->namespaces() : std::set<Atom>();
}

std::optional<Error> Session::misdirection() const
{
    const QString& server = m_api.context().server.url;
    if (m_firstServer.isEmpty() || server == m_firstServer)
        return std::nullopt;
    return Error{.category = Error::Category::ReadOnly,
                 .message = tr("The kubeconfig has changed, and this context now leads to %1.").arg(server),
                 .nextStep = tr("To make changes there, close the cluster and open it again.")};
}

void Session::acknowledge()
{
    m_awaitsAcknowledgement = false;
    m_changed.notify();
}

Task<> Session::keepPublishing()
{
    while (true) {
        while (!m_isChanged)
            co_await m_changed.wait();
        m_isChanged = false;
        {
            // Both are held until the receiver has let go of them, so that old objects are freed on this thread.
            const api::SnapshotPtr before = m_publishedSnapshot;
            const std::shared_ptr<const SessionUpdate> update = nextUpdate();
            if (!update->snapshot && !update->status && !update->servedKinds)
                continue;
            m_awaitsAcknowledgement = true;
            m_publish(update);
            while (m_awaitsAcknowledgement)
                co_await m_changed.wait();
        }
        if (m_options.watches())
            co_await sleepFor(m_options.timings.batch);
    }
}

std::shared_ptr<SessionUpdate> Session::nextUpdate()
{
    auto update = std::make_shared<SessionUpdate>();
    if (m_discovery.kinds() != m_publishedKinds)
        update->servedKinds = m_publishedKinds = m_discovery.kinds();
    if (api::SnapshotPtr snapshot = m_store.snapshot(); snapshot != m_publishedSnapshot) {
        update->changes = snapshot->changesSince(*m_publishedSnapshot);
        update->snapshot = m_publishedSnapshot = std::move(snapshot);
    }
    if (Status status = currentStatus(); visibleParts(status) != visibleParts(m_publishedStatus))
        update->status = m_publishedStatus = std::move(status);
    return update;
}

Status Session::currentStatus()
{
    Status status{.warnings = contextWarnings(), .signInPrompt = m_api.credentials().prompt()};
    describeKinds(status);
    const bool hasDiscovered = m_connection && m_connection->hasDiscovered();
    const bool isSyncing = !hasDiscovered || m_connection->isSyncing() || !status.signInPrompt.isEmpty();
    m_hasHeldData |= hasDiscovered && !isSyncing;
    if (hasDiscovered && m_firstServer.isEmpty())
        m_firstServer = m_api.context().server.url;
    if (!isSyncing || (hasDiscovered && !m_hasHeldData))
        m_loss.reset();
    if (!status.error)
        status.error = m_loss;

    // A watch that merely has to list again is syncing. After a lost connection it is stale until it has caught up.
    const bool wasStale = m_publishedStatus.state == Status::State::Stale;
    const bool isBehind = status.error || !hasDiscovered || !status.signInPrompt.isEmpty() || (wasStale && isSyncing);
    if (isBehind && m_hasHeldData && m_options.watches()) {
        status.state = Status::State::Stale;
        status.staleSince = wasStale ? m_publishedStatus.staleSince : currentUntil();
    } else if (status.error) {
        status.state = Status::State::Failed;
    } else {
        status.state = isSyncing ? Status::State::Syncing : Status::State::Live;
    }
    return status;
}

QDateTime Session::currentUntil() const
{
    QDateTime time = m_api.lastHeardAt();
    if (m_connection) {
        for (const auto& entry : m_connection->kinds())
            time = entry.second.currentUntil(time);
    }
    return time;
}

void Session::describeKinds(Status& status) const
{
    if (!m_connection || !m_connection->hasDiscovered()) {
        status.kindErrors = m_hasHeldData ? m_publishedStatus.kindErrors : status.kindErrors;
        return;
    }
    for (const auto& [kind, sync] : m_connection->kinds()) {
        status.warnings += sync.warnings();
        const std::optional<Error> shortfall = sync.shortfall();
        if (shortfall)
            status.kindErrors.emplace(kind, *shortfall);
        if (sync.isStale() && !status.error)
            status.error = shortfall;
    }
}

QStringList Session::contextWarnings() const
{
    const KubeServer& server = m_api.context().server;
    QStringList warnings = m_api.context().warnings;
    if (server.skipsVerification)
        warnings.append(tr("The server's certificate is not verified, because insecure-skip-tls-verify is set."));
    if (server.url.startsWith(u"http:") && m_api.context().user != KubeUser())
        warnings.append(tr("The server is reached without TLS, so no credentials are sent to it."));
    if (const std::optional<Error> moved = misdirection())
        warnings.append(moved->toString());
    return warnings;
}

} // namespace claimboard::cluster
