#include "cluster/sandbox/claimcontroller.h"

#include "api/codec/encode.h"
#include "api/workloads/podgroup.h"
#include "base/text.h"
#include "cluster/sandbox/records.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

constexpr std::string_view deleteProtection = "resource.kubernetes.io/delete-protection";

void nameClaimInStatus(ObjectStore& store, const api::Object& owner, const std::string& entry, const std::string& claim)
{
    store.edit(owner.ref(), [&](Value& manifest) {
        Value::Array& statuses = manifest.edit("status").edit("resourceClaimStatuses").editItems();
        std::erase_if(statuses, [&](const Value& status) { return status["name"].text() == entry; });
        statuses.push_back(Value::object({{"name", entry}, {"resourceClaimName", claim}}));
    });
}

/// The name of the claim that serves a template entry of a pod or group, made now if need be. Empty if there is none.
std::string ensureClaim(ObjectStore& store, const api::Object& owner, const api::ClaimEntry& entry)
{
    if (entry.generatedName &&
        (entry.generatedName->empty() || store.contains({api::kind::ResourceClaim, owner.ns, *entry.generatedName})))
        return *entry.generatedName;

    const Value source = store.manifest({api::kind::ResourceClaimTemplate, owner.ns, entry.templateName});
    if (source.isNull()) {
        const std::string message = concat("PodResourceClaim ", entry.name, ": resource claim template \"",
                                           entry.templateName, "\": not found");
        recordEvent(store, owner, {"resource_claim", "FailedResourceClaimCreation", message, true});
        return {};
    }

    Value metadata = source["spec"]["metadata"];
    metadata.take("name");
    metadata.set("generateName", concat(owner.name, "-", entry.name, "-"));
    metadata.set("namespace", owner.ns);
    metadata.edit("annotations").set("resource.kubernetes.io/pod-claim-name", entry.name);
    metadata.set("ownerReferences", controlledBy(owner));
    const api::ObjectPtr claim = store.add(Value::object({{"apiVersion", source["apiVersion"]},
                                                          {"kind", api::kind::ResourceClaim.name()},
                                                          {"metadata", metadata},
                                                          {"spec", source["spec"]["spec"]}}));
    nameClaimInStatus(store, owner, entry.name, claim->name);
    return claim->name;
}

Value consumerOf(const api::Snapshot& snapshot, const api::Pod& pod, const std::string& claim)
{
    const auto* group = snapshot.find<api::PodGroup>(pod.ns, pod.spec.podGroup);
    for (const api::ClaimEntry& entry : pod.spec.claims) {
        if (entry.resolvedName() == claim && api::groupEntryLike(group, entry)) {
            return Value::object({{"apiGroup", "scheduling.k8s.io"},
                                  {"resource", "podgroups"},
                                  {"name", group->name},
                                  {"uid", group->uid.string()}});
        }
    }
    return Value::object({{"resource", "pods"}, {"name", pod.name}, {"uid", pod.uid.string()}});
}

bool isConsumerDone(const api::Snapshot& snapshot, Atom ns, const Value& consumer)
{
    const auto isGone = [&](const api::Object* object) {
        return !object || (!object->uid.isEmpty() && object->uid.string() != consumer["uid"].text());
    };
    if (consumer["resource"].text() == "podgroups")
        return isGone(snapshot.find<api::PodGroup>(ns, consumer["name"].text()));
    if (consumer["resource"].text() != "pods" || !consumer["apiGroup"].text().empty())
        return false;
    const auto* pod = snapshot.find<api::Pod>(ns, consumer["name"].text());
    return isGone(pod) || pod->isFinished() || (pod->deleted != 0 && !pod->isBound());
}

void appendOnce(Value& list, const Value& item)
{
    if (std::ranges::find(list.items(), item) == list.items().end())
        list.append(item);
}

} // namespace

void generateClaims(ObjectStore& store, const api::ObjectRef& pod)
{
    const auto owner = api::objectAs<api::Pod>(store.snapshot()->find(pod));
    if (!owner || owner->isFinished() || owner->deleted != 0)
        return;

    for (const api::ClaimEntry& entry : owner->spec.claims) {
        if (entry.templateName.empty())
            continue;
        const api::SnapshotPtr snapshot = store.snapshot();
        const auto* group = snapshot->find<api::PodGroup>(pod.ns, owner->spec.podGroup);
        if (const api::ClaimEntry* shared = api::groupEntryLike(group, entry)) {
            const std::string claim = ensureClaim(store, *group, *shared);
            if (!claim.empty() && claim != entry.generatedName)
                nameClaimInStatus(store, *owner, entry.name, claim);
        } else if (group || owner->spec.podGroup.empty()) {
            ensureClaim(store, *owner, entry);
        }
    }
}

void reserveClaim(ObjectStore& store, const api::ObjectRef& claim, const api::Allocation& allocation,
                  const api::Pod& pod)
{
    const Value consumer = consumerOf(*store.snapshot(), pod, claim.name);
    store.edit(claim, [&](Value& manifest) {
        appendOnce(manifest.edit("metadata").edit("finalizers"), deleteProtection);
        Value& status = manifest.edit("status");
        if (status["allocation"].isNull()) {
            api::Allocation dated = allocation;
            dated.time = store.now();
            status.set("allocation", api::encodeAllocation(dated));
        }
        appendOnce(status.edit("reservedFor"), consumer);
    });
}

void releaseClaim(ObjectStore& store, const api::ObjectRef& claim)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    store.edit(claim, [&](Value& manifest) {
        const bool wasReserved = !manifest["status"]["reservedFor"].items().empty();
        if (!wasReserved && manifest["metadata"]["deletionTimestamp"].isNull())
            return;

        Value::Array& consumers = manifest.edit("status").edit("reservedFor").editItems();
        std::erase_if(consumers, [&](const Value& consumer) { return isConsumerDone(*snapshot, claim.ns, consumer); });
        if (!consumers.empty())
            return;

        manifest.set("status", Value::object());
        Value finalizers = manifest.edit("metadata").take("finalizers");
        std::erase(finalizers.editItems(), Value(deleteProtection));
        if (!finalizers.items().empty())
            manifest.edit("metadata").set("finalizers", std::move(finalizers));
    });
}

} // namespace claimboard::cluster
