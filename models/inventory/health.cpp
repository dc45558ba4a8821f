#include "inventory/health.h"

#include "inventory/hardware.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Whether the id ends with `name` as a word of its own: "gpu-1" is not the end of "vgpu-1".
bool endsWithWord(std::string_view id, std::string_view name)
{
    return id.size() > name.size() && id.ends_with(name) &&
           std::string_view("=-/:_").find(id[id.size() - name.size() - 1]) != std::string_view::npos;
}

bool isNamedBy(const api::Snapshot& snapshot, const api::DeviceId& id, std::string_view resourceId)
{
    if (endsWithWord(resourceId, id.name))
        return true;
    const api::Pool* pool = snapshot.findPool({id.driver, id.pool});
    const api::Device* device = pool ? pool->findDevice(id.name) : nullptr;
    const cel::Attribute* uuid = device ? attributeNamed(*device, "uuid") : nullptr;
    return uuid && endsWithWord(resourceId, api::attributeText(*uuid));
}

} // namespace

std::optional<api::DeviceId> reportedDevice(const api::Snapshot& snapshot, const api::Pod& pod,
                                            const api::DeviceHealth& health)
{
    const auto entry = std::ranges::find(pod.spec.claims, health.entryName, &api::ClaimEntry::name);
    const auto* claim = snapshot.find<api::ResourceClaim>(
        pod.ns, entry != pod.spec.claims.end() ? entry->resolvedName() : pod.extras->extendedResourceClaim);
    if (!claim || !claim->allocation)
        return std::nullopt;

    std::vector<api::DeviceId> devices;
    for (const api::DeviceResult& result : claim->allocation->results) {
        if (result.device.toString() == health.resourceId)
            return result.device;
        if (health.request.empty() || result.request.view() == health.request ||
            result.request.view().starts_with(health.request + '/'))
            devices.push_back(result.device);
    }
    if (devices.size() > 1)
        std::erase_if(devices, [&](const api::DeviceId& id) { return !isNamedBy(snapshot, id, health.resourceId); });
    return devices.size() == 1 ? std::optional(devices.front()) : std::nullopt;
}

std::vector<HealthReport> healthOn(const api::Snapshot& snapshot, const api::NodeEntry& node)
{
    std::vector<HealthReport> reports;
    for (const std::shared_ptr<const api::Pod>& pod : node.pods) {
        for (const api::DeviceHealth& health : pod->health)
            reports.push_back({pod, &health, reportedDevice(snapshot, *pod, health)});
    }
    return reports;
}

} // namespace claimboard::engine
