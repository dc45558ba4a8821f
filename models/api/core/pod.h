#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "api/core/podspec.h"

namespace claimboard::api {

struct DeviceHealth {
    enum class State : std::uint8_t { Healthy, Unhealthy, Unknown };

    std::string entryName; ///< Of a ClaimEntry.
    std::string request;   ///< Empty for all of the claim's.
    std::string resourceId;
    State state = State::Unknown;
    std::string message;
};

/// Why a container has not started.
struct ContainerWait {
    Atom container;
    Atom reason;
    std::string message;
};

struct Pod : Object {
    static GroupKind staticKind() { return kind::Pod; }
    enum class Phase : std::uint8_t { Pending, Running, Succeeded, Failed, Unknown };

    PodSpec spec;
    Phase phase = Phase::Pending;
    bool isReady = false;
    std::int32_t deletionCost = 0;          ///< A scale-down takes the lowest first.
    std::optional<StatusCondition> refusal; ///< PodScheduled, while it is False.
    std::vector<ContainerWait> waits;
    std::vector<DeviceHealth> health;
    std::string extendedResourceClaim;
    std::vector<Atom> resourcesThroughClaim; ///< The extended resources that this claim provides.
    ResourceList resized;                    ///< While it is being resized: the demand that the scheduler counts.
    Atom nominatedNode;
    std::string batchGroup; ///< The name of its PodGroup at Volcano or KAI.
    Time started = 0;
    std::int32_t indexFailures = 0; ///< Of its index in a Job, before this pod.
    ResourceList claimCharges;      ///< CPU and memory that it got through DRA.

    std::int32_t priority() const { return spec.priority.value_or(0); }
    bool isBound() const { return !spec.nodeName.isEmpty(); }
    bool isFinished() const { return phase == Phase::Succeeded || phase == Phase::Failed; }
    /// Still to be scheduled.
    bool isWaitingForNode() const { return !isBound() && !isFinished() && deleted == 0; }
    /// Every claim that it refers to now, the one for extended resources too.
    std::vector<std::string> claimNames() const;
    /// What it takes from its node's allocatable, a pod slot included.
    ResourceList usage() const;
};

using PodPtr = std::shared_ptr<const Pod>;

std::string_view phaseName(Pod::Phase phase);

} // namespace claimboard::api
