#pragma once

#include "api/core/node.h"

#include <string>

// What the names of resources and the labels of nodes say about accelerators.

namespace claimboard::engine {

/// What one count of a device plugin's resource is on one node, as far as its name and the node's labels say.
struct Accelerator {
    enum class Sharing : std::uint8_t { None, TimeSlicing, Mps };

    Atom resource;
    std::string product;   ///< Empty where no label names it.
    std::string partition; ///< Such as "1g.5gb". Empty for a whole device.
    Sharing sharing = Sharing::None;
    int replicas = 0; ///< How many counts share one device or partition. 0 where that is not known.
    std::string driverVersion;

    /// "NVIDIA A30 MIG 1g.6gb", "Tesla T4 (time-slicing)", or else the resource's name.
    Atom model() const;
    /// How much of a device one count is.
    double shareOfDevice() const;
};

/// "time-slicing" or "MPS". Programs rely on the names.
std::string_view sharingName(Accelerator::Sharing sharing);

/// Whether an extended resource counts accelerators, and not their memory, their cores or something else.
bool isAcceleratorResource(std::string_view name);
/// Whether a DRA driver, or a resource that stands in a driver's place, gives GPUs or their like.
bool isAcceleratorDriver(std::string_view name);
/// Whether a device plugin's resource is known to stand for a driver's devices: nvidia.com/gpu for gpu.nvidia.com.
bool standsForDriver(std::string_view resource, std::string_view driver);

Accelerator acceleratorOn(const api::Node& node, Atom resource);

} // namespace claimboard::engine
