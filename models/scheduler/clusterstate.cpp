#include "scheduler/clusterstate.h"

#include "api/resource/digest.h"

#include <algorithm>

namespace claimboard::engine {

ClusterState::ClusterState(api::SnapshotPtr snapshot, std::shared_ptr<SchedulerCache> cache)
    : m_snapshot(std::move(snapshot))
    , m_cache(cache ? std::move(cache) : std::make_shared<SchedulerCache>())
    , m_listed(m_cache->nodesOf(m_snapshot))
    , m_nodes(m_listed.entries->rows.size())
{
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        m_nodes[index].m_index = index;
        m_nodes[index].m_entry = m_listed.entries->rows[index];
    }
}

const Topology& ClusterState::topology(Atom key) const
{
    std::shared_ptr<const Topology>& topology = m_topologies[key];
    if (!topology)
        topology = m_cache->topology(m_snapshot, key);
    return *topology;
}

bool ClusterState::lacksLabel(Atom key) const
{
    return key != api::hostnameLabel && !m_nodes.empty() && m_nodes.front().node().isImplied;
}

const NodeInfo* ClusterState::findNode(Atom name) const
{
    const std::vector<Atom>& names = *m_listed.names;
    const auto found = std::ranges::lower_bound(names, name);
    return found != names.end() && *found == name ? &m_nodes[found - names.begin()] : nullptr;
}

const api::Pool& ClusterState::current(const api::Pool& pool) const
{
    const auto found = m_pools.find(&pool);
    return found != m_pools.end() ? found->second : pool;
}

void ClusterState::forEachPodIn(Atom ns, const PodVisitor& visit) const
{
    for (const api::Pod* pod : m_snapshot->allIn<api::Pod>(ns))
        visitUnlessEdited(*pod, visit);
    visitEditedNodes([&](const api::Pod& pod, const NodeInfo& node) {
        if (pod.ns == ns)
            visit(pod, node);
    });
}

void ClusterState::forEachPodWithAffinity(const PodVisitor& visit) const
{
    for (const auto& entry : m_snapshot->podsWithAffinity())
        visitUnlessEdited(*entry.second, visit);
    visitEditedNodes([&](const api::Pod& pod, const NodeInfo& node) {
        if (!pod.spec.podAffinity.empty())
            visit(pod, node);
    });
}

void ClusterState::visitUnlessEdited(const api::Pod& pod, const PodVisitor& visit) const
{
    const NodeInfo* node = pod.occupiesNode() ? findNode(pod.spec.nodeName) : nullptr;
    if (node && !node->m_edited)
        visit(pod, *node);
}

void ClusterState::visitEditedNodes(const PodVisitor& visit) const
{
    for (const std::size_t index : m_editedIndexes) {
        for (const api::PodPtr& pod : m_nodes[index].entry().pods)
            visit(*pod, m_nodes[index]);
    }
}

api::Pool& ClusterState::editPoolOf(const api::DeviceId& device)
{
    const api::Pool* published = m_snapshot->findPool({device.driver, device.pool});
    return m_pools.try_emplace(published, *published).first->second;
}

void ClusterState::addPod(const api::PodPtr& pod, const NodeInfo& node, Placement placement)
{
    Step& step = m_journal.emplace_back(Step{true, pod, node.index(), std::move(placement)});
    for (const ClaimAllocation& claim : step.placement.claims) {
        for (const api::DeviceResult& result : claim.allocation.results) {
            if (!claim.isNew || result.hasAdminAccess)
                continue;
            api::Pool& pool = editPoolOf(result.device);
            // Further shares of a device without capacities take nothing, and there can be any number of them.
            const auto isEarlierShare = [&](const api::Hold& hold) {
                return !hold.claim && hold.result->device == result.device;
            };
            if (!result.consumedCapacity.empty() || std::ranges::none_of(pool.holds, isEarlierShare))
                step.holds.emplace_back(&pool, api::Hold(nullptr, result));
        }
    }
    play(step, true);
}

void ClusterState::removePod(const api::PodPtr& pod, const NodeInfo& node, Devices devices)
{
    const Step& step = m_journal.emplace_back(Step{false, pod, node.index()});
    play(step, false);
    if (devices == Devices::Kept)
        return;
    for (const std::string& name : step.pod->claimNames()) {
        if (const auto* claim = m_snapshot->find<api::ResourceClaim>(step.pod->ns, name); claim && !isInUse(*claim))
            releaseClaim(*claim);
    }
}

bool ClusterState::isInUse(const api::ResourceClaim& claim) const
{
    const std::vector<const api::Pod*> users = m_snapshot->podsReferringTo(claim.ref());
    const auto hasLeft = [&](const api::Consumer& consumer) {
        return std::ranges::any_of(users,
                                   [&](const api::Pod* pod) { return m_removed.contains(pod) && consumer.is(*pod); });
    };
    // A file may leave reservations out, so the pods that run with the claim count too.
    return !std::ranges::all_of(claim.reservedFor, hasLeft) || std::ranges::any_of(users, [&](const api::Pod* pod) {
        return pod->occupiesNode() && !m_removed.contains(pod);
    });
}

void ClusterState::releaseClaim(const api::ResourceClaim& claim)
{
    if (!claim.allocation)
        return;
    Step& step = m_journal.emplace_back();
    for (const api::DeviceResult& result : claim.allocation->results) {
        api::Pool& pool = editPoolOf(result.device);
        if (const auto hold = std::ranges::find(pool.holds, &result, &api::Hold::result); hold != pool.holds.end())
            step.holds.emplace_back(&pool, *hold);
    }
    play(step, false);
}

void ClusterState::rollback(Checkpoint checkpoint)
{
    for (; m_journal.size() > static_cast<std::size_t>(checkpoint); m_journal.pop_back())
        play(m_journal.back(), !m_journal.back().isAddition);
}

void ClusterState::play(const Step& step, bool isAddition)
{
    for (const auto& [pool, hold] : step.holds) {
        if (isAddition) {
            pool->holds.push_back(hold);
            pool->holdsDigest += api::digestOf(*hold.result);
        } else {
            pool->holds.erase(std::ranges::find(pool->holds, hold.result, &api::Hold::result));
            pool->holdsDigest -= api::digestOf(*hold.result);
        }
    }
    if (!step.pod)
        return;

    NodeInfo& node = m_nodes[step.node];
    if (!node.m_edited) {
        node.m_entry = node.m_edited = &m_editedNodes.emplace_back(*node.m_entry);
        m_editedIndexes.push_back(step.node);
    }
    if (isAddition) {
        node.m_edited->addPod(step.pod);
        m_removed.erase(step.pod.get());
    } else {
        node.m_edited->removePod(*step.pod);
        if (!step.isAddition)
            m_removed.insert(step.pod.get());
    }
    const PodOnNode change{*step.pod, node, step.placement.node.isEmpty() ? nullptr : &step.placement};
    for (Observer* observer : m_observers)
        isAddition ? observer->podAdded(change) : observer->podRemoved(change);
}

} // namespace claimboard::engine
