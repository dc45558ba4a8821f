#pragma once

#include "inventory/claimaudit.h"
#include "inventory/inventory.h"
#include "inventory/silentdrivers.h"

#include <unordered_map>

namespace claimboard::allocation {

/// Takes the inventory of one cluster, again and again. What a snapshot shares with the last is not examined again.
///
/// For one thread at a time.
class Stocktaker
{
public:
    /// All but Supply::largestRequest, which is measureLargestRequests()'s.
    Inventory take(const dra::SnapshotPtr& snapshot);

private:
    bool areRulesUnchanged(const dra::Snapshot& snapshot) const;
    void forgetStocks(const dra::Snapshot& snapshot);
    std::vector<PoolStockPtr> takePools(const dra::Snapshot& snapshot);
    std::vector<NodeStockPtr> takeNodes(const dra::Snapshot& snapshot, const std::vector<PoolStockPtr>& pools) const;

    Inventory m_last;
    std::vector<ClassSelectors> m_classes;
    std::unordered_map<const dra::Pool*, PoolStockPtr> m_pools;
    SilentDrivers m_silentDrivers;
    ClaimAudit m_claims;
};

} // namespace claimboard::allocation
