#include "allocation/rehearsal/nodecopies.h"

#include "manifest/text.h"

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

void copyPool(ClusterModel& cluster, const dra::Pool& pool, Atom from, std::string_view suffix)
{
    const std::vector<const dra::ResourceSlice*> slices = pool.currentSlices();
    if (!std::ranges::all_of(slices, [&](const dra::ResourceSlice* slice) {
            return slice->reach.node == from || slice->holdsOnlyCounters();
        }))
        return;
    for (const dra::ResourceSlice* slice : slices) {
        const std::shared_ptr<dra::ResourceSlice> copy = renamedCopy(*slice, suffix);
        copy->pool = Atom(concat(slice->pool, suffix));
        copy->reach = {dra::Reach::Kind::OneNode, Atom(concat(from, suffix))};
        copy->updateDigest();
        cluster.put(copy);
    }
}

void copyNode(ClusterModel& cluster, const dra::NodeEntry& original, std::string_view suffix)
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

    for (const dra::PoolPtr& pool : original.pools)
        copyPool(cluster, *pool, original.name, suffix);
    for (const auto& pod : original.pods) {
        if (pod->owners.empty() || pod->owners.front().kind != dra::kind::DaemonSet)
            continue;
        const std::shared_ptr<dra::Pod> copy = renamedCopy(*pod, suffix);
        copy->spec.nodeName = Atom(node->name);
        copy->spec.claims.clear();
        copy->extendedResourceClaim.clear();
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
        copyNode(cluster, original, suffix);
        --count;
    }
}

} // namespace claimboard::allocation
