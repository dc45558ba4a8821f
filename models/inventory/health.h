#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::allocation {

/// What a pod's status says of one of its devices.
struct HealthReport {
    std::shared_ptr<const dra::Pod> pod;
    const dra::DeviceHealth* health = nullptr; ///< Points into `pod`.
    /// Unset where the kubelet's name for the device fits none, or several, of the claim's.
    std::optional<dra::DeviceId> device;

    bool isUnhealthy() const { return health->state == dra::DeviceHealth::State::Unhealthy; }
};

/// HealthReport::device for one report of a pod.
std::optional<dra::DeviceId> reportedDevice(const dra::Snapshot& snapshot, const dra::Pod& pod,
                                            const dra::DeviceHealth& health);

/// The reports of a node's pods. The kubelet mostly names a device by its CDI id, so they are joined through the claim.
std::vector<HealthReport> healthOn(const dra::Snapshot& snapshot, const dra::NodeEntry& node);

} // namespace claimboard::allocation
