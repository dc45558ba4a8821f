#include "scheduler/ledger.h"

#include "api/resource/digest.h"

#include <algorithm>

namespace claimboard::engine {

const api::Pool& Ledger::current(const api::Pool& pool) const
{
    const auto found = m_pools.find(&pool);
    return found != m_pools.end() ? found->second : pool;
}

const api::ResourceList& Ledger::usedOn(const api::NodeEntry& node) const
{
    const auto found = m_used.find(node.name);
    return found != m_used.end() ? found->second : node.used;
}

void Ledger::record(const api::Snapshot& snapshot, const api::NodeEntry& node, const Placement& placement,
                    const api::ResourceList& demand)
{
    api::ResourceList& used = m_used.try_emplace(node.name, node.used).first->second;
    used += demand;
    used.edit(api::resource::pods) += Quantity(1);

    for (const ClaimAllocation& claim : placement.claims) {
        for (const api::DeviceResult& result : claim.allocation.results) {
            if (!claim.isNew || result.hasAdminAccess)
                continue;
            const api::PoolId id{result.device.driver, result.device.pool};
            const auto local = std::ranges::find(node.pools, id, &api::Pool::id);
            const api::Pool* published = local != node.pools.end() ? local->get() : snapshot.findPool(id);
            api::Pool& pool = m_pools.try_emplace(published, *published).first->second;
            // Further shares of a device without capacities take nothing, and there can be any number of them.
            const auto isEarlierShare = [&](const api::Hold& hold) {
                return !hold.claim && hold.result->device == result.device;
            };
            if (result.consumedCapacity.empty() && std::ranges::any_of(pool.holds, isEarlierShare))
                continue;
            pool.holds.emplace_back(nullptr, m_results.emplace_back(result));
            pool.holdsDigest += api::digestOf(result);
        }
    }
}

} // namespace claimboard::engine
