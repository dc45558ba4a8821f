#include "inventory/inventorybuilder.h"

#include "inventory/devicefindings.h"
#include "inventory/partlyplacedjobs.h"

#include <algorithm>
#include <array>

namespace claimboard::engine {

Inventory InventoryBuilder::take(const api::SnapshotPtr& snapshot)
{
    return *take(snapshot, {});
}

std::optional<Inventory> InventoryBuilder::take(const api::SnapshotPtr& snapshot, const std::stop_token& stop)
{
    if (!areRulesUnchanged(*snapshot))
        forgetStocks(*snapshot);
    m_rules = snapshot;

    Inventory inventory{.snapshot = snapshot, .pools = takePools(*snapshot, stop)};
    inventory.nodes = takeNodes(*snapshot, inventory.pools, stop);
    countUnits(inventory, stop);
    // What follows remembers what it sees, so it must not see a part.
    if (stop.stop_requested())
        return std::nullopt;
    m_silentDrivers.find(inventory);
    for (const PoolStockPtr& pool : inventory.pools)
        auditPool(*pool, inventory.findings);
    for (const NodeStockPtr& node : inventory.nodes)
        auditNode(*snapshot, *node, inventory.findings);
    m_claims.audit(snapshot, inventory.findings, stop);
    if (stop.stop_requested())
        return std::nullopt;
    findPartlyPlacedJobs(*snapshot, inventory.findings);
    std::ranges::stable_sort(inventory.findings, {}, &Finding::code);

    m_last = {.snapshot = snapshot, .nodes = inventory.nodes};
    return inventory;
}

/// Whether all is as it was that bears on every pool.
bool InventoryBuilder::areRulesUnchanged(const api::Snapshot& snapshot) const
{
    const api::SnapshotPtr& before = m_rules;
    return before && before->release() == snapshot.release() &&
           std::ranges::all_of(
               std::array{api::kind::DeviceClass, api::kind::DeviceTaintRule},
               [&](api::GroupKind kind) { return std::ranges::equal(before->table(kind), snapshot.table(kind)); }) &&
           std::ranges::all_of(std::array{api::kind::ResourceSlice, api::kind::Node},
                               [&](api::GroupKind kind) { return before->mayLack(kind) == snapshot.mayLack(kind); });
}

void InventoryBuilder::forgetStocks(const api::Snapshot& snapshot)
{
    m_last = {};
    m_pools.clear();
    m_stockBuilder = std::make_shared<PoolStockBuilder>(snapshot, ClassMatcher(snapshot));
}

std::vector<PoolStockPtr> InventoryBuilder::takePools(const api::Snapshot& snapshot, const std::stop_token& stop)
{
    // A stock keeps its pool alive, so no other pool can have come to lie at that address.
    auto known = std::exchange(m_pools, {});
    std::vector<PoolStockPtr> stocks;
    stocks.reserve(snapshot.pools().size());
    m_pools.reserve(snapshot.pools().size());
    for (const auto& [id, pool] : snapshot.pools()) {
        const auto found = known.find(pool.get());
        stocks.push_back(found != known.end() ? found->second
                                              : std::make_shared<const PoolStock>(m_stockBuilder->stockOf(pool, stop)));
        if (stop.stop_requested()) {
            m_pools.merge(known);
            return {};
        }
        m_pools.emplace(pool.get(), stocks.back());
    }
    return stocks;
}

std::vector<NodeStockPtr> InventoryBuilder::takeNodes(const api::Snapshot& snapshot,
                                                      const std::vector<PoolStockPtr>& pools,
                                                      const std::stop_token& stop) const
{
    std::map<Atom, std::vector<PoolStockPtr>> poolsByNode;
    for (const auto& entry : snapshot.nodes())
        poolsByNode.try_emplace(poolsByNode.end(), entry.first);
    for (const PoolStockPtr& pool : pools) {
        for (std::size_t index = 0; index < pool->units.size(); ++index) {
            if (index == 0 || pool->units[index].node != pool->units[index - 1].node)
                poolsByNode[pool->units[index].node].push_back(pool);
        }
    }

    std::vector<NodeStockPtr> nodes;
    nodes.reserve(poolsByNode.size());
    for (auto& [name, ownPools] : poolsByNode) {
        if (stop.stop_requested())
            return {};
        ownPools.erase(std::unique(ownPools.begin(), ownPools.end()), ownPools.end());
        const api::NodeEntry* entry = snapshot.findNode(name);
        const auto last = std::ranges::lower_bound(m_last.nodes, name, {}, &NodeStock::name);
        if (last != m_last.nodes.end() && (*last)->name == name && (*last)->pools == ownPools &&
            m_last.snapshot->findNode(name) == entry) {
            nodes.push_back(*last);
            continue;
        }
        NodeStock stock = entry ? emptyStock(snapshot, *entry) : NodeStock{name};
        for (const PoolStockPtr& pool : ownPools)
            stock.add(pool);
        if (entry)
            stock.addPlugins(snapshot, *entry);
        nodes.push_back(std::make_shared<const NodeStock>(std::move(stock)));
    }
    return nodes;
}

} // namespace claimboard::engine
