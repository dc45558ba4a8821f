#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::engine {

/// What a pod's status says of one of its devices.
struct HealthReport {
    std::shared_ptr<const api::Pod> pod;
    const api::DeviceHealth* health = nullptr; ///< Points into `pod`.
    /// Unset where the kubelet's name for the device fits none, or several, of the claim's.
    std::optional<api::DeviceId> device;

    bool isUnhealthy() const { return health->state == api::DeviceHealth::State::Unhealthy; }
};

/// HealthReport::device for one report of a pod.
std::optional<api::DeviceId> reportedDevice(const api::Snapshot& snapshot, const api::Pod& pod,
                                            const api::DeviceHealth& health);

/// The reports of a node's pods. The kubelet mostly names a device by its CDI id, so they are joined through the claim.
std::vector<HealthReport> healthOn(const api::Snapshot& snapshot, const api::NodeEntry& node);

} // namespace claimboard::engine
