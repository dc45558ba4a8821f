#include "authoring/defaults.h"

#include "api/meta/kinds.h"
#include "api/workloads/workloadkinds.h"
#include "authoring/layout.h"
#include "manifest/quantity.h"

namespace claimboard::api {

namespace {

/// To the server an empty string is no value.
void setIfUnset(Value* object, std::string_view key, Value fallback)
{
    if (object && object->isObject() && ((*object)[key].isNull() || (*object)[key] == Value("")))
        object->set(key, std::move(fallback));
}

void defaultAlternative(Value& alternative)
{
    setIfUnset(&alternative, "allocationMode", "ExactCount");
    if (alternative["allocationMode"].text() == "ExactCount" &&
        (alternative["count"].isNull() || alternative["count"] == Value(0)))
        alternative.set("count", 1);
    for (Value& toleration : itemsAt(alternative, "tolerations"))
        setIfUnset(&toleration, "operator", "Equal");
    if (Value* requests = findValueAt(alternative, "capacity.requests"); requests && requests->isObject()) {
        for (Value::Member& request : requests->editMembers()) {
            if (const auto amount = Quantity::parse(request.value.scalarText()))
                request.value = amount->toString();
        }
    }
}

void defaultClaimSpec(Value& spec, bool isFlat)
{
    for (Value& request : itemsAt(spec, "devices.requests")) {
        if (isFlat && !request["deviceClassName"].text().empty())
            defaultAlternative(request);
        if (Value* exactly = request.find("exactly"))
            defaultAlternative(*exactly);
        for (Value& alternative : itemsAt(request, "firstAvailable"))
            defaultAlternative(alternative);
    }
}

} // namespace

void applyDefaults(Value& manifest, Time now)
{
    const GroupKind name = knownKindOf(manifest);
    const bool isFlat = hasFlatRequests(manifest["apiVersion"].text());
    if (Value* spec = findValueAt(manifest, claimSpecField(manifest))) {
        defaultClaimSpec(*spec, isFlat);
    } else if (name == kind::ResourceSlice) {
        for (Value& device : itemsAt(manifest, "spec.devices")) {
            for (Value& taint : itemsAt(device, isFlat ? "basic.taints" : "taints"))
                setIfUnset(&taint, "timeAdded", formatTime(now));
        }
    } else if (name == kind::DeviceTaintRule) {
        setIfUnset(findValueAt(manifest, "spec.taint"), "timeAdded", formatTime(now));
    } else if (name == kind::ResourcePoolStatusRequest) {
        setIfUnset(manifest.find("spec"), "limit", 100);
    } else if (const WorkloadKind* workload = findWorkloadKind(name); workload && workload->countField == "replicas") {
        setIfUnset(manifest.find("spec"), "replicas", 1);
    } else if (name == kind::Namespace) {
        const Value ownName = manifest["metadata"]["name"];
        manifest.edit("metadata").edit("labels").set("kubernetes.io/metadata.name", ownName);
        manifest.edit("status").set("phase", "Active");
    }
}

} // namespace claimboard::api
