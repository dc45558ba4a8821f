#include "cluster/usage/deviceindex.h"

#include "base/text.h"
#include "inventory/accelerators.h"
#include "inventory/hardware.h"

#include <algorithm>

namespace claimboard::cluster {

std::string textOfAttribute(const api::Device& device, std::string_view name)
{
    const cel::Attribute* attribute = engine::attributeNamed(device, name);
    return attribute ? std::string(api::attributeText(*attribute)) : std::string();
}

DeviceIndex::DeviceIndex(const api::Snapshot& snapshot)
    : m_snapshot(snapshot)
{
    for (const auto& [id, pool] : snapshot.pools()) {
        if (!engine::isAcceleratorDriver(id.driver))
            continue;
        for (const api::ResourceSlice* slice : pool->currentSlices()) {
            for (const api::Device& device : slice->devices)
                add({id.driver, id.name, device.name}, device, slice->reachOf(device).node);
        }
        for (const api::Hold& hold : pool->holds) {
            const api::Device* device = hold.result->hasAdminAccess ? nullptr : pool->findDevice(hold.device);
            const std::string parent = device ? textOfAttribute(*device, "parentUUID") : std::string();
            Ids* alike =
                parent.empty() ? nullptr : &m_heldInstances[concat(parent, "/", textOfAttribute(*device, "profile"))];
            if (alike && std::ranges::count(*alike, hold.result->device) == 0)
                alike->push_back(hold.result->device);
        }
    }
}

void DeviceIndex::add(const api::DeviceId& id, const api::Device& device, Atom node)
{
    if (const std::string uuid = textOfAttribute(device, "uuid"); !uuid.empty())
        m_byUuid.emplace(uuid, id);
    if (const std::string address = textOfAttribute(device, "pciAddress"); !address.empty())
        m_byAddress.emplace(concat(node, "/", address), id);
}

Atom DeviceIndex::nodeOf(const Reading& reading) const
{
    std::vector<api::ObjectKey> witnesses = reading.pods;
    witnesses.push_back(reading.exporter);
    for (const api::ObjectKey& key : witnesses) {
        if (const auto* pod = m_snapshot.find<api::Pod>(key.ns, key.name))
            return pod->spec.nodeName;
    }
    return m_snapshot.find<api::Node>({}, reading.host) ? Atom(reading.host) : Atom();
}

DeviceIndex::Ids DeviceIndex::heldByPodsOf(const Reading& reading) const
{
    Ids held;
    for (const api::ObjectKey& key : reading.pods) {
        const auto* pod = m_snapshot.find<api::Pod>(key.ns, key.name);
        for (const std::string& name : pod ? pod->claimNames() : std::vector<std::string>()) {
            const auto* claim = m_snapshot.find<api::ResourceClaim>(key.ns, name);
            if (!claim || !claim->allocation)
                continue;
            for (const api::DeviceResult& result : claim->allocation->results) {
                if (engine::isAcceleratorDriver(result.device.driver) && !result.hasAdminAccess &&
                    std::ranges::count(held, result.device) == 0)
                    held.push_back(result.device);
            }
        }
    }
    return held;
}

/// The exporter gives a MIG instance the UUID of its parent.
api::DeviceId DeviceIndex::instanceOf(const Reading& reading) const
{
    if (const auto own = m_byUuid.find(reading.partitionUuid); own != m_byUuid.end())
        return own->second;
    const auto found = m_heldInstances.find(concat(reading.uuid, "/", reading.profile));
    Ids alike = found != m_heldInstances.end() ? found->second : Ids();
    if (!reading.pods.empty()) {
        const Ids held = heldByPodsOf(reading);
        std::erase_if(alike, [&](const api::DeviceId& id) { return std::ranges::count(held, id) == 0; });
    }
    return alike.size() == 1 ? alike.front() : api::DeviceId();
}

api::DeviceId DeviceIndex::deviceOf(const Reading& reading, Atom node) const
{
    const api::Pool* pool = m_snapshot.findPool({reading.device.driver, reading.device.pool});
    if (pool && (pool->findDevice(reading.device.name) || !pool->holdsOn(reading.device.name).empty()))
        return reading.device;
    if (!reading.profile.empty())
        return instanceOf(reading);
    if (const auto found = m_byUuid.find(reading.uuid); found != m_byUuid.end())
        return found->second;
    if (const auto found = m_byAddress.find(concat(node, "/", reading.pciAddress)); found != m_byAddress.end())
        return found->second;
    const Ids held = heldByPodsOf(reading);
    return held.size() == 1 ? held.front() : api::DeviceId();
}

} // namespace claimboard::cluster
