#pragma once

#include "allocator/devicestate.h"

#include <vector>

// What a pool's devices say about the hardware behind them.

namespace claimboard::allocation {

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
std::vector<Hardware> hardwareOf(const dra::Pool& pool, const PoolState& state);

/// The attribute by which drivers name the product, or null.
const cel::Attribute* modelAttribute(const dra::Device& device);
/// That attribute's value, or else the driver's name.
Atom modelOf(Atom driver, const dra::Device& device);
/// An attribute in any domain, or null.
const cel::Attribute* attributeNamed(const dra::Device& device, std::string_view bareName);

/// The part of a device that an allocation takes, from 0 to 1: for a share, that of its scarcest capacity.
float shareTaken(const dra::DeviceResult& result, const dra::Device& device);

} // namespace claimboard::allocation
