#pragma once

#include "base/phrase.h"
#include "simulation/change.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace claimboard::engine {

enum class Stage : std::uint8_t { Reference, Class, Publication, Allocation, Scheduling, Preparation, Any };

/// In the order that a pod meets them, which decides how close a node came. Programs rely on the names.
enum class ReasonCode : std::uint8_t {
    SchedulingGated,
    ClaimNotFound,
    TemplateNotFound,
    ClaimNotCreated,
    ClaimBeingDeleted,
    NoConsumer,
    ReservationFull,
    ClaimAllocatedElsewhere,
    ClassNotFound,
    NoDevicesPublished,
    DriverNotRunning,
    PoolIncomplete,
    PoolInvalid,
    SelectorError,
    SelectorMatchesNothing,
    NotEnoughDevices,
    DeviceTainted,
    DevicesInUse,
    CountersExhausted,
    CapacityExhausted,
    ConstraintUnsatisfied,
    NodeUnschedulable,
    NodeTainted,
    NodeSelectorMismatch,
    InsufficientResource,
    BindingConditionsPending,
    SchedulerDisagrees,
    PrepareFailed,
    DeviceUnhealthy,
    NotVisible,
    NotModelled,
    Undecided,
};

std::string_view codeName(ReasonCode code);
Stage stageOf(ReasonCode code);
/// Two or three words, for a chip: "In use".
Phrase shortLabel(ReasonCode code);
Phrase stageLabel(Stage stage);

/// Something to do about a reason.
struct Fix {
    Phrase summary;
    /// What the engine tried, ending with the workload itself. Empty for advice that it cannot try.
    std::vector<Change> changes;
    std::vector<Atom> nodes; ///< Where the workload fitted then.
};

struct Reason {
    ReasonCode code = ReasonCode::Undecided;
    Phrase message;
    std::vector<Phrase> details;          ///< Near misses, holders and other things worth knowing.
    std::vector<api::ObjectRef> subjects; ///< The objects that the sentences name, for links.
    std::vector<Fix> fixes;

    /// The request at fault, as positions among the workload's claims and that claim's requests, or -1.
    int claim = -1;
    int request = -1;
};

/// Something that may make the real scheduler answer otherwise.
struct Warning {
    std::string_view code; ///< A stable name, such as SchedulerDefect or DeviceOrderRandom.
    Phrase message;
    std::string_view defect; ///< For SchedulerDefect, its id in the manual: D1.
};

} // namespace claimboard::engine
