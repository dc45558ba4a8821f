#include "inventory/nodestock.h"

#include <algorithm>

namespace claimboard::engine {

void NodeStock::add(const PoolStockPtr& pool)
{
    pools.push_back(pool);
    for (const Unit& unit : pool->units) {
        if (unit.node == name)
            units.push_back(&unit);
    }
}

void NodeStock::addPlugins(const api::Snapshot& snapshot, const api::NodeEntry& node)
{
    plugins = pluginStocks(snapshot, node, units);
    for (const PluginStockPtr& plugin : plugins) {
        for (const Unit& unit : plugin->units)
            units.push_back(&unit);
    }
}

bool NodeStock::isUnhealthy(const Unit& unit) const
{
    return unit.isUnhealthy || std::ranges::any_of(ailments, [&](const HealthReport& report) {
               return report.device && unit.includes(*report.device);
           });
}

const Unit* NodeStock::findUnit(const api::DeviceId& device) const
{
    const auto found = std::ranges::find_if(units, [&](const Unit* unit) { return unit->includes(device); });
    return found != units.end() ? *found : nullptr;
}

std::vector<api::Hold> NodeStock::holdsOn(const Unit& unit) const
{
    if (unit.accelerator)
        return {};
    const auto stock = std::ranges::lower_bound(pools, api::PoolId{unit.id.driver, unit.id.pool}, {},
                                                [](const PoolStockPtr& one) { return one->pool->id; });
    std::vector<api::Hold> holds;
    std::ranges::copy_if((*stock)->pool->holds, std::back_inserter(holds),
                         [&](const api::Hold& hold) { return unit.includes(hold.result->device); });
    return holds;
}

NodeStock emptyStock(const api::Snapshot& snapshot, const api::NodeEntry& node)
{
    NodeStock stock{.name = node.name, .isClosed = isClosed(snapshot, node), .ailments = healthOn(snapshot, node)};
    std::erase_if(stock.ailments, [](const HealthReport& report) { return !report.isUnhealthy(); });
    return stock;
}

NodeStock nodeStock(const api::Snapshot& snapshot, const api::NodeEntry& node)
{
    NodeStock stock = emptyStock(snapshot, node);
    PoolStockBuilder stockBuilder(snapshot);
    for (const api::PoolPtr& pool : node.pools)
        stock.add(std::make_shared<const PoolStock>(stockBuilder.stockOf(pool)));
    stock.addPlugins(snapshot, node);
    return stock;
}

} // namespace claimboard::engine
