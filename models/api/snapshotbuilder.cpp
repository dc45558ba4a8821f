#include "api/filesource.h"
#include "api/resource/digest.h"
#include "api/runtimes.h"
#include "api/snapshot.h"

#include <algorithm>

namespace claimboard::api {

namespace {

/// The nodes that a pool names, or nothing at all if it can matter on any node.
std::optional<std::vector<Atom>> nodesNamedBy(const Pool& pool)
{
    std::vector<Atom> nodes;
    const auto isLocal = [&](const Reach& reach) {
        if (reach.kind == Reach::Kind::OneNode && std::ranges::find(nodes, reach.node) == nodes.end())
            nodes.push_back(reach.node);
        return reach.kind != Reach::Kind::Selected && reach.kind != Reach::Kind::AllNodes;
    };

    bool hasCounterSlice = false;
    for (const auto& slice : pool.slices) {
        hasCounterSlice |= slice->holdsOnlyCounters();
        if (!isLocal(slice->reach) && !slice->holdsOnlyCounters())
            return std::nullopt;
        if (slice->reach.kind == Reach::Kind::PerDevice &&
            !std::ranges::all_of(slice->devices, [&](const Device& device) { return isLocal(device.extras->reach); }))
            return std::nullopt;
    }
    if (hasCounterSlice && (!pool.isComplete() || pool.hasCounterFault()))
        return std::nullopt;
    return nodes;
}

std::vector<ObjectRef> objectsNamedBy(const Pod& pod)
{
    std::vector<ObjectRef> targets;
    for (std::string& name : pod.claimNames())
        targets.push_back({kind::ResourceClaim, pod.ns, std::move(name)});
    for (const ClaimEntry& entry : pod.spec.claims) {
        if (!entry.templateName.empty())
            targets.push_back({kind::ResourceClaimTemplate, pod.ns, entry.templateName});
    }
    if (!pod.spec.podGroup.empty())
        targets.push_back({kind::PodGroup, pod.ns, pod.spec.podGroup});
    if (const Owner* controller = pod.controller())
        targets.push_back({controller->kind, pod.ns, controller->name});
    return targets;
}

template <typename Key, typename Mapped>
void setPresent(SortedMap<Key, Mapped>& map, const Key& key, std::type_identity_t<Mapped> value, bool isPresent)
{
    if (isPresent)
        map.edit(key) = std::move(value);
    else
        map.erase(key);
}

} // namespace

SnapshotBuilder::SnapshotBuilder(Snapshot base)
    : m_snapshot(std::move(base))
{
}

void SnapshotBuilder::setRelease(const Release& release)
{
    m_snapshot.m_release = release;
}

void SnapshotBuilder::setCoverage(GroupKind kind, Coverage coverage)
{
    m_snapshot.m_coverage[kind] = coverage;
}

void SnapshotBuilder::setFileSource(FileSource source)
{
    m_snapshot.m_fileSource = std::make_shared<const FileSource>(std::move(source));
}

void SnapshotBuilder::put(ObjectPtr object)
{
    ObjectPtr& slot = m_snapshot.m_tables[object->kind].edit(object->key());
    if (slot)
        index(slot, Presence::Removed);
    slot = std::move(object);
    index(slot, Presence::Added);
}

void SnapshotBuilder::remove(const ObjectRef& ref)
{
    if (const ObjectPtr object = m_snapshot.find(ref)) {
        index(object, Presence::Removed);
        m_snapshot.m_tables[ref.kind].erase(ref.key());
    }
}

void SnapshotBuilder::replaceAll(GroupKind kind, const std::vector<ObjectPtr>& objects)
{
    const Snapshot::Table before = m_snapshot.table(kind);
    Snapshot::Table vanished = before;
    for (const ObjectPtr& object : objects) {
        const ObjectKey key = object->key();
        const ObjectPtr* old = before.find(key);
        vanished.erase(key);
        const bool isUnchanged = old && !object->resourceVersion.empty() && (*old)->uid == object->uid &&
                                 (*old)->resourceVersion == object->resourceVersion;
        if (!isUnchanged)
            put(object);
    }
    for (const auto& entry : vanished)
        remove(entry.second->ref());
}

void SnapshotBuilder::applyRuntimes()
{
    std::vector<ObjectRef> due = std::exchange(m_awaitingRuntimes, {});
    if (std::exchange(m_haveRuntimesChanged, false)) {
        due.clear();
        for (const WorkloadKind& row : workloadKinds()) {
            if (!row.runtimeKinds.empty())
                std::ranges::transform(m_snapshot.all<Workload>(row.kind), std::back_inserter(due), &Object::ref);
        }
    }
    for (const ObjectRef& ref : due) {
        if (const auto workload = objectAs<Workload>(m_snapshot.find(ref)))
            put(withRuntimes(workload, m_snapshot));
    }
}

SnapshotPtr SnapshotBuilder::build()
{
    applyRuntimes();
    for (auto& entry : std::exchange(m_editedPools, {}))
        publishPool(std::move(entry.second));
    for (auto& [name, node] : std::exchange(m_editedNodes, {})) {
        const bool exists = node.node || !node.pods.empty() || !node.pools.empty();
        std::vector<const Pool*> pools;
        std::ranges::transform(node.pools, std::back_inserter(pools), [](const PoolPtr& pool) { return pool.get(); });
        node.used.intern();
        node.allocatable = node.node ? Load::of(node.node->allocatable) : Load();
        node.digest = node.node ? digestOfPools(pools, *node.node) : SliceDigest();
        setPresent(m_snapshot.m_nodes, name, std::make_shared<const NodeEntry>(std::move(node)), exists);
    }
    return std::make_shared<const Snapshot>(m_snapshot);
}

void SnapshotBuilder::index(const ObjectPtr& object, Presence presence)
{
    const bool isAdded = presence == Presence::Added;
    if (object->kind == kind::Pod) {
        if (const auto pod = objectAs<Pod>(object))
            indexPod(pod, presence);
    } else if (const auto claim = objectAs<ResourceClaim>(object)) {
        indexClaim(claim, presence);
    } else if (const auto slice = objectAs<ResourceSlice>(object)) {
        indexSlice(slice, presence);
    } else if (const auto* workload = objectAs<Workload>(object.get())) {
        if (isAdded && workload->awaitsRuntimes)
            m_awaitingRuntimes.push_back(workload->ref());
    } else if (objectAs<GenericObject>(object.get()) && isRuntimeKind(object->kind)) {
        m_haveRuntimesChanged = true;
    } else if (const auto node = objectAs<Node>(object)) {
        editNode(Atom(node->name)).node = isAdded ? node : nullptr;
    } else if (const auto* event = objectAs<Event>(object.get())) {
        setPresent(m_snapshot.m_events, {event->subject, event->key()}, event, isAdded);
    }
}

void SnapshotBuilder::indexPod(const std::shared_ptr<const Pod>& pod, Presence presence)
{
    const bool isAdded = presence == Presence::Added;
    const ObjectKey key = pod->key();
    for (ObjectRef& target : objectsNamedBy(*pod))
        setPresent(m_snapshot.m_referringPods, {std::move(target), key}, pod.get(), isAdded);
    if (pod->phase == Pod::Phase::Pending)
        setPresent(m_snapshot.m_pendingPods, key, pod, isAdded);
    if (!pod->occupiesNode())
        return;

    if (!pod->spec.podAffinity.empty())
        setPresent(m_snapshot.m_podsWithAffinity, key, pod, isAdded);
    NodeEntry& node = editNode(pod->spec.nodeName);
    if (isAdded)
        node.addPod(pod);
    else
        node.removePod(*pod);
}

void SnapshotBuilder::indexClaim(const std::shared_ptr<const ResourceClaim>& claim, Presence presence)
{
    if (!claim->allocation)
        return;
    for (const DeviceResult& result : claim->allocation->results) {
        Pool& pool = editPool({result.device.driver, result.device.pool});
        if (presence == Presence::Added)
            pool.holds.emplace_back(claim, result);
        else
            std::erase_if(pool.holds, [&](const Hold& hold) { return hold.result == &result; });
    }
}

void SnapshotBuilder::indexSlice(const std::shared_ptr<const ResourceSlice>& slice, Presence presence)
{
    auto& slices = editPool({slice->driver, slice->pool}).slices;
    if (presence == Presence::Added)
        slices.insert(std::ranges::find_if(slices, [&](const auto& other) { return other->name > slice->name; }),
                      slice);
    else
        std::erase(slices, slice);
}

Pool& SnapshotBuilder::editPool(const PoolId& id)
{
    const auto [entry, isNew] = m_editedPools.try_emplace(id);
    if (isNew) {
        const Pool* published = m_snapshot.findPool(id);
        entry->second = published ? *published : Pool{.id = id};
    }
    return entry->second;
}

NodeEntry& SnapshotBuilder::editNode(Atom name)
{
    const auto [entry, isNew] = m_editedNodes.try_emplace(name);
    if (isNew) {
        const NodeEntry* published = m_snapshot.findNode(name);
        entry->second = published ? *published : NodeEntry{.name = name};
    }
    return entry->second;
}

void SnapshotBuilder::publishPool(Pool&& edited)
{
    if (const Pool* old = m_snapshot.findPool(edited.id)) {
        if (m_snapshot.m_widePools.find(old->id))
            m_snapshot.m_widePoolsByReach.remove(*old);
        for (const Atom node : nodesNamedBy(*old).value_or(std::vector<Atom>()))
            std::erase_if(editNode(node).pools, [&](const PoolPtr& pool) { return pool.get() == old; });
    }

    edited.holdsDigest = 0; // A sum, since their order does not matter.
    for (const Hold& hold : edited.holds)
        edited.holdsDigest += digestOf(*hold.result);
    edited.holds.shrink_to_fit();
    const auto pool = std::make_shared<const Pool>(std::move(edited));
    const std::optional<std::vector<Atom>> nodes = nodesNamedBy(*pool);
    setPresent(m_snapshot.m_pools, pool->id, pool, !pool->slices.empty() || !pool->holds.empty());
    setPresent(m_snapshot.m_widePools, pool->id, pool, !nodes);
    if (!nodes)
        m_snapshot.m_widePoolsByReach.add(*pool);
    for (const Atom node : nodes.value_or(std::vector<Atom>())) {
        std::vector<PoolPtr>& pools = editNode(node).pools;
        pools.insert(std::ranges::find_if(pools, [&](const PoolPtr& other) { return other->id > pool->id; }), pool);
    }
}

} // namespace claimboard::api
