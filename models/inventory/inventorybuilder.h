#pragma once

#include "inventory/claimaudit.h"
#include "inventory/inventory.h"
#include "inventory/silentdrivers.h"

#include <optional>
#include <stop_token>
#include <unordered_map>

namespace claimboard::engine {

/// Takes the inventory of one cluster, again and again. What a snapshot shares with the last is not examined again.
///
/// For one thread at a time.
class InventoryBuilder
{
public:
    /// All but Supply::largestRequest, which is measureLargestRequests()'s.
    Inventory take(const api::SnapshotPtr& snapshot);
    /// Nothing if it is stopped. The pools that it has examined by then need not be examined again.
    std::optional<Inventory> take(const api::SnapshotPtr& snapshot, const std::stop_token& stop);

private:
    bool areRulesUnchanged(const api::Snapshot& snapshot) const;
    void forgetStocks(const api::Snapshot& snapshot);
    std::vector<PoolStockPtr> takePools(const api::Snapshot& snapshot, const std::stop_token& stop);
    std::vector<NodeStockPtr> takeNodes(const api::Snapshot& snapshot, const std::vector<PoolStockPtr>& pools,
                                        const std::stop_token& stop) const;

    Inventory m_last;
    api::SnapshotPtr m_rules; ///< The snapshot by whose classes and taint rules m_pools were examined.
    std::shared_ptr<PoolStockBuilder> m_stockBuilder;
    std::unordered_map<const api::Pool*, PoolStockPtr> m_pools;
    SilentDrivers m_silentDrivers;
    ClaimAudit m_claims;
};

} // namespace claimboard::engine
