#include "views/details/subject.h"

#include "api/codec/decode.h"

#include <algorithm>

namespace claimboard::views {

Subject::Subject(cluster::Cluster& cluster, api::ObjectRef ref, QObject* parent)
    : QObject(parent)
    , m_cluster(cluster)
    , m_ref(std::move(ref))
    , m_snapshot(cluster.snapshot())
    , m_object(m_snapshot->find(m_ref))
    , m_listed(m_object)
{
    m_throttle.setSingleShot(true);
    m_throttle.setInterval(std::chrono::milliseconds(200));
    connect(&m_throttle, &QTimer::timeout, this, &Subject::update);
    connect(&cluster, &cluster::Cluster::snapshotChanged, this, &Subject::noteChanges);
    connect(&cluster, &cluster::Cluster::statusChanged, this, [this] {
        if (m_fetchError && m_cluster.status().state == cluster::Status::State::Live) {
            fetchManifest();
            fetchEvents();
        }
    });
    fetchManifest();
    fetchEvents();
}

void Subject::noteChanges(const std::vector<api::ObjectChange>& changes)
{
    const auto isEventAboutUs = [this](const api::ObjectChange& change) {
        const auto* event = api::objectAs<api::Event>(change.after.get());
        return event && event->subject == m_ref;
    };
    m_hasNewEvents = m_hasNewEvents || std::ranges::any_of(changes, isEventAboutUs);
    if (!m_throttle.isActive())
        m_throttle.start();
}

void Subject::update()
{
    m_snapshot = m_cluster.snapshot();
    const api::ObjectPtr listed = m_snapshot->find(m_ref);
    const bool hasChanged = std::exchange(m_listed, listed) != listed;
    if (hasChanged) {
        m_object = listed;
        fetchManifest();
    }
    if (std::exchange(m_hasNewEvents, false) || hasChanged)
        fetchEvents();
    emit changed();
}

void Subject::fetchManifest()
{
    m_cluster.fetch(m_ref, this, [this, request = ++m_manifestRequest](Result<Value> fetched) {
        if (request != m_manifestRequest)
            return;
        m_fetchError = fetched ? std::nullopt : std::optional(fetched.error());
        m_manifest = fetched ? *std::move(fetched) : Value();
        // An object that was only just created, or may be read but not listed, is not in the snapshot.
        if (!m_listed)
            m_object = m_fetchError ? nullptr : api::decode(m_manifest, m_ref.ns);
        emit changed();
    });
}

void Subject::fetchEvents()
{
    m_cluster.fetchEvents(m_ref, this, [this, request = ++m_eventsRequest](Result<std::vector<api::Event>> fetched) {
        if (request != m_eventsRequest)
            return;
        m_events = std::move(fetched);
        emit changed();
    });
}

} // namespace claimboard::views
