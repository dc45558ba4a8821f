#pragma once

#include "api/resource/pool.h"
#include "base/sortedmap.h"

#include <tuple>
#include <vector>

namespace claimboard::api {

/// Finds the wide pools that may matter on a node, by a label that their selectors require. With a pool for each rack,
/// trying every selector on every node would cost the square of the cluster. It borrows the pools.
class ReachIndex
{
public:
    void add(const Pool& pool);
    void remove(const Pool& pool);
    /// Each once, in no order. They need not reach the node, but no other does.
    std::vector<const Pool*> poolsNear(const Object& node) const;

private:
    /// A label's key and the hash of its value. An empty key stands for every node.
    using Key = std::tuple<Atom, std::uint32_t, PoolId>;

    static std::vector<Key> keysOf(const Pool& pool);

    SortedMap<Key, const Pool*> m_pools;
};

} // namespace claimboard::api
