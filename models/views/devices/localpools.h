#pragma once

#include "allocator/devicestate.h"

#include <vector>

namespace claimboard::views {

/// A pool as the page of a node or of a slice sees it. It borrows from the snapshot and from that object.
struct LocalPool {
    const api::Pool* pool = nullptr;
    engine::PoolState state;
    const api::Object* owner = nullptr;

    /// Whether the node reaches the device, or the slice publishes it or its counters.
    bool includes(const engine::DeviceState& device) const;
};

/// The pools that a node may reach, or the one that a slice belongs to.
std::vector<LocalPool> localPools(const api::Snapshot& snapshot, const api::Object& nodeOrSlice);

} // namespace claimboard::views
