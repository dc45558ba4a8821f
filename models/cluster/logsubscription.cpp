#include "cluster/logsubscription.h"

namespace claimboard::cluster {

LogSubscription::LogSubscription(Cluster& cluster, const LogSource& source, QObject* parent)
    : QObject(parent)
{
    const LogConsumer keep = [this](LogBuffer later) {
        m_buffer.append(std::move(later));
        emit linesArrived();
    };
    cluster.streamLog(source, this, keep, [this](Result<> outcome) { end(std::move(outcome)); });
    connect(&cluster, &QObject::destroyed, this,
            [this] { end(Error{.category = Error::Category::Cancelled, .message = tr("The cluster was closed.")}); });
}

void LogSubscription::end(Result<> outcome)
{
    if (m_outcome)
        return;
    m_outcome = std::move(outcome);
    emit ended();
}

} // namespace claimboard::cluster

#include "moc_logsubscription.cpp"
