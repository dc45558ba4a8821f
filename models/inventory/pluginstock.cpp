#include "inventory/pluginstock.h"

#include "api/extendedresources.h"
#include "inventory/drivers.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

std::vector<PluginStock::Holder> holdersOfResource(const api::NodeEntry& node, Atom resource)
{
    std::vector<PluginStock::Holder> holders;
    if (node.used[resource].sign() <= 0)
        return holders;
    for (const api::PodPtr& pod : node.pods) {
        if (const std::int64_t count = pluginRequests(*pod)[resource].wholeUnits(); count > 0)
            holders.push_back({pod, std::min(count, mostPluginUnits)});
    }
    std::ranges::sort(holders, {}, [](const PluginStock::Holder& holder) { return holder.pod->key(); });
    return holders;
}

/// Whether pods get the resource through claims there, whatever their status says.
bool isLeftToClass(const api::Snapshot& snapshot, const api::Node& node, Atom resource)
{
    return node.capacity[resource].sign() <= 0 && node.allocatable[resource].sign() <= 0 &&
           api::classBacking(snapshot, resource);
}

void layOutUnits(PluginStock& stock, const api::NodeEntry& node)
{
    const Atom resource = stock.accelerator.resource;
    const std::int64_t allocatable = std::max<std::int64_t>(node.node->allocatable[resource].wholeUnits(), 0);
    const std::int64_t total = std::max(node.node->capacity[resource].wholeUnits(), allocatable);
    stock.capacity = total;
    stock.unhealthy = total - allocatable;
    const Atom model = stock.accelerator.model();
    const auto add = [&](UnitState state) -> Unit& {
        const Atom place("#" + std::to_string(stock.units.size()));
        stock.units.push_back({.id = {resource, node.name, place},
                               .node = node.name,
                               .model = model,
                               .state = state,
                               .accelerator = &stock.accelerator});
        return stock.units.back();
    };

    for (const PluginStock::Holder& holder : stock.holders) {
        for (std::int64_t taken = 0; taken < holder.count; ++taken) {
            Unit& unit = add(std::ssize(stock.units) < total ? UnitState::Held : UnitState::Unpublished);
            unit.uses = {{holder.pod->ns, 1}};
            unit.holder = holder.pod.get();
        }
    }
    const Quantity* podSlots = node.node->allocatable.find(api::resource::pods);
    const bool takesPods = !podSlots || node.used[api::resource::pods] < *podSlots;
    for (std::int64_t used = node.used[resource].wholeUnits(); used < allocatable && std::ssize(stock.units) < total;
         ++used)
        add(UnitState::Free).isWholeOffered = takesPods;
    // Which pod has an unhealthy one is not known, so only those that nobody holds are marked.

    while (std::ssize(stock.units) < total) {
        Unit& unit = add(UnitState::Unavailable);
        unit.isUnhealthy = std::ssize(stock.units) > allocatable;
    }
}

} // namespace

std::vector<PluginStockPtr> pluginStocks(const api::Snapshot& snapshot, const api::NodeEntry& node,
                                         const std::vector<const Unit*>& published)
{
    if (!node.node || node.node->isImplied)
        return {};
    api::ResourceList amounts = node.node->capacity;
    amounts.raiseTo(node.node->allocatable);
    amounts.raiseTo(node.used);

    std::vector<PluginStockPtr> stocks;
    for (const auto& [resource, amount] : amounts) {
        if (amount.sign() <= 0 || amount.wholeUnits() > mostPluginUnits || !isAcceleratorResource(resource))
            continue;
        if (isLeftToClass(snapshot, *node.node, resource))
            continue;
        auto stock = std::make_shared<PluginStock>();
        stock->accelerator = acceleratorOn(*node.node, resource);
        stock->holders = holdersOfResource(node, resource);
        if (!publishedTwin(snapshot, resource, published))
            layOutUnits(*stock, node);
        if (!stock->units.empty() || !stock->holders.empty())
            stocks.push_back(std::move(stock));
    }
    return stocks;
}

const Unit* publishedTwin(const api::Snapshot& snapshot, Atom resource, const std::vector<const Unit*>& published)
{
    if (published.empty())
        return nullptr;
    const api::DeviceClass* backer = api::classBacking(snapshot, resource);
    const Atom backingDriver = backer ? driverOfClass(*backer) : Atom();
    const auto isNamedForIt = [&](const Unit::InClass& found) {
        return snapshot.find<api::DeviceClass>({}, found.className)->extendedResourceName == resource;
    };
    const auto twin = std::ranges::find_if(published, [&](const Unit* unit) {
        return unit->device && (unit->id.driver == backingDriver || standsForDriver(resource, unit->id.driver) ||
                                std::ranges::any_of(unit->classes, isNamedForIt));
    });
    return twin != published.end() ? *twin : nullptr;
}

api::ResourceList pluginRequests(const api::Pod& pod)
{
    api::ResourceList requests;
    for (const auto& [resource, amount] : pod.usage()) {
        if (amount.sign() > 0 && isAcceleratorResource(resource) &&
            std::ranges::count(pod.extras->resourcesThroughClaim, resource) == 0)
            requests.edit(resource) = amount;
    }
    return requests;
}

} // namespace claimboard::engine
