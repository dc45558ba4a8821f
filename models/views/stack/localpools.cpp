#include "views/stack/localpools.h"

#include <algorithm>
#include <map>

namespace claimboard::views {

bool LocalPool::includes(const allocation::DeviceState& device) const
{
    const auto* slice = dra::objectAs<dra::ResourceSlice>(owner);
    if (!slice)
        return device.slice->reachOf(*device.device).includes(*owner);

    const auto isDeclaredHere = [slice](const dra::CounterSet& consumed) {
        return std::ranges::count(slice->counterSets, consumed.name, &dra::CounterSet::name) > 0;
    };
    return device.slice->name == slice->name ||
           std::ranges::any_of(device.device->extras().consumedCounters, isDeclaredHere);
}

std::vector<LocalPool> localPools(const dra::Snapshot& snapshot, const dra::Object& nodeOrSlice)
{
    std::map<dra::PoolId, const dra::Pool*> pools;
    if (const auto* slice = dra::objectAs<dra::ResourceSlice>(&nodeOrSlice)) {
        const dra::Pool* pool = snapshot.findPool({slice->driver, slice->pool});
        if (pool && pool->newestGeneration() == slice->generation)
            pools.emplace(pool->id, pool);
    } else {
        for (const auto& entry : snapshot.widePools())
            pools.emplace(entry.first, entry.second.get());
        if (const dra::NodeEntry* node = snapshot.findNode(Atom(nodeOrSlice.name))) {
            for (const dra::PoolPtr& pool : node->pools)
                pools.emplace(pool->id, pool.get());
        }
    }

    std::vector<LocalPool> found;
    found.reserve(pools.size());
    for (const auto& entry : pools)
        found.push_back({entry.second, allocation::poolState(snapshot, *entry.second), &nodeOrSlice});
    return found;
}

} // namespace claimboard::views
