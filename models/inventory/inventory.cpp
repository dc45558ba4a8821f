#include "inventory/inventory.h"

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

/// Sums up the supplies of one sort, a node at a time.
class SupplyCounter
{
public:
    void include(const api::DeviceClass& deviceClass)
    {
        entryFor({}, Atom(deviceClass.name)).supply.isInDoubt = !deviceClass.unknownField.isEmpty();
    }

    void add(Atom driver, Atom name, const NodeStock& node, const Unit& unit, UnitState state, int offered)
    {
        Entry& entry = entryFor(driver, name);
        entry.supply.tally.add(stateOnNode(state, node.isClosed), node.isUnhealthy(unit));
        entry.supply.isInDoubt |= unit.isInDoubt;
        if (!entry.supply.sample)
            entry.supply.sample = &unit;
        if (node.name.isEmpty()) {
            entry.offeredWidely += offered;
        } else if (!node.isClosed) {
            entry.offeredHere = (std::exchange(entry.node, &node) == &node ? entry.offeredHere : 0) + offered;
            entry.supply.mostOnOneNode = std::max(entry.supply.mostOnOneNode, entry.offeredHere);
        }
    }

    std::vector<Supply> supplies() const
    {
        std::vector<Supply> all;
        for (const auto& [key, entry] : m_entries) {
            all.push_back(entry.supply);
            all.back().mostOnOneNode += entry.offeredWidely;
        }
        std::ranges::sort(all, {}, [](const Supply& supply) { return std::pair(supply.driver, supply.name); });
        return all;
    }

private:
    struct Entry {
        Supply supply;
        const NodeStock* node = nullptr;
        std::int64_t offeredHere = 0;
        std::int64_t offeredWidely = 0;
    };

    Entry& entryFor(Atom driver, Atom name)
    {
        return m_entries.try_emplace({driver.identity(), name.identity()}, Entry{{name, driver}}).first->second;
    }

    std::map<std::pair<std::size_t, std::size_t>, Entry> m_entries; ///< Identities compare faster than names.
};

std::vector<ExtendedSupply> countExtended(const api::Snapshot& snapshot)
{
    std::map<Atom, Tally> tallies;
    std::set<Atom> tooMany;
    for (const auto& [name, entry] : snapshot.nodes()) {
        if (!entry->node)
            continue;
        for (const auto& [resource, amount] : entry->node->allocatable) {
            if (amount.sign() <= 0 || !api::isExtendedResource(resource))
                continue;
            // No node has more, and sums of such amounts cannot overflow.
            const std::int64_t total = std::min(amount.wholeUnits(), std::int64_t{1} << 44);
            const std::int64_t held = std::clamp<std::int64_t>(entry->used[resource].wholeUnits(), 0, total);
            if (std::max({amount, entry->node->capacity[resource], entry->used[resource]}).wholeUnits() >
                mostPluginUnits)
                tooMany.insert(resource);
            Tally& tally = tallies[resource];
            tally.total += total;
            tally.held += held;
            (isClosed(snapshot, *entry) ? tally.unavailable : tally.free) += total - held;
        }
    }
    std::vector<ExtendedSupply> supplies;
    supplies.reserve(tallies.size());
    for (const auto& [name, tally] : tallies)
        supplies.push_back({name, tally, isAcceleratorResource(name) && !tooMany.contains(name)});
    return supplies;
}

/// Time slices and partitions weigh as the devices that they add up to.
std::pair<bool, double> prominenceOf(const Supply& model)
{
    const double share = model.accelerator() ? model.accelerator()->shareOfDevice() : 1;
    return {isAcceleratorDriver(model.driver), static_cast<double>(model.tally.total) * share};
}

void addPluginUses(const NodeStock& node, std::map<std::pair<Atom, Atom>, double>& uses)
{
    for (const PluginStockPtr& plugin : node.plugins) {
        for (const PluginStock::Holder& holder : plugin->holders)
            uses[{plugin->accelerator.resource, holder.pod->ns}] +=
                static_cast<double>(holder.count) * plugin->accelerator.shareOfDevice();
    }
}

bool mayHideHolds(const std::vector<api::GroupKind>& unseenKinds, Atom driver)
{
    const bool isCountedByNodes = api::isExtendedResource(driver);
    return std::ranges::any_of(unseenKinds, [&](api::GroupKind kind) {
        return kind == api::kind::Node ||
               (isCountedByNodes ? kind == api::kind::Pod
                                 : kind == api::kind::ResourceClaim || kind == api::kind::DeviceTaintRule);
    });
}

