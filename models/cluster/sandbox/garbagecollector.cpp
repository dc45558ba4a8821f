#include "cluster/sandbox/garbagecollector.h"

#include "api/ownership.h"
#include "cluster/sandbox/claimcontroller.h"

#include <algorithm>
#include <unordered_map>

namespace claimboard::cluster {

namespace {

/// `container` is a namespace, a node or a definition.
bool isInside(const api::Object& object, const api::Object& container)
{
    if (container.kind == api::kind::Namespace)
        return object.ns == container.name;
    if (container.kind == api::kind::Node)
        return object.kind == api::kind::Pod && api::objectAs<api::Pod>(&object)->spec.nodeName == container.name;
    const Value& spec = api::objectAs<api::GenericObject>(&container)->content["spec"];
    return object.kind == spec["names"]["kind"].text() && api::groupOf(object.apiVersion) == spec["group"].text();
}

using ObjectsByName = std::unordered_multimap<std::string_view, const api::Object*>;

bool hasOwnerAmong(const ObjectsByName& candidates, const api::Object& object)
{
    return std::ranges::any_of(object.owners, [&](const api::Owner& named) {
        const auto namesakes = candidates.equal_range(named.name);
        return std::any_of(namesakes.first, namesakes.second, [&](const auto& entry) {
            const api::Object& owner = *entry.second;
            return (owner.ns.isEmpty() || owner.ns == object.ns) && api::isOwnedBy(object, owner);
        });
    });
}

bool hasLivingOwner(const api::Snapshot& snapshot, const api::Object& object)
{
    return std::ranges::any_of(object.owners, [&](const api::Owner& named) {
        const api::ObjectPtr owner =
            snapshot.find({named.kind, named.kind == api::kind::Node ? Atom() : object.ns, named.name});
        return owner && api::isOwnedBy(object, *owner);
    });
}

} // namespace

void collectGarbage(ObjectStore& store, const std::vector<api::ObjectPtr>& removed)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    std::vector<api::ObjectPtr> containers;
    ObjectsByName byName;
    for (const api::ObjectPtr& gone : removed) {
        byName.emplace(gone->name, gone.get());
        if (gone->kind == api::kind::Namespace || gone->kind == api::kind::Node ||
            gone->kind == api::kind::CustomResourceDefinition)
            containers.push_back(gone);
    }

    for (const api::GroupKind kind : snapshot->kinds()) {
        for (const auto& entry : snapshot->table(kind)) {
            const api::Object& object = *entry.second;
            const auto holdsIt = [&](const api::ObjectPtr& container) { return isInside(object, *container); };
            if (std::ranges::any_of(containers, holdsIt) ||
                (hasOwnerAmong(byName, object) && !hasLivingOwner(*snapshot, object)))
                store.remove(object.ref());
        }
    }

    for (const api::ObjectPtr& gone : removed) {
        for (const api::Event* event : snapshot->eventsAbout(gone->ref())) {
            if (event->subjectUid == gone->uid)
                store.remove(event->ref());
        }
        // A file often lacks the ReplicaSets that would lead to these.
        if (api::findWorkloadKind(gone->kind)) {
            for (const api::Pod* pod : api::podsOf(gone->ref(), *snapshot))
                store.remove(pod->ref());
        }
    }
}

void finalize(ObjectStore& store, const api::ObjectRef& ref)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    const api::ObjectPtr object = snapshot->find(ref);
    if (!object || object->deleted == 0)
        return;
    if (ref.kind == api::kind::ResourceClaim) {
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
