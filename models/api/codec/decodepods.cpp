#include "api/codec/decodeprogress.h"
#include "api/codec/decoders.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::api::decoding {

namespace {

void addHealth(Pod& pod, const Value& resource)
{
    constexpr std::string_view prefix = "claim:";
    std::string_view name = resource["name"].text();
    if (!name.starts_with(prefix))
        return;
    name.remove_prefix(prefix.size());
    const std::size_t slash = std::min(name.find('/'), name.size());
    for (const Value& item : resource["resources"].items()) {
        auto state = DeviceHealth::State::Unknown;
        if (item["health"].text() == "Healthy")
            state = DeviceHealth::State::Healthy;
        else if (item["health"].text() == "Unhealthy")
            state = DeviceHealth::State::Unhealthy;
        pod.health.push_back({std::string(name.substr(0, slash)),
                              std::string(name.substr(std::min(slash + 1, name.size()))), item["resourceID"].string(),
                              state, item["message"].string()});
    }
}

void addContainerStatus(Pod& pod, const Value& status)
{
    const Atom name = status["name"].atom();
    if (const Value& waiting = status["state"]["waiting"]; waiting.isObject())
        pod.waits.push_back({name, waiting["reason"].atom(), waiting["message"].string()});
    for (const Value& resource : status["allocatedResourcesStatus"].items())
        addHealth(pod, resource);
}

/// While it is resized, a container counts with the largest of what it wants, was granted and has. What it wants is
/// left out once the kubelet has found that it can never be granted.
ResourceList demandWhileResized(const Pod& pod, const Value& status, bool isInfeasible, Warnings& warnings)
{
    std::optional<PodSpec> counted;
    for (const char* listName : {"initContainerStatuses", "containerStatuses"}) {
        for (const Value& item : status[listName].items()) {
            const auto container = std::ranges::find(pod.spec.containers, item["name"].atom(), &Container::name);
            ResourceList held = decodeAmounts(item["allocatedResources"], "status", warnings);
            held.raiseTo(decodeAmounts(item["resources"]["requests"], "status", warnings));
            if (container == pod.spec.containers.end() || held.empty())
                continue;
            if (!isInfeasible)
                held.raiseTo(container->requests);
            if (held == container->requests)
                continue;
            if (!counted)
                counted = pod.spec;
            counted->containers.edit()[container - pod.spec.containers.begin()].requests = std::move(held);
        }
    }
    return counted ? counted->demand(pod.claimCharges) : ResourceList();
}

/// 1.36 gives the sum, and 1.37 its parts.
ResourceList decodeClaimCharge(const Value& charge, Warnings& warnings)
{
    const auto amountOf = [&](const Value& amount) {
        return amount.isNull() ? Quantity() : warnings.quantity(amount, "status");
    };
    ResourceList total = decodeAmounts(charge["resources"], "status", warnings);
    for (const Value& mapped : charge["mapping"].items())
        total.edit(mapped["name"].atom()) += amountOf(mapped["quantity"]);
    const Quantity containers(std::ssize(charge["containers"].items()));
    for (const Value& overhead : charge["overhead"].items())
        total.edit(overhead["name"].atom()) +=
            amountOf(overhead["perPod"]) + amountOf(overhead["perContainer"]) * containers;
    return total;
}

Pod::Phase decodePhase(std::string_view text)
{
    for (const auto phase : {Pod::Phase::Running, Pod::Phase::Succeeded, Pod::Phase::Failed, Pod::Phase::Unknown}) {
        if (text == phaseName(phase))
            return phase;
    }
    return Pod::Phase::Pending;
}

} // namespace

void decodeBody(Pod& pod, const Value& manifest, Warnings& warnings)
{
    const Value& status = manifest["status"];
    PodExtras extras{.statusReason = status["reason"].atom(), .statusMessage = status["message"].string()};
    pod.spec = decodePodSpec(manifest, warnings);
    pod.deletionCost =
        toQString(manifest["metadata"]["annotations"]["controller.kubernetes.io/pod-deletion-cost"].text()).toInt();
    pod.phase = decodePhase(status["phase"].text());
    pod.nominatedNode = status["nominatedNodeName"].atom();
    for (const char* annotation : {"scheduling.k8s.io/group-name", "pod-group-name"}) {
        if (const Value* group = manifest["metadata"]["annotations"].find(annotation))
            extras.batchGroup = group->string();
    }
    pod.started = parseTime(status["startTime"].text());
    extras.indexFailures =
        toQString(manifest["metadata"]["annotations"]["batch.kubernetes.io/job-index-failure-count"].text()).toInt();
    bool isResizeInfeasible = status["resize"].text() == "Infeasible";
    for (StatusCondition& condition : decodeConditions(status["conditions"])) {
        if (condition.type == "Ready")
            pod.isReady = condition.isTrue();
        else if (condition.type == "PodResizePending")
            isResizeInfeasible = condition.reason == "Infeasible";
        else if (condition.type == "PodScheduled" && !condition.isTrue())
            extras.refusal = std::move(condition);
    }
    for (const char* listName : {"initContainerStatuses", "containerStatuses"}) {
        for (const Value& container : status[listName].items())
            addContainerStatus(pod, container);
    }

    const Value& extended = status["extendedResourceClaimStatus"];
    extras.extendedResourceClaim = extended["resourceClaimName"].string();
    extras.resourcesThroughClaim =
        decodeEach(extended["requestMappings"], [](const Value& item) { return item["resourceName"].atom(); });
    for (const Value& charge : status["nodeAllocatableResourceClaimStatuses"].items())
        pod.claimCharges += decodeClaimCharge(charge, warnings);
    extras.resized = demandWhileResized(pod, status, isResizeInfeasible, warnings);
    if (extras != PodExtras())
        pod.extras = Shared(std::move(extras));
    decodeProgress(pod, status);
}

} // namespace claimboard::api::decoding
