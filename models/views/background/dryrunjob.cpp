#include "views/background/dryrunjob.h"

#include "cluster/dryrun/dryrun.h"

#include <QPointer>
#include <QTimer>

namespace claimboard::views {

void DryRunJob::run(cluster::Cluster& cluster, const std::vector<engine::Change>& changes,
                    std::chrono::milliseconds delay, Done done)
{
    cancel();
    if (!cluster::canDryRun(cluster, changes))
        return done(changes);
    m_context = std::make_unique<QObject>();
    const auto deliver = [this, done = std::move(done)](const std::vector<engine::Change>& answered) {
        // Its child is calling.
        m_context.release()->deleteLater();
        done(answered);
    };
    QTimer::singleShot(delay, m_context.get(), [this, live = QPointer(&cluster), changes, deliver] {
        if (live)
            cluster::dryRun(*live, changes, m_context.get(), deliver);
    });
}

void DryRunJob::cancel()
{
    m_context.reset();
}

} // namespace claimboard::views
