#pragma once

#include "api/meta/object.h"
#include "base/phrase.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace claimboard::engine {

enum class Verdict : std::uint8_t { Fits, Unschedulable, Error, Unknown, Stuck };

std::string_view verdictName(Verdict verdict);

enum class Stage : std::uint8_t { Admission, Reference, Class, Publication, Allocation, Scheduling, Preparation, Any };

/// Programs rely on the names. Their order means nothing: see closenessOf().
enum class ReasonCode : std::uint8_t {
    AdmissionRefused,
    BehindOtherPods,
    BindingConditionsPending,
    CapacityExhausted,
    ClaimAllocatedElsewhere,
    ClaimBeingDeleted,
    ClaimNotCreated,
    ClaimNotFound,
    ClassNotFound,
    ConstraintUnsatisfied,
    ContainerFailing,
    CountersExhausted,
    DeviceTainted,
    DeviceUnhealthy,
    DevicesInUse,
    DriverNotRunning,
    GangIncomplete,
    HostPortInUse,
    InsufficientResource,
    KubeletRejected,
    NoConsumer,
    NoDevicesPublished,
    NodeSelectorMismatch,
    NodeTainted,
    NodeUnschedulable,
    NotEnoughDevices,
    NotModelled,
    NotVisible,
    PlacementDependent,
    PodAffinityUnsatisfied,
    PodNotRunning,
    PodsNotCreated,
    PoolIncomplete,
    PoolInvalid,
    PrepareFailed,
    QuotaExceeded,
    ReservationFull,
    RolloutBlocked,
    SandboxFailed,
    SchedulerDefect,
    SchedulerDisagrees,
    SchedulingGated,
    SelectorError,
    SelectorMatchesNothing,
    Suspended,
    TemplateNotFound,
    TopologySpreadUnsatisfied,
    Undecided,
    VolumeMountFailed,
    VolumeNotFound,
    VolumeUnavailable,
    WaitingInQueue,
};

/// In the order that a pod meets them.
std::vector<ReasonCode> reasonCodes();
/// Higher where a pod got further before it met this reason, which makes its node the closer one.
int closenessOf(ReasonCode code);
std::string_view codeName(ReasonCode code);
Stage stageOf(ReasonCode code);
/// Two or three words, for a chip: "In use".
Phrase shortLabel(ReasonCode code);
Phrase stageLabel(Stage stage);

/// How far a node is from having room for a pod.
struct Shortage {
    /// What the node has of the extended resources that the pod asks for, when it is empty and all of them work.
    enum class Supply : std::uint8_t { None, TooLittle, Enough };

    Atom resource; ///< The scarcest of those that it lacks.
    Supply supply = Supply::Enough;
    float missing = 0; ///< The shares of the pod's requests that are missing, summed.
};

struct Reason {
    ReasonCode code = ReasonCode::Undecided;
    Phrase message;
    std::vector<Phrase> details;          ///< Near misses, holders and other things worth knowing.
    std::vector<api::ObjectRef> subjects; ///< The objects that the sentences name, for links.

    /// The request at fault, as positions among the workload's claims and that claim's requests, or -1.
    int claim = -1;
    int request = -1;
    std::string_view defect; ///< For SchedulerDefect, its id in the manual. Empty for the order of slices.
    Shortage shortage;       ///< For InsufficientResource.

    int closeness() const { return closenessOf(code); }
};

/// Something that may make the real scheduler answer otherwise.
struct Warning {
    std::string_view code; ///< A stable name, such as SchedulerDefect or DeviceOrderRandom.
    Phrase message;
    std::string_view defect; ///< For SchedulerDefect, its id in the manual: D1.
};

} // namespace claimboard::engine
