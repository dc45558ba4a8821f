#include "scheduler/reason.h"

#include <array>

namespace claimboard::engine {

namespace {

struct CodeInfo {
    ReasonCode code;
    std::string_view name;
    Stage stage;
    const char* label;
};

// In the order that a pod meets them.
constexpr auto codeTable = std::to_array<CodeInfo>({
    {ReasonCode::Suspended, "Suspended", Stage::Admission, QT_TRANSLATE_NOOP("Phrase", "Suspended")},
    {ReasonCode::AdmissionRefused, "AdmissionRefused", Stage::Admission, QT_TRANSLATE_NOOP("Phrase", "Refused")},
    {ReasonCode::WaitingInQueue, "WaitingInQueue", Stage::Admission, QT_TRANSLATE_NOOP("Phrase", "Queued")},
    {ReasonCode::QuotaExceeded, "QuotaExceeded", Stage::Admission, QT_TRANSLATE_NOOP("Phrase", "Over quota")},
    {ReasonCode::RolloutBlocked, "RolloutBlocked", Stage::Admission, QT_TRANSLATE_NOOP("Phrase", "Rollout hangs")},
    {ReasonCode::PodsNotCreated, "PodsNotCreated", Stage::Admission, QT_TRANSLATE_NOOP("Phrase", "Pods missing")},
    {ReasonCode::SchedulingGated, "SchedulingGated", Stage::Reference, QT_TRANSLATE_NOOP("Phrase", "Gated")},
    {ReasonCode::ClaimNotFound, "ClaimNotFound", Stage::Reference, QT_TRANSLATE_NOOP("Phrase", "No such claim")},
    {ReasonCode::TemplateNotFound, "TemplateNotFound", Stage::Reference,
     QT_TRANSLATE_NOOP("Phrase", "No such template")},
    {ReasonCode::ClaimNotCreated, "ClaimNotCreated", Stage::Reference,
     QT_TRANSLATE_NOOP("Phrase", "Claim not created")},
    {ReasonCode::ClaimBeingDeleted, "ClaimBeingDeleted", Stage::Reference,
     QT_TRANSLATE_NOOP("Phrase", "Being deleted")},
    {ReasonCode::NoConsumer, "NoConsumer", Stage::Reference, QT_TRANSLATE_NOOP("Phrase", "Waiting for a pod")},
    {ReasonCode::ReservationFull, "ReservationFull", Stage::Reference, QT_TRANSLATE_NOOP("Phrase", "Too many users")},
    {ReasonCode::ClaimAllocatedElsewhere, "ClaimAllocatedElsewhere", Stage::Reference,
     QT_TRANSLATE_NOOP("Phrase", "Allocated elsewhere")},
    {ReasonCode::ClassNotFound, "ClassNotFound", Stage::Class, QT_TRANSLATE_NOOP("Phrase", "No such class")},
    {ReasonCode::NoDevicesPublished, "NoDevicesPublished", Stage::Publication,
     QT_TRANSLATE_NOOP("Phrase", "No devices")},
    {ReasonCode::DriverNotRunning, "DriverNotRunning", Stage::Publication, QT_TRANSLATE_NOOP("Phrase", "Driver down")},
    {ReasonCode::PoolIncomplete, "PoolIncomplete", Stage::Publication, QT_TRANSLATE_NOOP("Phrase", "Pool incomplete")},
    {ReasonCode::PoolInvalid, "PoolInvalid", Stage::Publication, QT_TRANSLATE_NOOP("Phrase", "Pool invalid")},
    {ReasonCode::SelectorError, "SelectorError", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "Selector fails")},
    {ReasonCode::SelectorMatchesNothing, "SelectorMatchesNothing", Stage::Allocation,
     QT_TRANSLATE_NOOP("Phrase", "No match")},
    {ReasonCode::NotEnoughDevices, "NotEnoughDevices", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "Too few")},
    {ReasonCode::DeviceTainted, "DeviceTainted", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "Device tainted")},
    {ReasonCode::DevicesInUse, "DevicesInUse", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "In use")},
    {ReasonCode::CountersExhausted, "CountersExhausted", Stage::Allocation,
     QT_TRANSLATE_NOOP("Phrase", "Partitions overlap")},
    {ReasonCode::CapacityExhausted, "CapacityExhausted", Stage::Allocation, QT_TRANSLATE_NOOP("Phrase", "No capacity")},
    {ReasonCode::ConstraintUnsatisfied, "ConstraintUnsatisfied", Stage::Allocation,
     QT_TRANSLATE_NOOP("Phrase", "Constraint fails")},
    {ReasonCode::NodeUnschedulable, "NodeUnschedulable", Stage::Scheduling, QT_TRANSLATE_NOOP("Phrase", "Cordoned")},
    {ReasonCode::NodeTainted, "NodeTainted", Stage::Scheduling, QT_TRANSLATE_NOOP("Phrase", "Node tainted")},
    {ReasonCode::NodeSelectorMismatch, "NodeSelectorMismatch", Stage::Scheduling,
     QT_TRANSLATE_NOOP("Phrase", "Not selected")},
    {ReasonCode::VolumeNotFound, "VolumeNotFound", Stage::Scheduling, QT_TRANSLATE_NOOP("Phrase", "No such volume")},
    {ReasonCode::VolumeUnavailable, "VolumeUnavailable", Stage::Scheduling,
     QT_TRANSLATE_NOOP("Phrase", "Volume out of reach")},
    {ReasonCode::HostPortInUse, "HostPortInUse", Stage::Scheduling, QT_TRANSLATE_NOOP("Phrase", "Port taken")},
    {ReasonCode::InsufficientResource, "InsufficientResource", Stage::Scheduling,
     QT_TRANSLATE_NOOP("Phrase", "No room")},
    {ReasonCode::PodAffinityUnsatisfied, "PodAffinityUnsatisfied", Stage::Scheduling,
     QT_TRANSLATE_NOOP("Phrase", "Pod affinity")},
    {ReasonCode::TopologySpreadUnsatisfied, "TopologySpreadUnsatisfied", Stage::Scheduling,
     QT_TRANSLATE_NOOP("Phrase", "Spread")},
    {ReasonCode::GangIncomplete, "GangIncomplete", Stage::Scheduling, QT_TRANSLATE_NOOP("Phrase", "Gang incomplete")},
    {ReasonCode::BehindOtherPods, "BehindOtherPods", Stage::Scheduling, QT_TRANSLATE_NOOP("Phrase", "Others first")},
    {ReasonCode::BindingConditionsPending, "BindingConditionsPending", Stage::Scheduling,
     QT_TRANSLATE_NOOP("Phrase", "Binding")},
    {ReasonCode::SchedulerDisagrees, "SchedulerDisagrees", Stage::Scheduling,
     QT_TRANSLATE_NOOP("Phrase", "Scheduler refuses")},
    {ReasonCode::KubeletRejected, "KubeletRejected", Stage::Preparation,
     QT_TRANSLATE_NOOP("Phrase", "Kubelet refuses")},
    {ReasonCode::VolumeMountFailed, "VolumeMountFailed", Stage::Preparation,
     QT_TRANSLATE_NOOP("Phrase", "Not mounted")},
    {ReasonCode::PrepareFailed, "PrepareFailed", Stage::Preparation, QT_TRANSLATE_NOOP("Phrase", "Not prepared")},
    {ReasonCode::SandboxFailed, "SandboxFailed", Stage::Preparation, QT_TRANSLATE_NOOP("Phrase", "No sandbox")},
    {ReasonCode::ContainerFailing, "ContainerFailing", Stage::Preparation,
     QT_TRANSLATE_NOOP("Phrase", "Container fails")},
    {ReasonCode::PodNotRunning, "PodNotRunning", Stage::Preparation, QT_TRANSLATE_NOOP("Phrase", "Not running")},
    {ReasonCode::DeviceUnhealthy, "DeviceUnhealthy", Stage::Preparation, QT_TRANSLATE_NOOP("Phrase", "Unhealthy")},
    {ReasonCode::NotVisible, "NotVisible", Stage::Any, QT_TRANSLATE_NOOP("Phrase", "Not visible")},
    {ReasonCode::NotModelled, "NotModelled", Stage::Any, QT_TRANSLATE_NOOP("Phrase", "Not modelled")},
    {ReasonCode::PlacementDependent, "PlacementDependent", Stage::Any,
     QT_TRANSLATE_NOOP("Phrase", "Depends on placement")},
    {ReasonCode::SchedulerDefect, "SchedulerDefect", Stage::Any, QT_TRANSLATE_NOOP("Phrase", "Scheduler defect")},
    {ReasonCode::Undecided, "Undecided", Stage::Any, QT_TRANSLATE_NOOP("Phrase", "Undecided")},
});

