#pragma once

#include "cluster/cluster.h"

#include <QObject>

#include <map>
#include <tuple>
#include <vector>

namespace claimboard::views {

class Settings;

/// The clusters that are open, which it owns, and the one that is selected. For the GUI thread.
class ClusterSet : public QObject
{
    Q_OBJECT

public:
    explicit ClusterSet(Settings& settings, QObject* parent = nullptr);

    /// In the order of opening.
    const std::vector<cluster::Cluster*>& all() const { return m_clusters; }
    cluster::Cluster* find(const QString& id) const;
    /// Null only while none is open.
    cluster::Cluster* selected() const { return m_selected; }
    void select(cluster::Cluster* cluster);

    /// Takes the cluster over, in place of one with its id, and starts it.
    void add(cluster::Cluster* cluster);
    /// The cluster is deleted once control returns to the event loop.
    void close(cluster::Cluster* cluster);

    /// Why the user may not apply a verb (create, update, patch, delete) to a kind, or nothing.
    /// The first call asks the cluster, and accessChanged() follows if that refuses.
    QString refusal(cluster::Cluster& cluster, const std::string& verb, api::GroupKind kind, Atom ns);

signals:
    void opened(claimboard::cluster::Cluster* cluster);
    /// It has left all(), and still exists.
    void closed(claimboard::cluster::Cluster* cluster);
    void selectedChanged();
    /// A cluster was opened or closed, or its status, served kinds or preferences changed.
    void changed();
    void accessChanged();

private:
    using AccessQuestion = std::tuple<const cluster::Cluster*, std::string, Atom, Atom>;
    struct AccessAnswer {
        bool isAllowed = true;
        api::Time askedAt = 0;
    };

    void applyPreferences(const QString& id);

    Settings& m_settings;
    std::vector<cluster::Cluster*> m_clusters;
    cluster::Cluster* m_selected = nullptr;
    std::map<AccessQuestion, AccessAnswer> m_access;
};

} // namespace claimboard::views
