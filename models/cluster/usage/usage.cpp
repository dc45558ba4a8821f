#include "cluster/usage/usage.h"

#include "api/ownership.h"

#include <algorithm>

namespace claimboard::cluster {

api::Time DeviceUsage::heldSince() const
{
    return holders.empty() ? 0 : std::ranges::min(holders, {}, &Holder::since).since;
}

bool DeviceUsage::concerns(const api::ObjectRef& object, const api::Snapshot& snapshot) const
{
    if (object.kind == api::kind::Node)
        return node == std::string_view(object.name);
    return std::ranges::any_of(holders, [&](const Holder& holder) {
        const auto* pod =
            holder.pod.ns == object.ns ? snapshot.find<api::Pod>(holder.pod.ns, holder.pod.name) : nullptr;
        return holder.claim == object || (pod && (pod->ref() == object || api::belongsTo(*pod, object, snapshot)));
    });
}

std::vector<const DeviceUsage*> Usage::devicesOf(const api::DeviceId& unit) const
{
    std::vector<const DeviceUsage*> found;
    if (const auto entry = ofUnits.find(unit); entry != ofUnits.end()) {
        for (const std::size_t position : entry->second)
            found.push_back(&devices[position]);
    }
    return found;
}

UnitUsage Usage::of(const api::DeviceId& unit) const
{
    UnitUsage whole;
    double measured = 0;
    bool isAllIdle = true;
    for (const DeviceUsage* device : devicesOf(unit)) {
        if (device->reading) {
            whole.seenAt = std::max(whole.seenAt, device->reading->seenAt);
            whole.newXid = device->reading->isXidNew ? device->reading->xid : whole.newXid;
        }
        if (device->holders.empty())
            continue;
        isAllIdle &= device->idleSince != 0;
        whole.idleSince = std::max(whole.idleSince, device->idleSince);
        if (device->use) {
            whole.use = whole.use.value_or(0) + *device->use * device->share;
            measured += device->share;
        }
    }
    if (whole.use)
        *whole.use /= measured;
    if (!isAllIdle)
        whole.idleSince = 0;
    return whole;
}

std::vector<const DeviceUsage*> Usage::heldDevices() const
{
    std::vector<const DeviceUsage*> held;
    for (const DeviceUsage& device : devices) {
        if (!device.holders.empty())
            held.push_back(&device);
    }
    return held;
}

std::vector<const DeviceUsage*> Usage::idleDevices() const
{
    std::vector<const DeviceUsage*> idle = heldDevices();
    std::erase_if(idle, [](const DeviceUsage* device) { return device->idleSince == 0; });
    std::ranges::stable_sort(idle, {}, &DeviceUsage::idleSince);
    return idle;
}

std::set<api::ObjectKey> Usage::idlePods() const
{
    std::set<api::ObjectRef> working;
    for (const DeviceUsage& device : devices) {
        for (const Holder& holder : device.holders) {
            if (device.idleSince == 0 || time - device.idleSince < longIdle)
                working.insert(holder.owner);
        }
    }
    std::set<api::ObjectKey> pods;
    for (const DeviceUsage& device : devices) {
        for (const Holder& holder : device.holders) {
            if (!working.contains(holder.owner))
                pods.insert(holder.pod);
        }
    }
    return pods;
}

} // namespace claimboard::cluster
