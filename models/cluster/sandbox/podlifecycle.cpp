#include "cluster/sandbox/podlifecycle.h"

#include "api/codec/encode.h"
#include "base/text.h"
#include "cluster/sandbox/claimcontroller.h"
#include "cluster/sandbox/records.h"
#include "scheduler/extendedresources.h"
#include "scheduler/nodecharges.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

/// Makes the claim that the scheduler makes for extended resources, with a request for each that was allocated.
std::string addExtendedClaim(ObjectStore& store, const api::Pod& pod, const api::Allocation& allocation)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    const engine::ReleaseRules rules(snapshot->release());
    std::vector<engine::BackedResource> granted;
    Value mappings;
    for (const engine::BackedResource& resource : engine::backedResourcesOf(pod.spec, *snapshot)) {
        const api::ClaimSpec own = engine::extendedResourceClaim(pod.spec, {resource}, rules);
        // A node that counts the resource itself leaves it out of the claim.
        if (own.requests.empty() ||
            std::ranges::count(allocation.results, Atom(own.requests.front().name), &api::DeviceResult::request) == 0)
            continue;
        granted.push_back(resource);
        for (const api::Request& request : own.requests) {
            // The name is container-INDEX-request-POSITION.
            const api::Container& container = pod.spec.containers[toQString(request.name).section(u'-', 1, 1).toUInt()];
            mappings.append(Value::object(
                {{"containerName", container.name}, {"resourceName", resource.name}, {"requestName", request.name}}));
        }
    }
    const api::ClaimSpec spec = engine::extendedResourceClaim(pod.spec, granted, rules);

    const Value metadata = Value::object({
        {"generateName", pod.name + "-extended-resources-"},
        {"namespace", pod.ns},
        {"annotations", Value::object({{"resource.kubernetes.io/extended-resource-claim", "true"}})},
        {"ownerReferences", controlledBy(pod)},
    });
    const api::ObjectPtr claim = store.add(Value::object({{"apiVersion", "resource.k8s.io/v1"},
                                                          {"kind", api::kind::ResourceClaim.name()},
                                                          {"metadata", metadata},
                                                          {"spec", api::encodeClaimSpec(spec)}}));
    store.edit(pod.ref(), [&](Value& manifest) {
        manifest.edit("status").set("extendedResourceClaimStatus",
                                    Value::object({{"resourceClaimName", claim->name}, {"requestMappings", mappings}}));
    });
    return claim->name;
}

bool chargesNode(const api::Snapshot& snapshot, const api::Allocation& allocation)
{
    return std::ranges::any_of(allocation.results, [&](const api::DeviceResult& result) {
        const api::Pool* pool = snapshot.findPool({result.device.driver, result.device.pool});
        const api::Device* device = pool ? pool->findDevice(result.device.name) : nullptr;
        return device && (!device->extras->nodeResources.empty() || !device->extras->nodeOverheads.empty());
    });
}

void recordCharges(ObjectStore& store, const api::Pod& pod, const api::ClaimEntry& entry,
                   const api::Allocation& allocation, const api::ResourceList& charges)
{
    Value containers = Value::array();
    for (const api::Container& container : pod.spec.containers) {
        if (std::ranges::count(container.claimNames, entry.name) > 0)
            containers.append(container.name);
    }
    Value charge = Value::object({{"resourceClaimName", entry.resolvedName()}, {"containers", containers}});
    const api::SnapshotPtr snapshot = store.snapshot();
    const bool isMapped = engine::mapsNodeResources(allocation, *snapshot);
    for (const auto& [name, amount] : charges) {
        if (snapshot->release().minorVersion() < 37)
            charge.edit("resources").set(name, amount.toString());
        else
            charge.edit(isMapped ? "mapping" : "overhead")
                .append(Value::object({{"name", name}, {isMapped ? "quantity" : "perPod", amount.toString()}}));
    }
    store.edit(pod.ref(), [&](Value& manifest) {
        manifest.edit("status").set("nodeAllocatableResourceClaimStatuses", Value::array({charge}));
    });
}

