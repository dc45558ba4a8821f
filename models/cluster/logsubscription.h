#pragma once

#include "cluster/cluster.h"
#include "cluster/logbuffer.h"

namespace claimboard::cluster {

/// Follows one container's log for as long as it lives, and holds its newest lines outside the snapshot.
///
/// It lives on the cluster's thread. It does not reconnect: after a failure, make a new one.
class LogSubscription : public QObject
{
    Q_OBJECT

public:
    LogSubscription(Cluster& cluster, const LogSource& source, QObject* parent = nullptr);

    const LogBuffer& buffer() const { return m_buffer; }
    /// Nothing while the log is being followed. Then success if the server ended it, or else why it broke off.
    const std::optional<Result<>>& outcome() const { return m_outcome; }

signals:
    void linesArrived();
    void ended();

private:
    void end(Result<> outcome);

    LogBuffer m_buffer;
    std::optional<Result<>> m_outcome;
};

} // namespace claimboard::cluster