constexpr auto rowOfCode = [] {
    std::array<int, codeTable.size()> rows{};
    for (std::size_t row = 0; row < codeTable.size(); ++row)
        rows.at(static_cast<std::size_t>(codeTable[row].code)) = static_cast<int>(row);
    return rows;
}();

} // namespace

std::string_view verdictName(Verdict verdict)
{
    constexpr std::array<std::string_view, 5> names{"fits", "unschedulable", "error", "unknown", "stuck"};
    return names[static_cast<std::size_t>(verdict)];
}

std::vector<ReasonCode> reasonCodes()
{
    std::vector<ReasonCode> codes;
    codes.reserve(codeTable.size());
    for (const CodeInfo& info : codeTable)
        codes.push_back(info.code);
    return codes;
}

int closenessOf(ReasonCode code)
{
    return rowOfCode[static_cast<std::size_t>(code)];
}

std::string_view codeName(ReasonCode code)
{
    return codeTable[closenessOf(code)].name;
}

Stage stageOf(ReasonCode code)
{
    return codeTable[closenessOf(code)].stage;
}

Phrase shortLabel(ReasonCode code)
{
    return Phrase(codeTable[closenessOf(code)].label);
}

Phrase stageLabel(Stage stage)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Phrase", "Admission"),   QT_TRANSLATE_NOOP("Phrase", "References"),
                                QT_TRANSLATE_NOOP("Phrase", "Class"),       QT_TRANSLATE_NOOP("Phrase", "Published"),
                                QT_TRANSLATE_NOOP("Phrase", "Allocation"),  QT_TRANSLATE_NOOP("Phrase", "Scheduling"),
                                QT_TRANSLATE_NOOP("Phrase", "Preparation"), QT_TRANSLATE_NOOP("Phrase", "Any stage")};
    return Phrase(labels[static_cast<std::size_t>(stage)]);
}

} // namespace claimboard::engine
