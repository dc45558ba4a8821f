#pragma once

#include "allocator/devicestate.h"

#include <vector>

// What a pool's devices say about the hardware behind them.

namespace claimboard::engine {

/// The devices of a pool that are one piece of hardware: a plain device, or a GPU and the ways to partition it.
struct Hardware {
    struct Part {
        const DeviceState* state = nullptr;
        float share = 1; ///< How much of the hardware it is.
    };

    std::vector<Part> parts; ///< Never empty. The whole comes first, if it is published.
    bool hasWhole = true;
};

/// In the order of the pool's devices. The result borrows from `state`.
///
/// Devices that draw on the same counters are partitions if one of them excludes all the others. A mere common budget
/// makes no parent. Instances that were made in advance consume no counters, and are known by their parent's UUID.
std::vector<Hardware> hardwareOf(const api::Pool& pool, const PoolState& state);

/// The attribute by which drivers name the product, or null.
const cel::Attribute* modelAttribute(const api::Device& device);
/// That attribute's value, or else the driver's name.
Atom modelOf(Atom driver, const api::Device& device);
/// An attribute in any domain, or null.
const cel::Attribute* attributeNamed(const api::Device& device, std::string_view bareName);

/// The part of a device that an allocation takes, from 0 to 1: for a share, that of its scarcest capacity.
float shareTaken(const api::DeviceResult& result, const api::Device& device);

} // namespace claimboard::engine
