#pragma once

#include "scheduler/columncache.h"
#include "scheduler/nodeanswers.h"
#include "scheduler/queue.h"
#include "scheduler/topology.h"

#include <unordered_map>

namespace claimboard::engine {

struct DeviceSearches;

/// What one pod's turn has found out that the next can use, on the same snapshot or on one much like it. No answer
/// depends on what it holds. It lasts for one question, and is for one thread.
class SchedulerCache
{
public:
    struct Nodes {
        RowsPtr<api::NodeEntry> entries; ///< Those that have a Node.
        NodeNames names;
        std::vector<api::PodPtr> nominees;
    };

    SchedulerCache() = default;
    Q_DISABLE_COPY_MOVE(SchedulerCache)

    Nodes nodesOf(const api::SnapshotPtr& snapshot);
    RowsPtr<api::Pool> poolsOf(const api::SnapshotPtr& snapshot);
    ColumnCache<api::NodeEntry>& nodeColumns() { return m_nodeColumns; }
    ColumnCache<api::Pool>& poolColumns() { return m_poolColumns; }
    std::shared_ptr<const Topology> topology(const api::SnapshotPtr& snapshot, Atom key);
    std::shared_ptr<const PendingPods> pendingPodsOf(const api::SnapshotPtr& snapshot);

    /// Equal for snapshots with the same release, classes and taint rules.
    std::uint64_t versionOfDeviceRules(const api::SnapshotPtr& snapshot);
    std::uint64_t versionOfWidePools(const api::SnapshotPtr& snapshot);
    /// Those of the pods whose claims have this description.
    std::shared_ptr<DeviceSearches> deviceSearches(const api::SnapshotPtr& snapshot, const QByteArray& claims);

private:
    void moveTo(const api::SnapshotPtr& snapshot);

    static constexpr qsizetype mostSortsOfClaims = 64;

    api::SnapshotPtr m_snapshot;
    Nodes m_nodes;
    RowsPtr<api::Pool> m_pools;
    ColumnCache<api::NodeEntry> m_nodeColumns;
    ColumnCache<api::Pool> m_poolColumns;
    std::unordered_map<Atom, std::shared_ptr<const Topology>> m_topologies;
    api::SnapshotPtr m_snapshotOfPending;
    std::shared_ptr<const PendingPods> m_pending;
    std::uint64_t m_versionOfDeviceRules = 0;
    std::uint64_t m_versionOfWidePools = 0;
    QCache<QByteArray, std::shared_ptr<DeviceSearches>> m_searches{mostSortsOfClaims};
};

} // namespace claimboard::engine
