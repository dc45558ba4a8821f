#include "views/background/writebatch.h"

#include "base/text.h"

namespace claimboard::views {

WriteBatch::WriteBatch(cluster::Cluster& cluster, const std::vector<cluster::Write>& writes)
    : QObject(&cluster)
    , m_cluster(cluster)
    , m_waiting(writes.begin(), writes.end())
{
    sendFirst();
}

void WriteBatch::sendFirst()
{
    cluster::Write write = std::move(m_waiting.front());
    m_waiting.pop_front();
    const QString name = toQString(write.target.key().toString());
    m_cluster.write(std::move(write), this, [this, name](const Result<cluster::Written>& written) {
        if (written)
            ++m_writtenCount;
        else
            m_failures.append(tr("%1: %2").arg(name, written.error().toString()));

        if (m_waiting.empty()) {
            emit finished(m_writtenCount, m_failures);
            deleteLater();
        } else {
            const auto answered = static_cast<double>(m_writtenCount + m_failures.size());
            emit progressed(answered / (answered + static_cast<double>(m_waiting.size())));
            sendFirst();
        }
    });
}

} // namespace claimboard::views
