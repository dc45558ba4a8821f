#include "inventory/health.h"

#include "inventory/hardware.h"

#include <algorithm>

namespace claimboard::allocation {

namespace {

/// Whether the id ends with `name` as a word of its own: "gpu-1" is not the end of "vgpu-1".
bool endsWithWord(std::string_view id, std::string_view name)
{
    return id.size() > name.size() && id.ends_with(name) &&
           std::string_view("=-/:_").find(id[id.size() - name.size() - 1]) != std::string_view::npos;
}

bool isNamedBy(const dra::Snapshot& snapshot, const dra::DeviceId& id, std::string_view resourceId)
{
    if (endsWithWord(resourceId, id.name))
        return true;
    const dra::Pool* pool = snapshot.findPool({id.driver, id.pool});
    const dra::Device* device = pool ? pool->findDevice(id.name) : nullptr;
    const cel::Attribute* uuid = device ? attributeNamed(*device, "uuid") : nullptr;
    return uuid && endsWithWord(resourceId, dra::attributeText(*uuid));
}

} // namespace

std::optional<dra::DeviceId> reportedDevice(const dra::Snapshot& snapshot, const dra::Pod& pod,
                                            const dra::DeviceHealth& health)
{
    const auto entry = std::ranges::find(pod.spec.claims, health.entryName, &dra::ClaimEntry::name);
    const auto* claim = snapshot.find<dra::ResourceClaim>(
        pod.ns, entry != pod.spec.claims.end() ? entry->resolvedName() : pod.extendedResourceClaim);
    if (!claim || !claim->allocation)
        return std::nullopt;

    std::vector<dra::DeviceId> devices;
    for (const dra::DeviceResult& result : claim->allocation->results) {
        if (result.device.toString() == health.resourceId)
            return result.device;
        if (health.request.empty() || result.request == health.request ||
            result.request.starts_with(health.request + '/'))
            devices.push_back(result.device);
    }
    if (devices.size() > 1)
        std::erase_if(devices, [&](const dra::DeviceId& id) { return !isNamedBy(snapshot, id, health.resourceId); });
    return devices.size() == 1 ? std::optional(devices.front()) : std::nullopt;
}

std::vector<HealthReport> healthOn(const dra::Snapshot& snapshot, const dra::NodeEntry& node)
{
    std::vector<HealthReport> reports;
    for (const std::shared_ptr<const dra::Pod>& pod : node.pods) {
        for (const dra::DeviceHealth& health : pod->health)
            reports.push_back({pod, &health, reportedDevice(snapshot, *pod, health)});
    }
    return reports;
}

} // namespace claimboard::allocation
