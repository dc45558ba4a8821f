#pragma once

#include "cluster/cluster.h"

#include <QObject>

namespace claimboard::views {

/// What the user should know before objects are deleted.
struct DeletionImpact {
    QStringList warnings;
    QStringList affected; ///< A line for each object that holds or names one of them.
};

/// `objects` are of one kind.
DeletionImpact deletionImpact(const api::Snapshot& snapshot, const std::vector<api::ObjectPtr>& objects);

/// Deletes objects, a few at a time and each by its UID. The cluster owns it, and it deletes itself when it is done.
class Deletion : public QObject
{
    Q_OBJECT

public:
    /// Starts at once.
    Deletion(cluster::Cluster& cluster, std::vector<api::ObjectPtr> objects);

    /// Sends no more. finished() follows when those already sent have been answered.
    void cancel();

signals:
    void progressed(double fraction);
    /// Of those deleted, some may linger as Terminating. `failures` has a line for each object that was refused.
    void finished(int deletedCount, int lingeringCount, const QStringList& failures);

private:
    void sendNext();

    cluster::Cluster& m_cluster;
    std::vector<api::ObjectPtr> m_objects;
    std::size_t m_sent = 0;
    std::size_t m_answered = 0;
    int m_lingeringCount = 0;
    QStringList m_failures;
};

} // namespace claimboard::views
