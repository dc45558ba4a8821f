#pragma once

#include "cluster/usage/usage.h"
#include "views/background/livejob.h"
#include "views/overview/attention.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

#include <memory>
#include <set>

namespace claimboard::views {

/// The present usage of one cluster, which all its pages share. It asks the source only while one of them wants it.
/// For the GUI thread.
class UsageStore : public QObject
{
    Q_OBJECT

public:
    using IdlePods = std::shared_ptr<const std::set<api::ObjectKey>>;

    /// The cluster's own, which is made on first use.
    static UsageStore& of(cluster::Cluster& cluster);

    /// A user that is destroyed wants it no longer.
    void setWanted(QObject* user, bool isWanted);
    void refresh();

    /// Null until the source has answered or failed. After a failure it has the readings from before, which grow old.
    const cluster::UsagePtr& usage() const { return m_joined.usage; }
    const std::vector<Concern>& concerns() const { return m_joined.concerns; }
    /// The pods of the owners that have long been idle. The pointer changes only with them.
    const IdlePods& idlePods() const { return m_joined.idlePods; }
    const cluster::UsageSource& source() const { return m_source; }
    const std::optional<Error>& error() const { return m_error; }
    const QStringList& warnings() const { return m_warnings; }
    /// Counts the source's answers and failures, so that a page knows when to ask its own questions again.
    int round() const { return m_joined.round; }

signals:
    void changed();

private:
    struct Joined {
        cluster::UsagePtr usage;
        std::vector<Concern> concerns;
        IdlePods idlePods;
        int round = 0;
    };

    explicit UsageStore(cluster::Cluster& cluster);

    void askIfDue();
    void take(Result<cluster::UsageAnswer> answer);
    void join();

    cluster::Cluster& m_cluster;
    QSet<QObject*> m_users;
    std::unique_ptr<QObject> m_request; ///< Set while the source is being asked.
    QElapsedTimer m_clock;
    QTimer m_rest;
    cluster::UsageSource m_source;
    std::optional<Error> m_error;
    QStringList m_warnings;
    std::shared_ptr<const std::vector<cluster::Reading>> m_readings = std::make_shared<std::vector<cluster::Reading>>();
    int m_round = 0;
    Joined m_joined;
    LiveJob m_job;
};

/// Exporters know only the present, so what they said the last time shows how long a device has been quiet, and
/// whether its XID code is new.
void carryOver(const std::vector<cluster::Reading>& earlier, std::vector<cluster::Reading>& readings);

} // namespace claimboard::views
