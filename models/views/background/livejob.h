#pragma once

#include "cluster/cluster.h"
#include "views/background/latestjob.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

namespace claimboard::views {

/// Keeps the answer to one question current as a cluster changes. For the GUI thread.
///
/// The work runs on the thread pool, never twice at once, and always to its end. In between it rests for several times
/// as long as it took, or less where the answer would be two seconds old by then. Nothing runs while it is paused or
/// the cluster is quiet. It stops when the cluster is destroyed.
class LiveJob : public QObject
{
    Q_OBJECT

public:
    explicit LiveJob(QObject* parent = nullptr);

    /// Drops the question before, and answers this one at once, even while paused.
    /// `work(snapshot, stop_token)` must own all else that it reads. `done(answer)` runs on this thread.
    template <typename Work, typename Done>
    void follow(cluster::Cluster& cluster, Work work, Done done)
    {
        begin(cluster, [this, work = std::move(work), done = std::move(done)](const api::SnapshotPtr& snapshot) {
            m_job.run([work, snapshot](const std::stop_token& stop) { return work(snapshot, stop); },
                      [this, done](auto answer) {
                          rest();
                          done(std::move(answer));
                      });
        });
    }

    /// For an answer that changes as time passes: it is renewed now and then even while the cluster is quiet.
    void followClock();
    void stop();
    void setPaused(bool isPaused);
    /// Whether the last answer is to the present question and snapshot.
    bool isCurrent() const;

private:
    using Starter = std::function<void(const api::SnapshotPtr&)>;

    void begin(cluster::Cluster& cluster, Starter starter);
    void start();
    void startIfDue();
    void rest();

    LatestJob m_job;
    QPointer<cluster::Cluster> m_cluster;
    Starter m_starter;
    std::weak_ptr<const api::Snapshot> m_asked;
    QElapsedTimer m_clock;
    QTimer m_rest;
    bool m_isPaused = false;
};

} // namespace claimboard::views
