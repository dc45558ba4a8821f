#pragma once

#include "api/snapshot.h"
#include "scheduler/placement.h"
#include "scheduler/topology.h"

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

    explicit ClusterState(api::SnapshotPtr snapshot);
    Q_DISABLE_COPY_MOVE(ClusterState)

    const api::Snapshot& snapshot() const { return *m_snapshot; }
    /// Those that have a Node, by name.
    std::span<const NodeInfo> nodes() const { return m_nodes; }
    const NodeInfo* findNode(Atom name) const;
    /// By the nodes' indexes. It lasts as long as the state.
    const Topology& topology(Atom key) const;
    /// Whether the nodes are stand-ins, of whose labels only the host name is known.
    bool lacksLabel(Atom key) const;
    /// The waiting pods for which the scheduler keeps room on a node, having preempted others there.
    const std::vector<api::PodPtr>& nominees() const { return m_nominees; }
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
    std::vector<NodeInfo> m_nodes;
    std::vector<api::PodPtr> m_nominees;
    mutable std::unordered_map<Atom, Topology> m_topologies;
    std::deque<api::NodeEntry> m_editedNodes;
    std::unordered_map<const api::Pool*, api::Pool> m_pools;
    std::unordered_set<const api::Pod*> m_removed;
    std::deque<Step> m_journal; ///< Holds point into its placements.
    std::vector<Observer*> m_observers;
};

} // namespace claimboard::engine