void noteUnknownFields(Inventory& inventory)
{
    for (const api::DeviceClass* deviceClass : inventory.snapshot->all<api::DeviceClass>()) {
        if (!deviceClass->unknownField.isEmpty())
            inventory.unknownField = deviceClass->unknownField;
    }
    for (const PoolStockPtr& stock : inventory.pools) {
        if (!stock->unknownField.isEmpty() && !stock->units.empty()) {
            inventory.unknownField = stock->unknownField;
            inventory.driversInDoubt.insert(stock->pool->id.driver);
        }
    }
}

} // namespace

void Tally::add(UnitState state, bool isUnhealthy)
{
    switch (state) {
    case UnitState::Free:
        ++free;
        break;
    case UnitState::PartlyHeld:
        ++partlyHeld;
        break;
    case UnitState::Held:
        ++held;
        break;
    case UnitState::Tainted:
        ++tainted;
        break;
    case UnitState::Unavailable:
        ++unavailable;
        break;
    case UnitState::Unpublished:
        return;
    }
    ++total;
    unhealthy += isUnhealthy ? 1 : 0;
}

bool Inventory::mayOverlookHolds() const
{
    if (models.empty())
        return mayHideHolds(unseenKinds, {});
    return std::ranges::any_of(models, [this](const Supply& model) { return mayHideHolds(unseenKinds, model.driver); });
}

bool Inventory::isUpperBound(Atom driver) const
{
    return mayHideHolds(unseenKinds, driver) || driversInDoubt.contains(driver);
}

bool Inventory::isUpperBound(const Supply& supply) const
{
    return mayHideHolds(unseenKinds, supply.driver) || supply.isInDoubt;
}

const NodeStock* Inventory::findNode(Atom name) const
{
    const auto found = std::ranges::lower_bound(nodes, name, {}, &NodeStock::name);
    return found != nodes.end() && (*found)->name == name ? found->get() : nullptr;
}

const NodeStock* Inventory::findNodeOf(const api::DeviceId& device) const
{
    // Most drivers name a pool after its node.
    if (const NodeStock* namesake = findNode(device.pool); namesake && namesake->findUnit(device))
        return namesake;
    const auto found = std::ranges::find_if(nodes, [&](const NodeStockPtr& node) { return node->findUnit(device); });
    return found != nodes.end() ? found->get() : nullptr;
}

void countUnits(Inventory& inventory, const std::stop_token& stop)
{
    const api::Snapshot& snapshot = *inventory.snapshot;
    SupplyCounter models;
    SupplyCounter classes;
    std::map<std::pair<Atom, Atom>, double> uses;
    for (const api::DeviceClass* deviceClass : snapshot.all<api::DeviceClass>())
        classes.include(*deviceClass);
    for (const NodeStockPtr& node : inventory.nodes) {
        if (stop.stop_requested())
            return;
        addPluginUses(*node, uses);
        for (const Unit* unit : node->units) {
            if (unit->state != UnitState::Unpublished)
                models.add(unit->id.driver, unit->model, *node, *unit, unit->state, unit->isWholeOffered ? 1 : 0);
            if (unit->accelerator)
                continue;
            for (const Unit::InClass& found : unit->classes)
                classes.add({}, found.className, *node, *unit, found.state, found.offered);
            for (const Unit::Use& use : unit->uses)
                uses[{unit->id.driver, use.ns}] += use.share;
        }
    }

    inventory.models = models.supplies();
    std::ranges::stable_sort(inventory.models, std::greater(), prominenceOf);
    inventory.classes = classes.supplies();
    for (const auto& [key, units] : uses)
        inventory.uses.push_back({key.first, key.second, units});
    std::ranges::stable_sort(inventory.uses, std::greater(), &NamespaceUse::units);
    inventory.extended = countExtended(snapshot);
    noteUnknownFields(inventory);
    for (const api::GroupKind kind : {api::kind::ResourceSlice, api::kind::ResourceClaim, api::kind::DeviceClass,
                                      api::kind::DeviceTaintRule, api::kind::Node, api::kind::Pod}) {
        if (snapshot.mayLack(kind))
            inventory.unseenKinds.push_back(kind);
    }
}

} // namespace claimboard::engine
