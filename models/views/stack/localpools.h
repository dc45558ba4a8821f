#pragma once

#include "allocator/devicestate.h"

#include <vector>

namespace claimboard::views {

/// A pool as the page of a node or of a slice sees it. It borrows from the snapshot and from that object.
struct LocalPool {
    const dra::Pool* pool = nullptr;
    allocation::PoolState state;
    const dra::Object* owner = nullptr;

    /// Whether the node reaches the device, or the slice publishes it or its counters.
    bool includes(const allocation::DeviceState& device) const;
};

/// The pools that a node may reach, or the one that a slice belongs to.
std::vector<LocalPool> localPools(const dra::Snapshot& snapshot, const dra::Object& nodeOrSlice);

} // namespace claimboard::views
