#pragma once

#include "api/snapshot.h"
#include "scheduler/placement.h"
#include "scheduler/schedulercache.h"

#include <QtGlobal>

#include <deque>
#include <functional>
#include <span>
#include <unordered_map>
#include <unordered_set>

namespace claimboard::engine {

/// A node as it is in a ClusterState.
class NodeInfo
{
public:
    /// Its position in ClusterState::nodes().
    std::size_t index() const { return m_index; }
    Atom name() const { return m_entry->name; }
    const api::Node& node() const { return *m_entry->node; }
    /// With the pods that it has now.
    const api::NodeEntry& entry() const { return *m_entry; }

private:
    friend class ClusterState;

    std::size_t m_index = 0;
    const api::NodeEntry* m_entry = nullptr;
    api::NodeEntry* m_edited = nullptr; ///< The same, once it differs from the snapshot's.
};

/// A pod that comes to a node or leaves it.
struct PodOnNode {
    const api::Pod& pod;
    const NodeInfo& node;
    const Placement* placement; ///< Null unless the pod was placed in this state.
};

/// Pods added to and removed from an immutable snapshot. Far cheaper than a new snapshot for each. For one thread.
class ClusterState
{
public:
    /// Hears of each pod that comes or goes, in a rollback too.
    class Observer
    {
    public:
        virtual ~Observer() = default;
        virtual void podAdded(const PodOnNode& change) = 0;
        virtual void podRemoved(const PodOnNode& change) = 0;
    };

    /// What becomes of the devices of a pod that is removed. The scheduler's preemption does not count on them.
    enum class Devices { Kept, Released };
    enum class Checkpoint : std::size_t {};
    using PodVisitor = std::function<void(const api::Pod&, const NodeInfo&)>;

    /// Without a cache, it has one of its own.
    explicit ClusterState(api::SnapshotPtr snapshot, std::shared_ptr<SchedulerCache> cache = {});
    Q_DISABLE_COPY_MOVE(ClusterState)

    const api::Snapshot& snapshot() const { return *m_snapshot; }
    const api::SnapshotPtr& snapshotPtr() const { return m_snapshot; }
    SchedulerCache& cache() const { return *m_cache; }
    /// Those that have a Node, by name.
    std::span<const NodeInfo> nodes() const { return m_nodes; }
    const NodeInfo* findNode(Atom name) const;
    const NodeNames& nodeNames() const { return m_listed.names; }
    /// What `compute` makes of each node's entry. `aspect` stands for it, with all else that it reads.
    template <typename Compute>
    Column column(api::Digest aspect, Compute compute) const
    {
        Column values = m_cache->nodeColumns().get(m_listed.entries, aspect, compute);
        for (const std::size_t node : m_editedIndexes)
            values[node] = compute(m_nodes[node].entry());
        return values;
    }
    template <typename Compute>
    SortsPtr sorts(api::Digest aspect, Compute compute) const
    {
        return m_editedIndexes.empty() ? m_cache->nodeColumns().sorts(m_listed.entries, aspect, compute)
                                       : std::make_shared<const Sorts>(column(aspect, compute));
    }
    /// By the nodes' indexes. It lasts as long as the state.
    const Topology& topology(Atom key) const;
    /// Whether the nodes are stand-ins, of whose labels only the host name is known.
    bool lacksLabel(Atom key) const;
    /// The waiting pods for which the scheduler keeps room on a node, having preempted others there.
    const std::vector<api::PodPtr>& nominees() const { return m_listed.nominees; }
    bool hasChangedPools() const { return !m_pools.empty(); }
    /// The pool with its holds as they are now. Those of placed pods have no claim.
    const api::Pool& current(const api::Pool& pool) const;

    /// Visits the pods on nodes, of one namespace or of all that have terms about other pods.
    void forEachPodIn(Atom ns, const PodVisitor& visit) const;
    void forEachPodWithAffinity(const PodVisitor& visit) const;

    /// Replicas may all be the one pod.
    void addPod(const api::PodPtr& pod, const NodeInfo& node, Placement placement = {});
    void removePod(const api::PodPtr& pod, const NodeInfo& node, Devices devices);
    /// Frees the devices of a claim of the snapshot.
    void releaseClaim(const api::ResourceClaim& claim);

    Checkpoint checkpoint() const { return Checkpoint{m_journal.size()}; }
    void rollback(Checkpoint checkpoint);

    void addObserver(Observer* observer) { m_observers.push_back(observer); }
    void removeObserver(Observer* observer) { std::erase(m_observers, observer); }

private:
    struct Step {
        bool isAddition = false;
        api::PodPtr pod; ///< Null where only holds change.
        std::size_t node = 0;
        Placement placement;
        std::vector<std::pair<api::Pool*, api::Hold>> holds;
    };

    api::Pool& editPoolOf(const api::DeviceId& device);
    void visitEditedNodes(const PodVisitor& visit) const;
    void visitUnlessEdited(const api::Pod& pod, const PodVisitor& visit) const;
    bool isInUse(const api::ResourceClaim& claim) const;
    void play(const Step& step, bool isAddition);

    api::SnapshotPtr m_snapshot;
    std::shared_ptr<SchedulerCache> m_cache;
    SchedulerCache::Nodes m_listed;
    std::vector<NodeInfo> m_nodes;
    mutable std::unordered_map<Atom, std::shared_ptr<const Topology>> m_topologies;
    std::deque<api::NodeEntry> m_editedNodes;
    std::vector<std::size_t> m_editedIndexes;
    std::unordered_map<const api::Pool*, api::Pool> m_pools;
    std::unordered_set<const api::Pod*> m_removed;
    std::deque<Step> m_journal; ///< Holds point into its placements.
    std::vector<Observer*> m_observers;
};

} // namespace claimboard::engine
