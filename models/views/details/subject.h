#pragma once

#include "cluster/cluster.h"

#include <QObject>
#include <QTimer>

namespace claimboard::views {

/// The object that a detail page shows, kept current: as the snapshot has it, whole, and with its events.
///
/// It must not outlive its cluster. For the GUI thread.
class Subject : public QObject
{
    Q_OBJECT

public:
    Subject(cluster::Cluster& cluster, api::ObjectRef ref, QObject* parent = nullptr);

    cluster::Cluster& cluster() const { return m_cluster; }
    const api::ObjectRef& ref() const { return m_ref; }
    /// The snapshot as of the last changed().
    const api::SnapshotPtr& snapshot() const { return m_snapshot; }

    /// Null while the object is not found.
    const api::ObjectPtr& object() const { return m_object; }
    template <typename T>
    const T* as() const
    {
        return api::objectAs<T>(m_object.get());
    }
    /// The whole manifest, or null until it has been fetched.
    const Value& manifest() const { return m_manifest; }
    const std::optional<Error>& fetchError() const { return m_fetchError; }
    /// Newest first. Unset until they have been fetched.
    const std::optional<Result<std::vector<api::Event>>>& events() const { return m_events; }

signals:
    /// Any of the above changed, or anything else in the cluster. At most a few times a second.
    void changed();

private:
    void noteChanges(const std::vector<api::ObjectChange>& changes);
    void update();
    void fetchManifest();
    void fetchEvents();

    cluster::Cluster& m_cluster;
    api::ObjectRef m_ref;
    api::SnapshotPtr m_snapshot;
    api::ObjectPtr m_object;
    api::ObjectPtr m_listed;
    Value m_manifest;
    std::optional<Error> m_fetchError;
    std::optional<Result<std::vector<api::Event>>> m_events;
    QTimer m_throttle;
    bool m_hasNewEvents = false;
    int m_manifestRequest = 0;
    int m_eventsRequest = 0;
};

} // namespace claimboard::views
