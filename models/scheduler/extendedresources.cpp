#include "scheduler/extendedresources.h"

#include "api/extendedresources.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

api::Request requestFor(const api::PodSpec& pod, std::size_t container, const BackedResource& resource,
                        std::int64_t count)
{
    const api::ResourceList& requests = pod.containers[container].requests;
    const auto position =
        std::ranges::find(requests, resource.name, &api::ResourceList::Entry::name) - requests.begin();
    return {concat("container-", std::to_string(container), "-request-", std::to_string(position)),
            {{.className = resource.className, .count = count}}};
}

} // namespace

std::vector<BackedResource> backedResourcesOf(const api::PodSpec& pod, const api::Snapshot& snapshot)
{
    std::vector<BackedResource> backed;
    if (!snapshot.release().mayHave(api::Feature::ExtendedResource))
        return backed;
    for (const auto& [name, amount] : pod.containerDemand()) {
        if (const api::DeviceClass* deviceClass = amount.sign() > 0 ? api::classBacking(snapshot, name) : nullptr)
            backed.push_back({name, Atom(deviceClass->name)});
    }
    return backed;
}

bool leavesToDra(const api::Node& node, const BackedResource& resource, const ReleaseRules& rules)
{
    const Quantity* allocatable = node.allocatable.find(resource.name);
    return !allocatable || (allocatable->sign() <= 0 && rules.zeroAllocatableLeavesToDra);
}

api::ClaimSpec extendedResourceClaim(const api::PodSpec& pod, const std::vector<BackedResource>& resources,
                                     const ReleaseRules& rules)
{
    api::ClaimSpec spec;
    for (const BackedResource& resource : resources) {
        // An init container borrows the devices of the containers that start after it, and asks only for the rest.
        std::int64_t startedLater = 0;
        std::int64_t largestShortfall = 0;
        std::size_t shortContainer = 0;
        for (std::size_t index = pod.containers.size(); index-- > 0;) {
            const std::int64_t count = pod.containers[index].requests[resource.name].wholeUnits();
            if (count <= 0)
                continue;
            if (pod.containers[index].role != api::Container::Role::Init || !rules.initContainersReuseDevices) {
                spec.requests.push_back(requestFor(pod, index, resource, count));
                startedLater += std::min<std::int64_t>(count, api::maxDevicesPerClaim + 1);
            } else if (count - startedLater >= largestShortfall) {
                largestShortfall = count - startedLater;
                shortContainer = index;
            }
        }
        if (largestShortfall > 0)
            spec.requests.push_back(requestFor(pod, shortContainer, resource, largestShortfall));
    }
    std::ranges::sort(spec.requests.edit(), {}, &api::Request::name);
    return spec;
}

} // namespace claimboard::engine
