#include "api/resource/computedomain.h"

#include <algorithm>

namespace claimboard::api {

const ComputeDomain::Member* ComputeDomain::findMember(Atom node) const
{
    const auto found = std::ranges::find(nodes, node, &Member::node);
    return found != nodes.end() ? &*found : nullptr;
}

std::vector<Value> ComputeDomain::channelTemplates() const
{
    const Value exactly =
        Value::object({{"deviceClassName", computeDomainChannelClass}, {"allocationMode", "ExactCount"}, {"count", 1}});
    // However many channels the driver then gives the pod, the scheduler allocates one device.
    const Value parameters = Value::object({{"apiVersion", "resource.nvidia.com/v1beta1"},
                                            {"kind", "ComputeDomainChannelConfig"},
                                            {"domainID", uid.string()},
                                            {"allocationMode", takesAllChannels ? "All" : "Single"}});
    Value devices;
    devices.edit("requests").append(Value::object({{"name", "channel"}, {"exactly", exactly}}));
    devices.edit("config").append(
        Value::object({{"requests", Value::array({"channel"})},
                       {"opaque", Value::object({{"driver", computeDomainDriver}, {"parameters", parameters}})}}));

    std::vector<Value> manifests;
    for (const std::string& templateName : templateNames) {
        Value metadata = Value::object({{"name", templateName}, {"namespace", ns}});
        metadata.edit("labels").set(computeDomainLabel, uid.string());
        Value& manifest = manifests.emplace_back(Value::object(
            {{"apiVersion", "resource.k8s.io/v1"}, {"kind", "ResourceClaimTemplate"}, {"metadata", metadata}}));
        manifest.edit("spec").edit("spec").set("devices", devices);
    }
    return manifests;
}

} // namespace claimboard::api
