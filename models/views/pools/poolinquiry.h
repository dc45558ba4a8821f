#pragma once

#include "cluster/cluster.h"

#include <QElapsedTimer>

#include <chrono>

namespace claimboard::views {

/// Asks a cluster for its own count of a driver's pools, through a ResourcePoolStatusRequest that it then deletes.
/// Where it may not create one, it reads the newest that others have left.
///
/// It starts at once, belongs to the cluster so that it can clean up after any page, and deletes itself when it is
/// done.
class PoolInquiry : public QObject
{
    Q_OBJECT

public:
    struct Answer {
        Value status;
        api::Time time = 0;
    };

    static constexpr std::chrono::seconds defaultPatience{20};

    PoolInquiry(cluster::Cluster& cluster, Atom driver, std::chrono::milliseconds patience = defaultPatience);

signals:
    void finished(const claimboard::Result<claimboard::views::PoolInquiry::Answer>& answer);

private:
    void examine(const Value& request);
    void poll();
    void readLeftovers(const Error& refusal);
    void finish(const Result<Answer>& answer);

    cluster::Cluster& m_cluster;
    Atom m_driver;
    std::chrono::milliseconds m_patience;
    QElapsedTimer m_clock;
    api::ObjectRef m_request{api::kind::ResourcePoolStatusRequest};
    std::string m_uid;
    std::optional<Answer> m_leftover;
};

} // namespace claimboard::views
