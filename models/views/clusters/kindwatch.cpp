#include "views/clusters/kindwatch.h"

#include "views/clusters/clusterset.h"

#include <utility>

namespace claimboard::views {

KindWatch::KindWatch(ClusterSet& clusters, api::GroupKind kind, cluster::WatchForm form, cluster::Cluster* only,
                     QObject* parent)
    : QObject(parent)
    , m_clusters(clusters)
    , m_kind(kind)
    , m_form(form)
    , m_only(only)
{
    api::SnapshotBuilder nothing;
    nothing.setCoverage(kind, api::Coverage::Pending);
    m_pending.snapshot = nothing.build();

    connect(&clusters, &ClusterSet::closed, this, [this](cluster::Cluster* closed) { m_subscriptions.erase(closed); });
    connect(&clusters, &ClusterSet::changed, this, &KindWatch::subscribe);
}

std::vector<cluster::Cluster*> KindWatch::clusters() const
{
    std::vector<cluster::Cluster*> watched = m_clusters.all();
    std::erase_if(watched, [this](const cluster::Cluster* open) { return m_only && open != m_only; });
    return watched;
}

const cluster::WatchedKind& KindWatch::of(const cluster::Cluster& cluster) const
{
    const auto found = m_subscriptions.find(&cluster);
    return found != m_subscriptions.end() && found->second.latest.snapshot ? found->second.latest : m_pending;
}

bool KindWatch::hasAnswered(const cluster::Cluster& cluster) const
{
    const auto found = m_subscriptions.find(&cluster);
    return found != m_subscriptions.end() && found->second.hasAnswered;
}

void KindWatch::setPaused(bool isPaused)
{
    if (std::exchange(m_isPaused, isPaused) == isPaused)
        return;
    for (auto& entry : m_subscriptions) {
        entry.second.context.reset();
        entry.second.hasAnswered = false;
    }
    subscribe();
    if (!isPaused)
        emit changed();
}

void KindWatch::subscribe()
{
    if (m_isPaused)
        return;
    for (cluster::Cluster* cluster : clusters()) {
        // A watch of a kind that could not be found has ended, so it is begun again when the kind appears.
        Subscription& subscription = m_subscriptions[cluster];
        const bool isServed = cluster->served(m_kind) != nullptr;
        if (std::exchange(subscription.isServed, isServed) == isServed && subscription.context)
            continue;

        subscription.context = std::make_unique<QObject>();
        cluster->watchKind(m_kind, m_form, subscription.context.get(),
                           [this, &subscription](cluster::WatchedKind watched) {
                               subscription.latest = std::move(watched);
                               subscription.hasAnswered = true;
                               emit changed();
                           });
    }
}

} // namespace claimboard::views
