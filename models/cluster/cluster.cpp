#include "cluster/cluster.h"

#include "cluster/secrets.h"

#include <QPointer>
#include <QThreadPool>
#include <qapplicationstatic.h>

#include <algorithm>

namespace claimboard::cluster {

// Apart from the global pool, so that old snapshots do not pile up behind long questions.
Q_APPLICATION_STATIC(QThreadPool, freeingPool)

namespace {

/// The last holder of an old snapshot frees all that has changed since, which would stall the GUI thread.
api::SnapshotPtr freedInBackground(api::SnapshotPtr snapshot)
{
    const api::Snapshot* shared = snapshot.get();
    return {shared, [owner = std::move(snapshot)](const api::Snapshot*) mutable {
                const QCoreApplication* application = QCoreApplication::instance();
                if (application && application->thread() == QThread::currentThread())
                    freeingPool->start([last = std::move(owner)]() mutable { last.reset(); });
                owner.reset();
            }};
}

} // namespace

Write Write::evictionOf(const api::Object& pod)
{
    return {.verb = Verb::Delete, .target = pod.ref(), .uid = pod.uid.string(), .subresource = "eviction"};
}

Cluster::Cluster(QString id, QString name, QObject* parent)
    : QObject(parent)
    , m_id(std::move(id))
    , m_name(std::move(name))
{
    api::SnapshotBuilder builder;
    for (const api::ApiKind& kind : api::apiKinds())
        builder.setCoverage(kind.name, api::Coverage::Pending);
    m_snapshot = builder.build();
}

const ServedKind* Cluster::served(api::GroupKind kind) const
{
    const auto found = m_servedKinds.find(kind);
    return found != m_servedKinds.end() ? &found->second : nullptr;
}

bool Cluster::servesGroup(std::string_view group) const
{
    return std::ranges::any_of(m_servedKinds,
                               [&](const auto& entry) { return api::groupOf(entry.second.apiVersion) == group; });
}

void Cluster::setPrometheus(const QString& address)
{
    if (std::exchange(m_prometheus, address) != address)
        emit prometheusChanged();
}

void Cluster::setReadOnly(bool isReadOnly)
{
    if (std::exchange(m_isReadOnly, isReadOnly) != isReadOnly)
        emit readOnlyChanged();
}

void Cluster::readUsage(const UsageQuery& /*query*/, QObject* context, Callback<UsageAnswer> done)
{
    reply(context, std::move(done),
          Error{.category = Error::Category::NotServed,
                .message = tr("A snapshot has no metrics."),
                .nextStep = tr("Open the live cluster to see what its GPUs do.")});
}

void Cluster::write(Write write, QObject* context, Callback<Written> done)
{
    if (m_isReadOnly && !write.isDryRun) {
        reply(context, std::move(done),
              Error{.category = Error::Category::ReadOnly,
                    .message = tr("%1 is read-only, so nothing was sent.").arg(m_name),
                    .nextStep = tr("Allow changes to it under System Settings, Clusters.")});
        return;
    }
    if (isSecret(write.body)) {
        done = [secret = write.body, tell = std::move(done)](Result<Written> written) {
            if (!written)
                return tell(withoutSecretValues(written.error(), secret));
            for (QString& warning : written->warnings)
                warning = withoutSecretValues(warning, secret);
            tell(std::move(written));
        };
    }
    performWrite(std::move(write), context, std::move(done));
}

void Cluster::watchKind(api::GroupKind /*kind*/, WatchForm /*form*/, QObject* context, const WatchConsumer& consume)
{
    const auto pass = [this, consume] { consume({snapshot()}); };
    connect(this, &Cluster::snapshotChanged, context, pass);
    deliver(context, pass);
}

void Cluster::streamLog(const LogSource& /*source*/, QObject* context, const LogConsumer& /*consume*/,
                        Callback<void> done)
{
    reply(context, std::move(done),
          Error{.category = Error::Category::NotServed,
                .message = tr("%1 has no logs, because no container runs in it.").arg(m_name),
                .nextStep = tr("Open a live cluster to read logs.")});
}

void Cluster::publish(api::SnapshotPtr snapshot)
{
    const std::vector<api::ObjectChange> changes = snapshot->changesSince(*m_snapshot);
    publish(std::move(snapshot), changes);
}

void Cluster::publish(api::SnapshotPtr snapshot, const std::vector<api::ObjectChange>& changes)
{
    const api::SnapshotPtr before = std::exchange(m_snapshot, freedInBackground(std::move(snapshot)));
    emit snapshotChanged(changes);
}

void Cluster::setStatus(Status status)
{
    m_status = std::move(status);
    emit statusChanged();
}

void Cluster::setServedKinds(const std::vector<ServedKind>& kinds)
{
    std::map<api::GroupKind, ServedKind> byName;
    for (const ServedKind& kind : kinds)
        byName.emplace(kind.kind, kind);
    if (byName == m_servedKinds)
        return;
    m_servedKinds = std::move(byName);
    emit servedKindsChanged();
}

void Cluster::deliver(QObject* context, std::function<void()> call)
{
    const auto callIfAlive = [receiver = QPointer(context), call = std::move(call)] {
        if (receiver)
            call();
    };
    QMetaObject::invokeMethod(this, callIfAlive, Qt::QueuedConnection);
}

} // namespace claimboard::cluster

#include "moc_cluster.cpp"
