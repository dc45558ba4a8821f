#include "scheduler/schedulercache.h"

#include "scheduler/devicesearches.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

template <typename Map>
bool differ(const Map& first, const Map& second)
{
    bool hasChanges = first.size() != second.size();
    if (!hasChanges)
        first.forEachChangeSince(second, [&](const auto*, const auto*) { hasChanges = true; });
    return hasChanges;
}

bool isNominee(const api::PodPtr& pod)
{
    return !pod->nominatedNode.isEmpty() && pod->isWaitingForNode();
}

bool haveOtherNominees(const api::Snapshot& first, const api::Snapshot& second)
{
    bool hasChanges = false;
    first.pendingPods().forEachChangeSince(second.pendingPods(), [&](const api::PodPtr* old, const api::PodPtr* now) {
        hasChanges |= (old && isNominee(*old)) || (now && isNominee(*now));
    });
    return hasChanges;
}

} // namespace

void SchedulerCache::moveTo(const api::SnapshotPtr& snapshot)
{
    if (snapshot == m_snapshot)
        return;
    const api::SnapshotPtr before = std::exchange(m_snapshot, snapshot);
    const auto hasChanged = [&](api::GroupKind kind) {
        return !before || differ(before->table(kind), snapshot->table(kind));
    };

    const auto entries = std::make_shared<Rows<api::NodeEntry>>(Rows<api::NodeEntry>{snapshot});
    const bool haveNodesChanged = hasChanged(api::kind::Node);
    const bool haveAllNodes = !haveNodesChanged && m_nodes.names->size() == snapshot->nodes().size();
    entries->rows.reserve(snapshot->nodes().size());
    std::vector<Atom> names;
    for (const auto& [name, entry] : snapshot->nodes()) {
        if (!haveAllNodes && !entry->node)
            continue;
        entries->rows.push_back(entry.get());
        if (haveNodesChanged)
            names.push_back(name);
    }
    m_nodes.entries = entries;
    m_pools.reset();
    if (haveNodesChanged) {
        m_topologies.clear();
        if (!m_nodes.names || *m_nodes.names != names)
            m_nodes.names = std::make_shared<const std::vector<Atom>>(std::move(names));
    }

    if (!before || haveOtherNominees(*before, *snapshot)) {
        m_nodes.nominees.clear();
        for (const auto& [key, pod] : snapshot->pendingPods()) {
            if (isNominee(pod))
                m_nodes.nominees.push_back(pod);
        }
    }
    if (hasChanged(api::kind::DeviceClass) || hasChanged(api::kind::DeviceTaintRule) ||
        before->release() != snapshot->release()) {
        ++m_versionOfDeviceRules;
        m_searches.clear();
    }
    if (!before || differ(before->widePools(), snapshot->widePools()))
        ++m_versionOfWidePools;
}

SchedulerCache::Nodes SchedulerCache::nodesOf(const api::SnapshotPtr& snapshot)
{
    moveTo(snapshot);
    return m_nodes;
}

RowsPtr<api::Pool> SchedulerCache::poolsOf(const api::SnapshotPtr& snapshot)
{
    moveTo(snapshot);
    if (!m_pools) {
        Rows<api::Pool> pools{snapshot};
        pools.rows.reserve(snapshot->pools().size());
        for (const auto& entry : snapshot->pools())
            pools.rows.push_back(entry.second.get());
        m_pools = std::make_shared<const Rows<api::Pool>>(std::move(pools));
    }
    return m_pools;
}

std::shared_ptr<const Topology> SchedulerCache::topology(const api::SnapshotPtr& snapshot, Atom key)
{
    moveTo(snapshot);
    std::shared_ptr<const Topology>& known = m_topologies[key];
    if (!known) {
        Topology topology(key);
        for (const api::NodeEntry* entry : m_nodes.entries->rows)
            topology.addNode(entry->node->labels);
        known = std::make_shared<const Topology>(std::move(topology));
    }
    return known;
}

std::shared_ptr<const PendingPods> SchedulerCache::pendingPodsOf(const api::SnapshotPtr& snapshot)
{
    if (!m_pending || differ(m_snapshotOfPending->pendingPods(), snapshot->pendingPods())) {
        m_snapshotOfPending = snapshot;
        m_pending = std::make_shared<const PendingPods>(*snapshot);
    }
    return m_pending;
}

std::uint64_t SchedulerCache::versionOfDeviceRules(const api::SnapshotPtr& snapshot)
{
    moveTo(snapshot);
    return m_versionOfDeviceRules;
}

std::uint64_t SchedulerCache::versionOfWidePools(const api::SnapshotPtr& snapshot)
{
    moveTo(snapshot);
    return m_versionOfWidePools;
}

std::shared_ptr<DeviceSearches> SchedulerCache::deviceSearches(const api::SnapshotPtr& snapshot,
                                                               const QByteArray& claims)
{
    moveTo(snapshot);
    if (const std::shared_ptr<DeviceSearches>* known = m_searches.object(claims))
        return *known;
    auto searches = std::make_shared<DeviceSearches>(snapshot);
    m_searches.insert(claims, new std::shared_ptr(searches));
    return searches;
}

} // namespace claimboard::engine
