#include "allocation/inventory/nodestock.h"

#include <algorithm>

namespace claimboard::allocation {

void NodeStock::add(const PoolStockPtr& pool)
{
    pools.push_back(pool);
    for (const Unit& unit : pool->units) {
        if (unit.node == name)
            units.push_back(&unit);
    }
}

bool NodeStock::isUnhealthy(const Unit& unit) const
{
    return std::ranges::any_of(ailments, [&](const HealthReport& report) {
        return report.device && report.device->driver == unit.id.driver && report.device->pool == unit.id.pool &&
               unit.includes(report.device->name);
    });
}

NodeStock emptyStock(const dra::Snapshot& snapshot, const dra::NodeEntry& node)
{
    NodeStock stock{.name = node.name, .isClosed = isClosed(snapshot, node), .ailments = healthOn(snapshot, node)};
    std::erase_if(stock.ailments, [](const HealthReport& report) { return !report.isUnhealthy(); });
    return stock;
}

NodeStock nodeStock(const dra::Snapshot& snapshot, const dra::NodeEntry& node)
{
    NodeStock stock = emptyStock(snapshot, node);
    for (const dra::PoolPtr& pool : node.pools)
        stock.add(std::make_shared<const PoolStock>(poolStock(snapshot, pool)));
    return stock;
}

} // namespace claimboard::allocation
