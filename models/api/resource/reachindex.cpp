#include "api/resource/reachindex.h"

#include <algorithm>
#include <limits>

namespace claimboard::api {

namespace {

/// No label can have this key.
Atom keyForNodeName()
{
    static const Atom key("node name");
    return key;
}

constexpr std::uint32_t pastAllHashes = std::numeric_limits<std::uint32_t>::max();

std::uint32_t hashOfValue(std::string_view value)
{
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(value) % pastAllHashes);
}

} // namespace

std::vector<ReachIndex::Key> ReachIndex::keysOf(const Pool& pool)
{
    std::vector<Key> keys;
    bool isEverywhere = false;
    const auto addReach = [&](const Reach& reach) {
        isEverywhere |= reach.kind == Reach::Kind::AllNodes;
        if (reach.kind == Reach::Kind::OneNode)
            keys.emplace_back(keyForNodeName(), hashOfValue(reach.node.view()), pool.id);
        if (reach.kind != Reach::Kind::Selected)
            return;
        for (const NodeSelectorTerm& term : reach.selector->terms) {
            // Any would do, and the last tends to be the narrowest: a zone, and then a rack.
            const auto needed = std::find_if(term.labels.rbegin(), term.labels.rend(), [](const Requirement& one) {
                return one.op == Requirement::Operator::In && !one.key.isEmpty() && one.key != keyForNodeName();
            });
            if (needed == term.labels.rend()) {
                isEverywhere = true;
                continue;
            }
            for (const std::string& value : needed->values)
                keys.emplace_back(needed->key, hashOfValue(value), pool.id);
        }
    };
    for (const auto& slice : pool.slices) {
        isEverywhere |= slice->holdsOnlyCounters();
        addReach(slice->reach);
        for (const Device& device : slice->devices)
            addReach(device.extras->reach);
    }
    return isEverywhere ? std::vector<Key>{{Atom(), 0, pool.id}} : keys;
}

void ReachIndex::add(const Pool& pool)
{
    for (const Key& key : keysOf(pool))
        m_pools.edit(key) = &pool;
}

void ReachIndex::remove(const Pool& pool)
{
    for (const Key& key : keysOf(pool))
        m_pools.erase(key);
}

std::vector<const Pool*> ReachIndex::poolsNear(const Object& node) const
{
    std::vector<const Pool*> pools;
    for (auto first = m_pools.begin(); first != m_pools.end();) {
        const Atom key = std::get<Atom>(first->first);
        const std::string* value = key == keyForNodeName() ? &node.name : findLabel(node.labels, key);
        if (value || key.isEmpty()) {
            const std::uint32_t hash = key.isEmpty() ? 0 : hashOfValue(*value);
            const auto end = m_pools.lowerBound({key, hash + 1, {}});
            for (auto entry = m_pools.lowerBound({key, hash, {}}); entry != end; ++entry)
                pools.push_back(entry->second);
        }
        first = m_pools.lowerBound({key, pastAllHashes, {}});
    }
    std::ranges::sort(pools);
    pools.erase(std::unique(pools.begin(), pools.end()), pools.end());
    return pools;
}

} // namespace claimboard::api
