#include "scheduler/nodecharges.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Null where it is no longer published, or where no device is charged to a node.
const api::Device* chargedDeviceOf(const api::DeviceResult& result, const api::Snapshot& snapshot)
{
    const api::Pool* pool = snapshot.findPool({result.device.driver, result.device.pool});
    return pool && snapshot.release().mayHave(api::Feature::NodeAllocatable) ? pool->findDevice(result.device.name)
                                                                             : nullptr;
}

} // namespace

bool mapsNodeResources(const api::Allocation& allocation, const api::Snapshot& snapshot)
{
    return std::ranges::any_of(allocation.results, [&](const api::DeviceResult& result) {
        const api::Device* device = chargedDeviceOf(result, snapshot);
        return device && !device->extras->nodeResources.empty();
    });
}

std::int64_t containersUsing(const PodClaim& claim, const PodInfo& podInfo)
{
    if (podInfo.isAboutLoneClaim())
        return 1;
    return std::ranges::count_if(podInfo.spec().containers, [&](const api::Container& container) {
        return std::ranges::count(container.claimNames, claim.name) > 0;
    });
}

void addOverhead(api::ResourceList& charges, const api::Device& device, std::int64_t containers)
{
    for (const api::NodeOverhead& overhead : device.extras->nodeOverheads)
        charges.edit(overhead.resource) += overhead.perPod + overhead.perContainer * Quantity(containers);
}

api::ResourceList overheadOfAllocatedClaims(const PodInfo& podInfo)
{
    api::ResourceList charges;
    for (const PodClaim& claim : podInfo.claims) {
        for (std::size_t index = 0; claim.allocation && index < claim.allocation->results.size(); ++index) {
            if (const api::Device* device = chargedDeviceOf(claim.allocation->results[index], *podInfo.snapshot))
                addOverhead(charges, *device, containersUsing(claim, podInfo));
        }
    }
    return charges;
}

} // namespace claimboard::engine
