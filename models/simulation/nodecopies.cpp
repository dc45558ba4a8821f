#include "simulation/nodecopies.h"

#include "api/ownership.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::allocation {

namespace {

template <typename T>
std::shared_ptr<T> renamedCopy(const T& object, std::string_view suffix)
{
    std::shared_ptr<T> copy = editableCopy(object);
    copy->name += suffix;
    copy->uid.clear();
    return copy;
}

/// False for a pool that is not the node's alone, and so is not copied.
bool copyPool(ClusterModel& cluster, const dra::Pool& pool, Atom from, std::string_view suffix)
{
    const std::vector<const dra::ResourceSlice*> slices = pool.currentSlices();
    if (!std::ranges::all_of(slices, [&](const dra::ResourceSlice* slice) {
            return slice->reach.node == from || slice->holdsOnlyCounters();
        }))
        return false;
    for (const dra::ResourceSlice* slice : slices) {
        const std::shared_ptr<dra::ResourceSlice> copy = renamedCopy(*slice, suffix);
        copy->pool = Atom(concat(slice->pool, suffix));
        copy->reach = {dra::Reach::Kind::OneNode, Atom(concat(from, suffix))};
        copy->updateDigest();
        cluster.put(copy);
    }
    return true;
}

/// A daemon's claim as its copy has it: with the same devices of the copied pools.
std::shared_ptr<dra::ResourceClaim> claimForCopy(const dra::ResourceClaim& claim, const dra::Pod& daemon,
                                                 const std::vector<dra::PoolId>& copiedPools, std::string_view suffix)
{
    std::shared_ptr<dra::ResourceClaim> copy = renamedCopy(claim, suffix);
    copy->owners = {dra::Owner{daemon.kind, daemon.name, daemon.uid}};
    copy->reservedFor = {dra::Consumer{Atom(), Atom("pods"), daemon.name, daemon.uid}};
    copy->deviceStatuses.clear();
    dra::Allocation allocation;
    for (std::size_t index = 0; claim.allocation && index < claim.allocation->results.size(); ++index) {
        dra::DeviceResult result = claim.allocation->results[index];
        if (std::ranges::find(copiedPools, dra::PoolId{result.device.driver, result.device.pool}) == copiedPools.end())
            continue;
        result.device.pool = Atom(concat(result.device.pool, suffix));
        allocation.results.push_back(std::move(result));
    }
    copy->allocation = std::move(allocation);
    return copy;
}

void copyNode(ClusterModel& cluster, const dra::Snapshot& snapshot, const dra::NodeEntry& original,
              std::string_view suffix)
{
    const std::shared_ptr<dra::Node> node = renamedCopy(*original.node, suffix);
    node->isCordoned = false;
    // These describe the original's troubles, not its kind.
    std::erase_if(node->taints,
                  [](const dra::Taint& taint) { return taint.key.view().starts_with("node.kubernetes.io/"); });
    for (dra::Label& label : node->labels) {
        if (label.key == "kubernetes.io/hostname")
            label.value = node->name;
    }
    cluster.put(node);

    std::vector<dra::PoolId> copiedPools;
    for (const dra::PoolPtr& pool : original.pools) {
        if (copyPool(cluster, *pool, original.name, suffix))
            copiedPools.push_back(pool->id);
    }
    for (const auto& pod : original.pods) {
        if (!staysWithNode(*pod))
            continue;
        const std::shared_ptr<dra::Pod> copy = renamedCopy(*pod, suffix);
        copy->spec.nodeName = Atom(node->name);
        copy->spec.claims.clear();
        copy->extendedResourceClaim.clear();
        for (const std::string& name : pod->claimNames()) {
            const auto* claim = snapshot.find<dra::ResourceClaim>(pod->ns, name);
            if (!claim || !dra::isOwnedBy(*claim, *pod))
                continue;
            const std::shared_ptr<dra::ResourceClaim> held = claimForCopy(*claim, *copy, copiedPools, suffix);
            copy->spec.claims.push_back({name, held->name});
            cluster.put(held);
        }
        cluster.put(copy);
    }
}

} // namespace

void addCopiesOfNode(ClusterModel& cluster, const dra::NodeEntry& original, std::int64_t count)
{
    const dra::SnapshotPtr snapshot = cluster.current();
    for (std::int64_t serial = 1; count > 0; ++serial) {
        const std::string suffix = "-new-" + std::to_string(serial);
        if (snapshot->findNode(Atom(concat(original.name, suffix))))
            continue;
        copyNode(cluster, *snapshot, original, suffix);
        --count;
    }
}

} // namespace claimboard::allocation
