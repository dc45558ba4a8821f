#pragma once

#include "cluster/cluster.h"

#include <QObject>

#include <map>
#include <memory>
#include <vector>

namespace claimboard::views {

class ClusterSet;

/// Follows a kind that snapshots lack, and only while it is not paused. It begins paused. For the GUI thread.
class KindWatch : public QObject
{
    Q_OBJECT

public:
    /// In every open cluster, or `only` in one.
    KindWatch(ClusterSet& clusters, api::GroupKind kind, cluster::WatchForm form, cluster::Cluster* only = nullptr,
              QObject* parent = nullptr);

    std::vector<cluster::Cluster*> clusters() const;
    /// What was last heard, which a pause keeps. Its snapshot is never null.
    const cluster::WatchedKind& of(const cluster::Cluster& cluster) const;
    /// Whether the cluster has answered since the watch began or was resumed.
    bool hasAnswered(const cluster::Cluster& cluster) const;

    /// A pause ends its requests.
    void setPaused(bool isPaused);

signals:
    void changed();

private:
    struct Subscription {
        cluster::WatchedKind latest;
        std::unique_ptr<QObject> context;
        bool hasAnswered = false;
        bool isServed = false; ///< As it was when the request was made.
    };

    void subscribe();

    ClusterSet& m_clusters;
    api::GroupKind m_kind;
    cluster::WatchForm m_form;
    const cluster::Cluster* m_only;
    cluster::WatchedKind m_pending;
    std::map<const cluster::Cluster*, Subscription> m_subscriptions;
    bool m_isPaused = true;
};

} // namespace claimboard::views
