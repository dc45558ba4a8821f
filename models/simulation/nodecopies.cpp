#include "simulation/nodecopies.h"

#include "api/ownership.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

template <typename T>
std::shared_ptr<T> renamedCopy(const T& object, std::string_view suffix)
{
    std::shared_ptr<T> copy = editableCopy(object);
    copy->name += suffix;
    copy->uid = {};
    return copy;
}

/// False for a pool that is not the node's alone, and so is not copied.
bool copyPool(ClusterModel& cluster, const api::Pool& pool, Atom from, std::string_view suffix)
{
    const std::vector<const api::ResourceSlice*> slices = pool.currentSlices();
    if (!std::ranges::all_of(slices, [&](const api::ResourceSlice* slice) {
            return slice->reach.node == from || slice->holdsOnlyCounters();
        }))
        return false;
    for (const api::ResourceSlice* slice : slices) {
        const std::shared_ptr<api::ResourceSlice> copy = renamedCopy(*slice, suffix);
        copy->pool = Atom(concat(slice->pool, suffix));
        copy->reach = {api::Reach::Kind::OneNode, Atom(concat(from, suffix))};
        copy->updateDigest();
        cluster.put(copy);
    }
    return true;
}

/// A daemon's claim as its copy has it: with the same devices of the copied pools.
std::shared_ptr<api::ResourceClaim> claimForCopy(const api::ResourceClaim& claim, const api::Pod& daemon,
                                                 const std::vector<api::PoolId>& copiedPools, std::string_view suffix)
{
    std::shared_ptr<api::ResourceClaim> copy = renamedCopy(claim, suffix);
    copy->owners = {daemon.asController()};
    copy->reservedFor = {api::Consumer{Atom(), Atom("pods"), daemon.name, daemon.uid}};
    copy->deviceStatuses.clear();
    api::Allocation allocation{.node = daemon.spec.nodeName};
    for (std::size_t index = 0; claim.allocation && index < claim.allocation->results.size(); ++index) {
        api::DeviceResult result = claim.allocation->results[index];
        if (std::ranges::find(copiedPools, api::PoolId{result.device.driver, result.device.pool}) == copiedPools.end())
            continue;
        result.device.pool = Atom(concat(result.device.pool, suffix));
        allocation.results.push_back(std::move(result));
    }
    copy->allocation = std::move(allocation);
    return copy;
}

void copyNode(ClusterModel& cluster, const api::Snapshot& snapshot, const api::NodeEntry& original,
              std::string_view suffix)
{
    const std::shared_ptr<api::Node> node = renamedCopy(*original.node, suffix);
    node->isCordoned = false;
    // These describe the original's troubles, not its kind.
    std::erase_if(node->taints.edit(),
                  [](const api::Taint& taint) { return taint.key.view().starts_with("node.kubernetes.io/"); });
    for (api::Label& label : node->labels.edit()) {
        if (identifiesNode(label, *original.node))
            label.value = node->name;
    }
    cluster.put(node);
    if (const auto* storage = snapshot.find<api::CsiNode>({}, original.name))
        cluster.put(renamedCopy(*storage, suffix));

    std::vector<api::PoolId> copiedPools;
    for (const api::PoolPtr& pool : original.pools) {
        if (copyPool(cluster, *pool, original.name, suffix))
            copiedPools.push_back(pool->id);
    }
    for (const auto& pod : original.pods) {
        if (!staysWithNode(*pod))
            continue;
        const std::shared_ptr<api::Pod> copy = renamedCopy(*pod, suffix);
        copy->spec.nodeName = Atom(node->name);
        copy->spec.claims.clear();
        copy->extras.edit().extendedResourceClaim.clear();
        for (const std::string& name : pod->claimNames()) {
            const auto* claim = snapshot.find<api::ResourceClaim>(pod->ns, name);
            if (!claim || !api::isOwnedBy(*claim, *pod))
                continue;
            const std::shared_ptr<api::ResourceClaim> held = claimForCopy(*claim, *copy, copiedPools, suffix);
            copy->spec.claims.push_back({name, held->name});
            cluster.put(held);
        }
        cluster.put(copy);
    }
}

} // namespace

bool identifiesNode(const api::Label& label, const api::Node& node)
{
    const std::string_view name = api::bareName(label.key);
    return label.key == api::hostnameLabel ||
           (label.value == node.name && (name.starts_with("node") || name.starts_with("host")));
}

void addCopiesOfNode(ClusterModel& cluster, const api::NodeEntry& original, std::int64_t count)
{
    const api::SnapshotPtr snapshot = cluster.current();
    for (std::int64_t serial = 1; count > 0; ++serial) {
        const std::string suffix = "-new-" + std::to_string(serial);
        if (snapshot->findNode(Atom(concat(original.name, suffix))))
            continue;
        copyNode(cluster, *snapshot, original, suffix);
        --count;
    }
}

} // namespace claimboard::engine
