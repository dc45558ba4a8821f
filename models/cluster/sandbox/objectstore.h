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
    ObjectStore(dra::SnapshotPtr snapshot, Manifests manifests, std::uint64_t seed);

    dra::SnapshotPtr snapshot();
    const Manifests& manifests() const { return m_manifests; }
    bool contains(const dra::ObjectRef& ref) const { return m_manifests.contains(ref); }
    /// Null if there is no such object.
    Value manifest(const dra::ObjectRef& ref) const;

    dra::Time now() const { return m_now; }
    void setNow(dra::Time now) { m_now = now; }
    std::string newUid();

    /// Gives a new object its UID, its creation time and, from `generateName`, its name.
    void stamp(Value& manifest);
    /// Stamps and stores a new object.
    dra::ObjectPtr add(Value manifest);
    /// Stores the object under a new resource version, or drops it if it is terminating and has no finalizer left.
    dra::ObjectPtr put(Value manifest);
    /// Does nothing if the object is absent, or if `change` leaves it as it was.
    void edit(const dra::ObjectRef& ref, const std::function<void(Value&)>& change);
    /// Drops the object, or marks it as terminating while it has finalizers.
    void remove(const dra::ObjectRef& ref);

private:
    std::string randomText(std::string_view alphabet, std::size_t length);
    void drop(const dra::ObjectRef& ref);

    dra::SnapshotPtr m_snapshot; ///< Null while the builder is ahead of it.
    dra::SnapshotBuilder m_builder;
    Manifests m_manifests;
    std::mt19937_64 m_random;
    std::uint64_t m_resourceVersion = 0;
    dra::Time m_now = 0;
};

} // namespace claimboard::cluster
