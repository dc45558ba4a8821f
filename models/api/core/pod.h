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

/// Whether every container waits for this reason while its pod is set up.
inline bool isRoutineWait(std::string_view reason)
{
    return reason == "ContainerCreating" || reason == "PodInitializing";
}

/// Why a container has not started.
struct ContainerWait {
    Atom container;
    Atom reason;
    std::string message;

    bool isRoutine() const { return isRoutineWait(reason); }
};

/// How a run of a container ended.
struct ContainerExit {
    std::int32_t code = 0;
    Atom reason;
    std::string message;
    Time time = 0;
};

/// The runs of a container so far.
struct ContainerRuns {
    Atom container;
    std::int32_t restarts = 0;
    bool isRunning = false;
    bool isReady = false;
    bool hasEnded = false; ///< Its last exit is that of the present run, and not of the one before.
    std::optional<ContainerExit> lastExit;
};

/// The fields that most pods lack, kept apart so that the others stay small.
struct PodExtras {
    std::optional<StatusCondition> refusal; ///< PodScheduled, while it is False.
    Atom statusReason;                      ///< Why the kubelet or a controller ended it.
    std::string statusMessage;
    std::string extendedResourceClaim;
    std::vector<Atom> resourcesThroughClaim; ///< The extended resources that this claim provides.
    ResourceList resized;                    ///< While it is being resized: the demand that the scheduler counts.
    std::string batchGroup;                  ///< The name of its PodGroup at Volcano or KAI.
    std::int32_t indexFailures = 0;          ///< Of its index in a Job, before this pod.

    bool operator==(const PodExtras&) const = default;
};

struct Pod : Object {
    static GroupKind staticKind() { return kind::Pod; }
    enum class Phase : std::uint8_t { Pending, Running, Succeeded, Failed, Unknown };

    PodSpec spec;
    Phase phase = Phase::Pending;
    bool isReady = false;
    std::int32_t deletionCost = 0; ///< A scale-down takes the lowest first.
    SharedList<ContainerWait> waits;
    SharedList<ContainerRuns> runs; ///< Without those that have only waited, or are ready in their first run.
    Atom state;                     ///< What kubectl shows under STATUS, such as CrashLoopBackOff.
    Time scheduled = 0;
    std::optional<Time> unreadySince; ///< Where its Ready condition is there and not True.
    SharedList<DeviceHealth> health;
    Atom nominatedNode;
    Time started = 0;
    ResourceList claimCharges; ///< CPU and memory that it got through DRA.
    Shared<PodExtras> extras;

    std::int32_t priority() const { return spec.priority.value_or(0); }
    bool isBound() const { return !spec.nodeName.isEmpty(); }
    bool isFinished() const { return phase == Phase::Succeeded || phase == Phase::Failed; }
    /// Whether it takes room on its node.
    bool occupiesNode() const { return isBound() && !isFinished(); }
    /// Still to be scheduled.
    bool isWaitingForNode() const { return !isBound() && !isFinished() && deleted == 0; }
    /// The phase stays Running while containers crash. This does not.
    bool isRunning() const { return phase == Phase::Running && state == "Running"; }
    const ContainerWait* findWait(Atom container) const;
    const ContainerRuns* findRuns(Atom container) const;
    /// Every claim that it refers to now, the one for extended resources too.
    std::vector<std::string> claimNames() const;
    /// What it takes from its node's allocatable, a pod slot included.
    ResourceList usage() const;
};

using PodPtr = std::shared_ptr<const Pod>;

std::string_view phaseName(Pod::Phase phase);

} // namespace claimboard::api
