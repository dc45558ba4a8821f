#include "allocator/devicestate.h"

#include "allocator/nodedevices.h"
#include "allocator/unknownfields.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Whether even the smallest share that the device's policies allow no longer fits.
bool isUsedUp(const Offer& offer)
{
    for (std::size_t index = 0; index < offer.capacityLeft.size(); ++index) {
        const cel::Capacity& capacity = offer.device->capacities[index];
        const cel::RequestPolicy* policy = capacity.policy.get();
        const Quantity& left = offer.capacityLeft[index];
        std::optional<Quantity> smallest;
        if (policy)
            smallest = policy->validValues.empty() ? policy->minimum : policy->validValues.front();
        if (smallest ? left < *smallest : left.sign() <= 0 && !capacity.value.isZero())
            return true;
    }
    return false;
}

DeviceState::Use useOf(const Offer& offer, const NodeDevices& devices)
{
    if (offer.isHeld)
        return DeviceState::Use::Held;
    if (offer.hasShares)
        return isUsedUp(offer) ? DeviceState::Use::Held : DeviceState::Use::PartlyHeld;
    return devices.hasCountersFor(offer) ? DeviceState::Use::Free : DeviceState::Use::Overlapped;
}

} // namespace

bool DeviceState::isTainted() const
{
    return std::ranges::any_of(taints, &api::Taint::blocksScheduling);
}

bool PoolState::offers(const DeviceState& device) const
{
    const bool hasRoom = device.use == DeviceState::Use::Free || device.use == DeviceState::Use::PartlyHeld;
    return suppliesDevices && hasRoom && !device.isTainted();
}

PoolState poolState(const api::Snapshot& snapshot, const api::Pool& pool)
{
    return PoolReader(snapshot).stateOf(pool);
}

PoolReader::PoolReader(const api::Snapshot& snapshot)
    : m_rules(snapshot.release())
    , m_selectors(snapshot.release())
    , m_taints(snapshot, m_selectors)
{
}

PoolState PoolReader::stateOf(const api::Pool& pool) const
{
    NodeDevices devices({&pool}, nullptr, m_rules, m_taints);

    PoolState state{.unknownField = unknownFieldIn(pool, m_taints).value_or(UnknownField()).name};
    if (!devices.pools.empty()) {
        state.condition = devices.pools.front().condition;
        state.suppliesDevices = devices.pools.front().suppliesDevices;
    }
    state.devices.reserve(devices.offers.size());
    for (Offer& offer : devices.offers) {
        DeviceState device{offer.slice, offer.device, useOf(offer, devices), pool.holdsOn(offer.device->name),
                           std::move(offer.taints)};
        for (std::size_t index = 0; index < offer.capacityLeft.size(); ++index)
            device.capacityLeft.edit(offer.device->capacities[index].spelling) = offer.capacityLeft[index];
        state.devices.push_back(std::move(device));
    }
    for (const Counter& counter : devices.counters) {
        if (state.countersLeft.empty() || state.countersLeft.back().name != counter.set ||
            state.countersLeft.back().counters.find(counter.name))
            state.countersLeft.push_back({counter.set});
        state.countersLeft.back().counters.edit(counter.name) = counter.left;
    }
    for (const api::Hold& hold : pool.holds) {
        const auto isItsDevice = [&](const Offer& offer) { return offer.device->name == hold.device; };
        if (std::ranges::none_of(devices.offers, isItsDevice))
            state.unpublishedHolds.push_back(hold);
    }
    return state;
}

std::vector<api::DeviceId> selectDevices(const api::Snapshot& snapshot, Atom className,
                                         const std::vector<std::string>& selectors)
{
    const auto* deviceClass = snapshot.find<api::DeviceClass>({}, className);
    if (!deviceClass && !className.isEmpty())
        return {};
    SelectorCache cache(snapshot.release());
    SelectorChain chain = deviceClass ? cache.get(deviceClass->selectors) : SelectorChain();
    std::ranges::copy(cache.get(selectors), std::back_inserter(chain));

    std::vector<api::DeviceId> selected;
    for (const auto& [id, pool] : snapshot.pools()) {
        forEachMatch(*pool, chain, [&](const api::ResourceSlice& slice, const api::Device& device) {
            selected.push_back(slice.idOf(device));
        });
    }
    return selected;
}

} // namespace claimboard::engine
