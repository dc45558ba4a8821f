#include "cluster/sandbox/garbagecollector.h"

#include "cluster/sandbox/claimcontroller.h"

#include <algorithm>
#include <unordered_map>

namespace claimboard::cluster {

namespace {

/// `container` is a namespace, a node or a definition.
bool isInside(const dra::Object& object, const dra::Object& container)
{
    if (container.kind == dra::kind::Namespace)
        return object.ns == container.name;
    if (container.kind == dra::kind::Node)
        return object.kind == dra::kind::Pod && dra::objectAs<dra::Pod>(&object)->spec.nodeName == container.name;
    const Value& spec = dra::objectAs<dra::GenericObject>(&container)->content["spec"];
    return object.kind == spec["names"]["kind"].text() && dra::groupOf(object.apiVersion) == spec["group"].text();
}

using ObjectsByName = std::unordered_multimap<std::string_view, const dra::Object*>;

bool hasOwnerAmong(const ObjectsByName& candidates, const dra::Object& object)
{
    return std::ranges::any_of(object.owners, [&](const dra::Owner& named) {
        const auto namesakes = candidates.equal_range(named.name);
        return std::any_of(namesakes.first, namesakes.second, [&](const auto& entry) {
            const dra::Object& owner = *entry.second;
            return (owner.ns.isEmpty() || owner.ns == object.ns) && dra::isOwnedBy(object, owner);
        });
    });
}

bool hasLivingOwner(const dra::Snapshot& snapshot, const dra::Object& object)
{
    return std::ranges::any_of(object.owners, [&](const dra::Owner& named) {
        const dra::ObjectPtr owner =
            snapshot.find({named.kind, named.kind == dra::kind::Node ? Atom() : object.ns, named.name});
        return owner && dra::isOwnedBy(object, *owner);
    });
}

} // namespace

void collectGarbage(ObjectStore& store, const std::vector<dra::ObjectPtr>& removed)
{
    const dra::SnapshotPtr snapshot = store.snapshot();
    std::vector<dra::ObjectPtr> containers;
    ObjectsByName byName;
    for (const dra::ObjectPtr& gone : removed) {
        byName.emplace(gone->name, gone.get());
        if (gone->kind == dra::kind::Namespace || gone->kind == dra::kind::Node ||
            gone->kind == dra::kind::CustomResourceDefinition)
            containers.push_back(gone);
    }

    for (const Atom kind : snapshot->kinds()) {
        for (const auto& entry : snapshot->table(kind)) {
            const dra::Object& object = *entry.second;
            const auto holdsIt = [&](const dra::ObjectPtr& container) { return isInside(object, *container); };
            if (std::ranges::any_of(containers, holdsIt) ||
                (hasOwnerAmong(byName, object) && !hasLivingOwner(*snapshot, object)))
                store.remove(object.ref());
        }
    }

    for (const dra::ObjectPtr& gone : removed) {
        for (const dra::Event* event : snapshot->eventsAbout(gone->ref())) {
            if (event->subjectUid == gone->uid)
                store.remove(event->ref());
        }
        // A file often lacks the ReplicaSets that would lead to these.
        if (gone->kind == dra::kind::Deployment) {
            for (const dra::Pod* pod : snapshot->podsReferringTo(gone->ref()))
                store.remove(pod->ref());
        }
    }
}

void finalize(ObjectStore& store, const dra::ObjectRef& ref)
{
    const dra::SnapshotPtr snapshot = store.snapshot();
    const dra::ObjectPtr object = snapshot->find(ref);
    if (!object || object->deleted == 0)
        return;
    if (ref.kind == dra::kind::ResourceClaim) {
        releaseClaim(store, ref);
        return;
    }
    store.edit(ref, [&](Value& manifest) {
        std::erase_if(manifest.edit("metadata").edit("finalizers").editItems(), [&](const Value& finalizer) {
            if (finalizer.text() == "scheduling.k8s.io/podgroup-protection")
                return snapshot->podsReferringTo(ref).empty();
            return finalizer.text() == "batch.kubernetes.io/job-tracking" ||
                   finalizer.text() == "gpucluster.nvidia.com/dra-resourceclaim";
        });
    });
}

} // namespace claimboard::cluster
