#include "scheduler/reason.h"

#include <array>

namespace claimboard::engine {

namespace {

struct CodeInfo {
    std::string_view name;
    Stage stage;
    const char* label;
};

constexpr std::array<CodeInfo, static_cast<std::size_t>(ReasonCode::Undecided) + 1> codeTable{{
    {"SchedulingGated", Stage::Reference, QT_TRANSLATE_NOOP("Phrase", "Gated")},
    {"ClaimNotFound", Stage::Reference, QT_TRANSLATE_NOOP("Phrase", "No such claim")},
    {"TemplateNotFound", Stage::Reference, QT_TRANSLATE_NOOP("Phrase", "No such template")},
    {"ClaimNotCreated", Stage::Reference, QT_TRANSLATE_NOOP("Phrase", "Claim not created")},
    {"ClaimBeingDeleted", Stage::Reference, QT_TRANSLATE_NOOP("Phrase", "Being deleted")},
    {"NoConsumer", Stage::Reference, QT_TRANSLATE_NOOP("Phrase", "Waiting for a pod")},
    {"ReservationFull", Stage::Reference, QT_TRANSLATE_NOOP("Phrase", "Too many users")},
    {"ClaimAllocatedElsewhere", Stage::Reference, QT_TRANSLATE_NOOP("Phrase", "Allocated elsewhere")},
    {"ClassNotFound", Stage::Class, QT_TRANSLATE_NOOP("Phrase", "No such class")},
    {"NoDevicesPublished", Stage::Publication, QT_TRANSLATE_NOOP("Phrase", "No devices")},
    {"DriverNotRunning", Stage::Publication, QT_TRANSLATE_NOOP("Phrase", "Driver down")},
    {"PoolIncomplete", Stage::Publication, QT_TRANSLATE_NOOP("Phrase", "Pool incomplete")},
    {"PoolInvalid", Stage::Publication, QT_TRANSLATE_NOOP("Phrase", "Pool invalid")},
    {"SelectorError", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "Selector fails")},
    {"SelectorMatchesNothing", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "No match")},
    {"NotEnoughDevices", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "Too few")},
    {"DeviceTainted", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "Device tainted")},
    {"DevicesInUse", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "In use")},
    {"CountersExhausted", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "Partitions overlap")},
    {"CapacityExhausted", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "No capacity")},
    {"ConstraintUnsatisfied", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "Constraint fails")},
    {"NodeUnschedulable", Stage::Scheduling, QT_TRANSLATE_NOOP("Phrase", "Cordoned")},
    {"NodeTainted", Stage::Scheduling, QT_TRANSLATE_NOOP("Phrase", "Node tainted")},
    {"NodeSelectorMismatch", Stage::Scheduling, QT_TRANSLATE_NOOP("Phrase", "Not selected")},
    {"InsufficientResource", Stage::Scheduling, QT_TRANSLATE_NOOP("Phrase", "No room")},
    {"BindingConditionsPending", Stage::Scheduling, QT_TRANSLATE_NOOP("Phrase", "Binding")},
    {"SchedulerDisagrees", Stage::Scheduling, QT_TRANSLATE_NOOP("Phrase", "Scheduler refuses")},
    {"PrepareFailed", Stage::Preparation, QT_TRANSLATE_NOOP("Phrase", "Not prepared")},
    {"DeviceUnhealthy", Stage::Preparation, QT_TRANSLATE_NOOP("Phrase", "Unhealthy")},
    {"NotVisible", Stage::Any, QT_TRANSLATE_NOOP("Phrase", "Not visible")},
    {"NotModelled", Stage::Any, QT_TRANSLATE_NOOP("Phrase", "Not modelled")},
    {"Undecided", Stage::Any, QT_TRANSLATE_NOOP("Phrase", "Undecided")},
}};

} // namespace

std::string_view codeName(ReasonCode code)
{
    return codeTable[static_cast<std::size_t>(code)].name;
}

Stage stageOf(ReasonCode code)
{
    return codeTable[static_cast<std::size_t>(code)].stage;
}

Phrase shortLabel(ReasonCode code)
{
    return Phrase(codeTable[static_cast<std::size_t>(code)].label);
}

Phrase stageLabel(Stage stage)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Phrase", "References"), QT_TRANSLATE_NOOP("Phrase", "Class"),
                                QT_TRANSLATE_NOOP("Phrase", "Published"),  QT_TRANSLATE_NOOP("Phrase", "Allocation"),
                                QT_TRANSLATE_NOOP("Phrase", "Scheduling"), QT_TRANSLATE_NOOP("Phrase", "Preparation"),
                                QT_TRANSLATE_NOOP("Phrase", "Any stage")};
    return Phrase(labels[static_cast<std::size_t>(stage)]);
}

} // namespace claimboard::engine
