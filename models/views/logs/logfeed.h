#pragma once

#include "cluster/logsubscription.h"
#include "views/background/latestjob.h"
#include "views/logs/loglines.h"

#include <QStringList>

#include <map>

namespace claimboard::views {

/// Which logs to show.
struct LogQuery {
    api::ObjectRef subject; ///< A pod or a workload.
    std::string pod;        ///< One of the workload's pods. Empty for all.
    std::string container;  ///< Empty for all.
    bool isPrevious = false;
};

/// The pod, or the pods of the workload.
std::vector<const api::Pod*> podsWithLogs(const api::Snapshot& snapshot, const api::ObjectRef& subject);
/// The names of their containers, the main ones first.
QStringList containersOf(const std::vector<const api::Pod*>& pods);
/// The one to show first: one that keeps crashing, else the first. Empty where the pods differ, so that none is left
/// out.
std::string firstContainerOf(const std::vector<const api::Pod*>& pods);

/// Follows the logs of a pod, or of a workload's pods as they come and go. For the GUI thread.
class LogFeed : public QObject
{
    Q_OBJECT

public:
    static constexpr std::size_t mostStreams = 20;

    LogFeed(cluster::Cluster& cluster, LogQuery query, QObject* parent = nullptr);

    const LogLines& lines() const { return m_lines; }
    /// A sentence for each reason why lines are missing or late.
    QStringList troubles() const;
    bool hasStreams() const { return !m_streams.empty(); }

signals:
    /// The lines or the troubles have changed. At most a few times a second.
    void changed();

private:
    struct Stream {
        QString origin;
        std::unique_ptr<cluster::LogSubscription> subscription;
    };
    /// A pod's name and UID, and a container.
    using StreamKey = std::tuple<std::string, std::string, std::string>;

    std::vector<StreamKey> wantedStreams() const;
    void followPods();
    void collectSoon();
    void collect();

    cluster::Cluster& m_cluster;
    LogQuery m_query;
    std::map<StreamKey, Stream> m_streams;
    std::size_t m_wantedCount = 0;
    std::vector<LogBatch> m_lastWords; ///< Of the pods that have gone since the last collect().
    LogLines m_lines;
    QTimer m_pace;
    QTimer m_podsPace;
    LatestJob m_job{PoolFor::Lists};
};

} // namespace claimboard::views
