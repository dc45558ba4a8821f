#include "views/devices/localpools.h"

#include <algorithm>
#include <map>

namespace claimboard::views {

bool LocalPool::includes(const engine::DeviceState& device) const
{
    const auto* slice = api::objectAs<api::ResourceSlice>(owner);
    if (!slice)
        return device.slice->reachOf(*device.device).includes(*owner);

    const auto isDeclaredHere = [slice](const api::CounterSet& consumed) {
        return std::ranges::count(slice->counterSets, consumed.name, &api::CounterSet::name) > 0;
    };
    return device.slice->name == slice->name ||
           std::ranges::any_of(device.device->extras->consumedCounters, isDeclaredHere);
}

std::vector<LocalPool> localPools(const api::Snapshot& snapshot, const api::Object& nodeOrSlice)
{
    std::map<api::PoolId, const api::Pool*> pools;
    if (const auto* slice = api::objectAs<api::ResourceSlice>(&nodeOrSlice)) {
        const api::Pool* pool = snapshot.findPool({slice->driver, slice->pool});
        if (pool && pool->newestGeneration() == slice->generation)
            pools.emplace(pool->id, pool);
    } else {
        for (const auto& entry : snapshot.widePools())
            pools.emplace(entry.first, entry.second.get());
        if (const api::NodeEntry* node = snapshot.findNode(Atom(nodeOrSlice.name))) {
            for (const api::PoolPtr& pool : node->pools)
                pools.emplace(pool->id, pool.get());
        }
    }

    std::vector<LocalPool> found;
    found.reserve(pools.size());
    const engine::PoolReader reader(snapshot);
    for (const auto& entry : pools)
        found.push_back({entry.second, reader.stateOf(*entry.second), &nodeOrSlice});
    return found;
}

} // namespace claimboard::views