void meetBindingConditions(Value& claim, api::Time now)
{
    if (!claim["status"]["devices"].isNull())
        return;
    const Value results = claim["status"]["allocation"]["devices"]["results"];
    for (const Value& result : results.items()) {
        Value status;
        for (const char* key : {"driver", "pool", "device", "shareID"}) {
            if (result.contains(key))
                status.set(key, result[key]);
        }
        for (const Value& condition : result["bindingConditions"].items())
            setCondition(status, {condition.text(), true, "Ready"}, now);
        if (status.contains("conditions"))
            claim.edit("status").edit("devices").append(std::move(status));
    }
}

void setContainerStates(Value& pod, const Value& state)
{
    const bool isRunning = state.contains("running");
    Value statuses = Value::array();
    for (const Value& container : pod["spec"]["containers"].items()) {
        statuses.append(Value::object({{"name", container["name"]},
                                       {"image", container["image"]},
                                       {"ready", isRunning},
                                       {"restartCount", 0},
                                       {"state", state}}));
    }
    pod.edit("status").set("containerStatuses", std::move(statuses));
}

} // namespace

void reserveDevices(ObjectStore& store, const api::Pod& pod, const engine::Placement& placement)
{
    bool isChargeRecorded = placement.claimCharges.empty();
    for (const engine::ClaimAllocation& claim : placement.claims) {
        const auto entry = std::ranges::find(pod.spec.claims, claim.name, &api::ClaimEntry::name);
        const bool isExtended = entry == pod.spec.claims.end();
        const std::string name = isExtended ? addExtendedClaim(store, pod, claim.allocation) : entry->resolvedName();
        reserveClaim(store, {api::kind::ResourceClaim, pod.ns, name}, claim.allocation, pod);

        // The engine gives the pod's total, which goes on the first claim that adds to it.
        if (!isChargeRecorded && !isExtended && chargesNode(*store.snapshot(), claim.allocation)) {
            recordCharges(store, pod, *entry, claim.allocation, placement.claimCharges);
            isChargeRecorded = true;
        }
    }
}

void bindPod(ObjectStore& store, const api::Pod& pod, Atom node)
{
    for (const std::string& claim : pod.claimNames()) {
        store.edit({api::kind::ResourceClaim, pod.ns, claim},
                   [&](Value& manifest) { meetBindingConditions(manifest, store.now()); });
    }
    store.edit(pod.ref(), [&](Value& manifest) {
        manifest.edit("spec").set("nodeName", node);
        setCondition(manifest.edit("status"), {"PodScheduled"}, store.now());
        setContainerStates(manifest, Value::object({{"waiting", Value::object({{"reason", "ContainerCreating"}})}}));
    });
    recordEvent(
        store, pod,
        {"default-scheduler", "Scheduled", concat("Successfully assigned ", pod.key().toString(), " to ", node)});
}

void startPod(ObjectStore& store, const api::ObjectRef& pod)
{
    const std::string time = api::formatTime(store.now());
    store.edit(pod, [&](Value& manifest) {
        setContainerStates(manifest, Value::object({{"running", Value::object({{"startedAt", time}})}}));
        Value& status = manifest.edit("status");
        status.set("phase", "Running");
        status.set("startTime", time);
        for (const char* type : {"PodScheduled", "Initialized", "ContainersReady", "Ready"})
            setCondition(status, {type}, store.now());
    });
}

void crashPod(ObjectStore& store, const api::Pod& pod, std::string_view message)
{
    store.edit(pod.ref(), [&](Value& manifest) {
        const Value waiting = Value::object({{"reason", "CrashLoopBackOff"}, {"message", message}});
        setContainerStates(manifest, Value::object({{"waiting", waiting}}));
        for (const char* type : {"ContainersReady", "Ready"})
            setCondition(manifest.edit("status"), {type, false, "ContainersNotReady"}, store.now());
    });
    recordEvent(store, pod, {"kubelet", "BackOff", message, true});
}

void refusePod(ObjectStore& store, const api::Pod& pod, std::string_view reason, std::string_view message)
{
    store.edit(pod.ref(), [&](Value& manifest) {
        setCondition(manifest.edit("status"), {"PodScheduled", false, reason, message}, store.now());
    });
    recordEvent(store, pod, {"default-scheduler", "FailedScheduling", message, true});
}

void markGated(ObjectStore& store, const api::ObjectRef& pod)
{
    store.edit(pod, [&](Value& manifest) {
        setCondition(
            manifest.edit("status"),
            {"PodScheduled", false, "SchedulingGated", "Scheduling is blocked due to non-empty scheduling gates"},
            store.now());
    });
}

} // namespace claimboard::cluster
