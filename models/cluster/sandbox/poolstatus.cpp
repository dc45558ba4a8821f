#include "cluster/sandbox/poolstatus.h"

#include "allocator/devicestate.h"
#include "cluster/sandbox/records.h"

#include <algorithm>
#include <map>

namespace claimboard::cluster {

namespace {

bool isAllocatedForUse(const engine::DeviceState& device)
{
    return std::ranges::any_of(device.holds, [](const api::Hold& hold) { return !hold.result->hasAdminAccess; });
}

/// Takes the device's counters from what is left, if they are all there.
bool takeCounters(std::vector<api::CounterSet>& left, const api::Device& device)
{
    std::vector<api::CounterSet> after = left;
    for (const api::CounterSet& consumed : device.extras->consumedCounters) {
        const auto set = std::ranges::find(after, consumed.name, &api::CounterSet::name);
        for (const auto& [name, amount] : consumed.counters) {
            if (set == after.end() || (set->counters.edit(name) -= amount).sign() < 0)
                return false;
        }
    }
    left = std::move(after);
    return true;
}

/// For each type of partition, how many there are, and how many more could be allocated together.
Value summarizePartitions(const engine::PoolState& state, Atom defaultAttribute)
{
    std::map<std::pair<Atom, std::string>, std::vector<const engine::DeviceState*>> types;
    for (const engine::DeviceState& device : state.devices) {
        const Atom own = device.slice->partitionTypeAttribute;
        const cel::Attribute* type = device.device->attribute(own.isEmpty() ? defaultAttribute : own);
        if (type && !device.device->extras->consumedCounters.empty())
            types[{type->name, api::attributeText(*type)}].push_back(&device);
    }
    Value summary;
    for (const auto& [type, devices] : types) {
        std::vector<api::CounterSet> left = state.countersLeft;
        std::int64_t allocatable = 0;
        for (const engine::DeviceState* device : devices)
            allocatable +=
                !isAllocatedForUse(*device) && state.offers(*device) && takeCounters(left, *device->device) ? 1 : 0;
        summary.append(Value::object({{"attribute", type.first},
                                      {"type", type.second},
                                      {"total", std::ssize(devices)},
                                      {"allocatable", allocatable}}));
    }
    return summary;
}

Value summarizeShares(const engine::PoolState& state)
{
    api::ResourceList total;
    api::ResourceList left;
    std::map<engine::DeviceState::Use, std::int64_t> counts;
    for (const engine::DeviceState& device : state.devices) {
        if (!device.device->isShareable)
            continue;
        ++counts[device.use];
        left += device.capacityLeft;
        for (const cel::Capacity& capacity : device.device->capacities)
            total.edit(capacity.spelling) += capacity.value;
    }
    if (counts.empty())
        return {};
    Value summary = Value::object({{"fullyAvailableDevices", counts[engine::DeviceState::Use::Free]},
                                   {"partiallyAvailableDevices", counts[engine::DeviceState::Use::PartlyHeld]}});
    for (const auto& [name, amount] : total) {
        summary.edit("capacity")
            .append(Value::object({{"name", name},
                                   {"total", amount.toString()},
                                   {"consumed", (amount - left[name]).toString()},
                                   {"available", left[name].toString()}}));
    }
    return summary;
}

Value countPool(const api::Snapshot& snapshot, const api::Pool& pool, Atom defaultPartitionAttribute)
{
    const std::vector<const api::ResourceSlice*> slices = pool.currentSlices();
    const engine::PoolState state = engine::poolState(snapshot, pool);
    // 1.36 counts results, and knows nothing of taints, shares or admin access.
    const bool countsDevices = snapshot.release().minorVersion() >= 37;
    const auto isUnavailable = [](const engine::DeviceState& device) {
        return device.isTainted() && !isAllocatedForUse(device);
    };
    const std::int64_t total = std::ssize(state.devices);
    const std::int64_t allocated =
        countsDevices ? std::ranges::count_if(state.devices, isAllocatedForUse) : std::ssize(pool.holds);
    const std::int64_t unavailable = countsDevices ? std::ranges::count_if(state.devices, isUnavailable) : 0;

    Value status = Value::object({{"driver", pool.id.driver},
                                  {"poolName", pool.id.name},
                                  {"generation", pool.newestGeneration()},
                                  {"resourceSliceCount", std::ssize(slices)},
                                  {"totalDevices", total},
                                  {"allocatedDevices", allocated},
                                  {"availableDevices", std::max<std::int64_t>(total - allocated - unavailable, 0)},
                                  {"unavailableDevices", unavailable}});
    if (const Atom node = slices.front()->reach.node; !node.isEmpty())
        status.set("nodeName", node);
    if (countsDevices) {
        status.set("partitionSummary", summarizePartitions(state, defaultPartitionAttribute));
        status.set("shareableSummary", summarizeShares(state));
        std::erase_if(status.editMembers(), [](const Value::Member& member) { return member.value.isNull(); });
    }
    return status;
}

} // namespace

void answerPoolStatusRequest(ObjectStore& store, const api::ObjectRef& ref)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    store.edit(ref, [&](Value& request) {
        const Value& spec = request["spec"];
        Value status = Value::object({{"pools", Value::array()}});
        std::int64_t count = 0;
        for (const auto& [id, pool] : snapshot->pools()) {
            const bool isAsked = id.driver == spec["driver"].text() &&
                                 (spec["poolName"].text().empty() || id.name == spec["poolName"].text());
            if (isAsked && !pool->slices.empty() && ++count <= spec["limit"].toInt())
                status.edit("pools").append(countPool(*snapshot, *pool, spec["defaultPartitionTypeAttribute"].atom()));
        }
        status.set("poolCount", count);
        setCondition(status, {"Complete", true, "CalculationComplete"}, store.now());
        request.set("status", std::move(status));
    });
}

} // namespace claimboard::cluster
