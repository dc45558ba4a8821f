#pragma once

#include "inventory/claimaudit.h"
#include "inventory/inventory.h"
#include "inventory/silentdrivers.h"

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

private:
    bool areRulesUnchanged(const api::Snapshot& snapshot) const;
    void forgetStocks(const api::Snapshot& snapshot);
    std::vector<PoolStockPtr> takePools(const api::Snapshot& snapshot);
    std::vector<NodeStockPtr> takeNodes(const api::Snapshot& snapshot, const std::vector<PoolStockPtr>& pools) const;

    Inventory m_last;
    std::vector<ClassSelectors> m_classes;
    std::unordered_map<const api::Pool*, PoolStockPtr> m_pools;
    SilentDrivers m_silentDrivers;
    ClaimAudit m_claims;
};

} // namespace claimboard::engine
