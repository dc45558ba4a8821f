#pragma once

#include "cluster/sandbox/snapshotloader.h"

#include <functional>
#include <random>

namespace claimboard::cluster {

/// A sandbox's objects, both whole and as a snapshot, with the bookkeeping that an API server does on each: names,
/// UIDs, resource versions, timestamps and finalizers. It checks nothing. For one thread at a time.
class ObjectStore
{
public:
    /// `seed` decides the generated names and UIDs.
    ObjectStore(api::SnapshotPtr snapshot, Manifests manifests, std::uint64_t seed);

    api::SnapshotPtr snapshot();
    const Manifests& manifests() const { return m_manifests; }
    bool contains(const api::ObjectRef& ref) const { return m_manifests.contains(ref); }
    /// Null if there is no such object.
    Value manifest(const api::ObjectRef& ref) const;

    api::Time now() const { return m_now; }
    void setNow(api::Time now) { m_now = now; }
    std::string newUid();

    /// Gives a new object its UID, its creation time and, from `generateName`, its name.
    void stamp(Value& manifest);
    /// Stamps and stores a new object.
    api::ObjectPtr add(Value manifest);
    /// Stores the object under a new resource version, or drops it if it is terminating and has no finalizer left.
    api::ObjectPtr put(Value manifest);
    /// Does nothing if the object is absent, or if `change` leaves it as it was.
    void edit(const api::ObjectRef& ref, const std::function<void(Value&)>& change);
    /// Drops the object, or marks it as terminating while it has finalizers.
    void remove(const api::ObjectRef& ref);

private:
    std::string randomText(std::string_view alphabet, std::size_t length);
    void drop(const api::ObjectRef& ref);

    api::SnapshotPtr m_snapshot; ///< Null while the builder has changes that it lacks.
    api::SnapshotBuilder m_builder;
    Manifests m_manifests;
    std::mt19937_64 m_random;
    std::uint64_t m_resourceVersion = 0;
    api::Time m_now = 0;
};

} // namespace claimboard::cluster
