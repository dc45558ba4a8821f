#pragma once

#include "cluster/cluster.h"

#include <deque>

namespace claimboard::views {

/// Sends independent writes one after another, and goes on after a refusal.
/// It starts at once, belongs to the cluster, and deletes itself when it is done.
class WriteBatch : public QObject
{
    Q_OBJECT

public:
    /// `writes` is not empty.
    WriteBatch(cluster::Cluster& cluster, const std::vector<cluster::Write>& writes);

    /// Sends no more. finished() follows when the write that is under way has been answered.
    void cancel() { m_waiting.clear(); }

signals:
    void progressed(double fraction);
    /// `failures` has a line for each write that was refused.
    void finished(int writtenCount, const QStringList& failures);

private:
    void sendFirst();

    cluster::Cluster& m_cluster;
    std::deque<cluster::Write> m_waiting;
    int m_writtenCount = 0;
    QStringList m_failures;
};

} // namespace claimboard::views
