#pragma once

#include "cluster/cluster.h"
#include "cluster/logbuffer.h"
#include "cluster/logtime.h"

#include <QPointer>
#include <QTimer>

namespace claimboard::cluster {

/// Follows one container's log for as long as it lives, and holds its newest lines outside the snapshot.
///
/// After a break, and when the container starts again, it goes on from the last line that it has. It lives on the
/// cluster's thread.
class LogSubscription : public QObject
{
    Q_OBJECT

public:
    LogSubscription(Cluster& cluster, LogSource source, QObject* parent = nullptr);

    const LogBuffer& buffer() const { return m_buffer; }
    /// Empties the buffer, for an owner that keeps the lines itself.
    LogBuffer take() { return std::exchange(m_buffer, {}); }
    /// Why no lines come at present, while it keeps trying.
    const std::optional<Error>& interruption() const { return m_interruption; }
    /// Nothing while more may come. Then success if the log is complete, or else why it cannot be read.
    const std::optional<Result<>>& outcome() const { return m_outcome; }

signals:
    void linesArrived();
    /// The interruption or the outcome has changed.
    void stateChanged();

private:
    void request();
    void keep(LogBuffer later);
    LogBuffer withoutRepeats(LogBuffer later);
    void noteLastTime(const LogBuffer& later);
    void noteEnd(const Result<>& end);
    bool mayGoOn(const Result<>& end) const;
    void finish(Result<> outcome);

    QPointer<Cluster> m_cluster;
    LogSource m_source;
    LogBuffer m_buffer;
    LogTime m_lastTime{};
    std::size_t m_linesAtLastTime = 0;
    /// While a resumed stream repeats what is held: how many of the lines at m_lastTime are still to come.
    std::optional<std::size_t> m_repeatsLeft;
    LogTime m_repeatTime{};
    QTimer m_retry;
    std::chrono::milliseconds m_pause;
    std::optional<Error> m_interruption;
    std::optional<Result<>> m_outcome;
};

} // namespace claimboard::cluster
