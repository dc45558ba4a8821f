#pragma once

#include "api/core/event.h"
#include "api/core/node.h"
#include "api/core/pod.h"
#include "api/core/policies.h"
#include "api/meta/release.h"
#include "api/resource/reachindex.h"
#include "api/workloads/podgroup.h"
#include "api/workloads/workload.h"
#include "base/sortedmap.h"

#include <limits>
#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

namespace claimboard::api {

struct FileSource;

/// How much of a kind a snapshot holds.
enum class Coverage : std::uint8_t {
    Complete,
    Partial, ///< Only some namespaces may be read, or some objects could not be.
    Pending, ///< Not listed yet.
    Forbidden,
    NotServed,
};

/// What is on one node.
struct NodeEntry {
    Atom name;
    std::shared_ptr<const Node> node;             ///< Null where only slices or pods name it.
    std::vector<std::shared_ptr<const Pod>> pods; ///< Bound and not finished.
    ResourceList used;                            ///< The sum of those pods' usage.
    std::vector<PoolPtr> pools;                   ///< Those that name it, in order, but for Snapshot::widePools().
    SliceDigest digest; ///< Of `pools`, so that a question need not visit every slice of every node.

    // What the scores read of `node` and `pods`.
    Load allocatable;
    Load requested;
    Load nonZeroRequested;
    std::int32_t lowestPriority = std::numeric_limits<std::int32_t>::max(); ///< No pod here has a lower one.

    void addPod(const PodPtr& pod);
    /// Of a pod that was added several times, one goes.
    void removePod(const Pod& pod);
};

/// An object that was added (no `before`), changed, or removed (no `after`).
struct ObjectChange {
    ObjectPtr before;
    ObjectPtr after;

    const Object& object() const { return after ? *after : *before; }
};

/// A cluster at one moment, with the indexes that lists and the engine need.
///
/// Immutable, so any thread may read it. Pointers that it hands out last as long as it does.
class Snapshot
{
public:
    using Table = SortedMap<ObjectKey, ObjectPtr>;

    const Release& release() const { return m_release; }
    /// Complete unless its source has said otherwise.
    Coverage coverage(GroupKind kind) const;
    /// Whether objects of the kind may exist that it does not hold.
    bool mayLack(GroupKind kind) const;
    /// Null unless it was read from files.
    const FileSource* fileSource() const { return m_fileSource.get(); }

    std::vector<GroupKind> kinds() const;
    const Table& table(GroupKind kind) const;
    ObjectPtr find(const ObjectRef& ref) const;

    template <typename T>
    const T* find(Atom ns, std::string_view name) const
    {
        const ObjectPtr* found = table(T::staticKind()).find({ns, std::string(name)});
        return found ? objectAs<T>(found->get()) : nullptr;
    }

    /// In order of namespace and name.
    template <typename T>
    std::vector<const T*> all(GroupKind kind = T::staticKind()) const
    {
        std::vector<const T*> objects;
        objects.reserve(table(kind).size());
        for (const auto& entry : table(kind)) {
            if (const T* object = objectAs<T>(entry.second.get()))
                objects.push_back(object);
        }
        return objects;
    }

    /// In order of name.
    template <typename T>
    std::vector<const T*> allIn(Atom ns, GroupKind kind = T::staticKind()) const
    {
        std::vector<const T*> objects;
        const Table& entries = table(kind);
        for (auto entry = entries.lowerBound({ns, {}}); entry != entries.end() && entry->first.ns == ns; ++entry) {
            if (const T* object = objectAs<T>(entry->second.get()))
                objects.push_back(object);
        }
        return objects;
    }

    const SortedMap<Atom, std::shared_ptr<const NodeEntry>>& nodes() const { return m_nodes; }
    const NodeEntry* findNode(Atom name) const;
    const SortedMap<PoolId, PoolPtr>& pools() const { return m_pools; }
    const Pool* findPool(const PoolId& id) const;
    /// Pools that can matter on any node: they reach by selector or everywhere, or have counters and a fault.
    const SortedMap<PoolId, PoolPtr>& widePools() const { return m_widePools; }
    const ReachIndex& widePoolsByReach() const { return m_widePoolsByReach; }

    /// Pods whose phase is Pending, bound or not.
    const SortedMap<ObjectKey, std::shared_ptr<const Pod>>& pendingPods() const { return m_pendingPods; }
    /// Those on nodes that have terms about other pods.
    const SortedMap<ObjectKey, PodPtr>& podsWithAffinity() const { return m_podsWithAffinity; }
    /// The pods that name this claim, template or pod group, or have it as their controller.
    std::vector<const Pod*> podsReferringTo(const ObjectRef& target) const;
    /// The names of a kind in a namespace for which podsReferringTo() has any.
    std::vector<std::string> namesReferredTo(GroupKind kind, Atom ns) const;
    /// Newest first.
    std::vector<const Event*> eventsAbout(const ObjectRef& subject) const;

    /// The newest event of that reason about this very object, or null.
    const Event* findEvent(const Object& subject, std::string_view reason) const;

    /// What differs from an earlier snapshot, at a cost in proportion to the differences.
    std::vector<ObjectChange> changesSince(const Snapshot& before) const;

private:
    friend class SnapshotBuilder;
    using Referrers = SortedMap<std::pair<ObjectRef, ObjectKey>, const Object*>;

    Release m_release;
    std::map<GroupKind, Coverage> m_coverage;
    std::shared_ptr<const FileSource> m_fileSource;
    std::map<GroupKind, Table> m_tables;
    SortedMap<Atom, std::shared_ptr<const NodeEntry>> m_nodes;
    SortedMap<PoolId, PoolPtr> m_pools;
    SortedMap<PoolId, PoolPtr> m_widePools;
    ReachIndex m_widePoolsByReach;
    SortedMap<ObjectKey, std::shared_ptr<const Pod>> m_pendingPods;
    SortedMap<ObjectKey, std::shared_ptr<const Pod>> m_podsWithAffinity;
    Referrers m_referringPods;
    Referrers m_events;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// Makes the next snapshot from the last, sharing all that it does not change. For one thread at a time.
class SnapshotBuilder
{
public:
    SnapshotBuilder() = default;
    explicit SnapshotBuilder(Snapshot base);

    void setRelease(const Release& release);
    void setCoverage(GroupKind kind, Coverage coverage);
    void setFileSource(FileSource source);
    /// Adds the object, or replaces the one of its kind and name.
    void put(ObjectPtr object);
    void remove(const ObjectRef& ref);
    /// Makes `objects` all that there is of a kind, keeping those whose UID and resource version are unchanged.
    void replaceAll(GroupKind kind, const std::vector<ObjectPtr>& objects);

    /// The builder may go on to make further snapshots.
    SnapshotPtr build();

private:
    enum class Presence { Added, Removed };

    void index(const ObjectPtr& object, Presence presence);
    void indexPod(const std::shared_ptr<const Pod>& pod, Presence presence);
    void indexClaim(const std::shared_ptr<const ResourceClaim>& claim, Presence presence);
    void indexSlice(const std::shared_ptr<const ResourceSlice>& slice, Presence presence);
    Pool& editPool(const PoolId& id);
    NodeEntry& editNode(Atom name);
    void publishPool(Pool&& edited);
    void applyRuntimes();

    Snapshot m_snapshot;
    std::unordered_map<Atom, NodeEntry> m_editedNodes;
    std::map<PoolId, Pool> m_editedPools;
    std::vector<ObjectRef> m_awaitingRuntimes;
    bool m_haveRuntimesChanged = false;
};

} // namespace claimboard::api
