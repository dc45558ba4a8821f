#include "views/logs/logfeed.h"

#include "api/ownership.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::views {

std::vector<const api::Pod*> podsWithLogs(const api::Snapshot& snapshot, const api::ObjectRef& subject)
{
    if (subject.kind != api::kind::Pod)
        return api::podsOf(subject, snapshot);
    const auto* pod = snapshot.find<api::Pod>(subject.ns, subject.name);
    return pod ? std::vector{pod} : std::vector<const api::Pod*>();
}

QStringList containersOf(const std::vector<const api::Pod*>& pods)
{
    QStringList names;
    QStringList helpers;
    for (const api::Pod* pod : pods) {
        for (const api::Container& container : pod->spec.containers)
            (container.role == api::Container::Role::Main ? names : helpers).append(toQString(container.name));
    }
    names += helpers;
    names.removeDuplicates();
    return names;
}

std::string firstContainerOf(const std::vector<const api::Pod*>& pods)
{
    Atom first(containersOf(pods).value(0).toStdString());
    for (const api::Pod* pod : pods) {
        const auto crashing = std::ranges::find(pod->waits, Atom("CrashLoopBackOff"), &api::ContainerWait::reason);
        if (crashing != pod->waits.end())
            first = crashing->container;
    }
    const bool isInAll = std::ranges::all_of(pods, [&](const api::Pod* pod) {
        return std::ranges::count(pod->spec.containers, first, &api::Container::name) > 0;
    });
    return isInAll ? first.string() : std::string();
}

LogFeed::LogFeed(cluster::Cluster& cluster, LogQuery query, QObject* parent)
    : QObject(parent)
    , m_cluster(cluster)
    , m_query(std::move(query))
{
    for (QTimer* timer : {&m_pace, &m_podsPace}) {
        timer->setSingleShot(true);
        timer->setInterval(std::chrono::milliseconds(150));
    }
    connect(&m_pace, &QTimer::timeout, this, &LogFeed::collect);
    connect(&m_podsPace, &QTimer::timeout, this, &LogFeed::followPods);
    connect(&cluster, &cluster::Cluster::snapshotChanged, this, [this] {
        if (!m_podsPace.isActive())
            m_podsPace.start();
    });
    connect(&cluster, &QObject::destroyed, &m_podsPace, &QTimer::stop);
    followPods();
}

std::vector<LogFeed::StreamKey> LogFeed::wantedStreams() const
{
    const api::SnapshotPtr snapshot = m_cluster.snapshot();
    std::vector<const api::Pod*> pods = podsWithLogs(*snapshot, m_query.subject);
    // Where there are too many, those that run are shown.
    std::ranges::stable_sort(pods, {}, &api::Pod::isFinished);
    std::vector<StreamKey> wanted;
    for (const api::Pod* pod : pods) {
        if (!pod->isBound() || (!m_query.pod.empty() && pod->name != m_query.pod))
            continue;
        for (const api::Container& container : pod->spec.containers) {
            if (m_query.container.empty() || container.name == std::string_view(m_query.container))
                wanted.emplace_back(pod->name, pod->uid.string(), container.name.string());
        }
    }
    // A pod may be readable although it cannot be listed.
    if (pods.empty() && m_query.subject.kind == api::kind::Pod && snapshot->mayLack(api::kind::Pod))
        wanted.emplace_back(m_query.subject.name, std::string(), m_query.container);
    return wanted;
}

void LogFeed::followPods()
{
    std::vector<StreamKey> wanted = wantedStreams();
    if (std::exchange(m_wantedCount, wanted.size()) != wanted.size())
        collectSoon();
    std::erase_if(m_streams, [&](const auto& entry) {
        const bool isGone = std::ranges::find(wanted, entry.first) == wanted.end();
        if (isGone)
            m_lastWords.push_back({entry.second.origin, entry.second.subscription->take()});
        return isGone;
    });

    for (const StreamKey& key : wanted) {
        if (m_streams.size() == mostStreams || m_streams.contains(key))
            continue;
        const auto& [pod, uid, container] = key;
        QStringList origin;
        if (m_query.subject.kind != api::kind::Pod && m_query.pod.empty())
            origin.append(toQString(pod));
        if (m_query.container.empty() && !container.empty())
            origin.append(toQString(container));
        auto subscription = std::make_unique<cluster::LogSubscription>(
            m_cluster, cluster::LogSource{m_query.subject.ns, pod, container, m_query.isPrevious,
                                          LogLines::mostLines / std::min(wanted.size(), mostStreams)});
        connect(subscription.get(), &cluster::LogSubscription::linesArrived, this, &LogFeed::collectSoon);
        connect(subscription.get(), &cluster::LogSubscription::stateChanged, this, &LogFeed::collectSoon);
        m_streams.emplace(key, Stream{origin.join(u'/'), std::move(subscription)});
    }
}

void LogFeed::collectSoon()
{
    if (!m_pace.isActive())
        m_pace.start();
}

void LogFeed::collect()
{
    // Meanwhile the lines wait in their subscriptions, which drop the oldest.
    if (m_job.isBusy())
        return collectSoon();
    const auto batches = std::make_shared<std::vector<LogBatch>>(std::exchange(m_lastWords, {}));
    for (const auto& [key, stream] : m_streams) {
        if (!stream.subscription->buffer().lines().empty())
            batches->push_back({stream.origin, stream.subscription->take()});
    }
    m_job.run(
        [batches, before = m_lines](const std::stop_token& /*stop*/) {
            LogLines merged = before;
            for (const LogBatch& batch : *batches)
                merged.merge(batch);
            return merged;
        },
        [this](LogLines merged) {
            m_lines = std::move(merged);
            emit changed();
        });
}

QStringList LogFeed::troubles() const
{
    QStringList sentences;
    if (m_wantedCount > mostStreams)
        sentences.append(tr("This shows %1 of %2 logs. Choose a pod or a container to see another.")
                             .arg(mostStreams)
                             .arg(m_wantedCount));
    for (const auto& [key, stream] : m_streams) {
        const std::optional<Result<>>& outcome = stream.subscription->outcome();
        if (outcome && !*outcome)
            sentences.append(outcome->error().toString());
        else if (const std::optional<Error>& interruption = stream.subscription->interruption())
            sentences.append(tr("Waiting for the log to go on: %1").arg(interruption->message));
    }
    sentences.removeDuplicates();
    return sentences;
}

} // namespace claimboard::views

#include "moc_logfeed.cpp"
