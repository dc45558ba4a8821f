#include "api/codec/decoders.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::api::decoding {

namespace {

constexpr std::string_view requiredAffinity = "requiredDuringSchedulingIgnoredDuringExecution";

/// A missing request defaults to its limit.
ResourceList decodeRequests(const Value& resources, Warnings& warnings)
{
    ResourceList requests = decodeAmounts(resources["requests"], "spec", warnings);
    for (const auto& [name, limit] : resources["limits"].members()) {
        if (!resources["requests"].contains(name))
            requests.edit(Atom(name)) = warnings.quantity(limit, "spec");
    }
    return requests;
}

std::vector<std::string> decodeNames(const Value& list)
{
    return decodeEach(list, [](const Value& item) { return item["name"].string(); });
}

void addContainers(PodSpec& pod, const Value& spec, std::string_view listName, Warnings& warnings)
{
    for (const Value& item : spec[listName].items()) {
        auto role = Container::Role::Main;
        if (listName == "initContainers")
            role = item["restartPolicy"].text() == "Always" ? Container::Role::Sidecar : Container::Role::Init;
        pod.containers.push_back({item["name"].atom(), role, decodeRequests(item["resources"], warnings),
                                  decodeNames(item["resources"]["claims"])});
        pod.unmodelled.hostPorts |= std::ranges::any_of(item["ports"].items(), [&](const Value& port) {
            return port["hostPort"].toInt() > 0 || spec["hostNetwork"].toBool();
        });
    }
}

void decodePodLevelRequests(PodSpec& pod, const Value& resources, Warnings& warnings)
{
    if (!resources.isObject())
        return;
    // A pod-level limit stands in for a request only where no container asks for the resource.
    const ResourceList ofContainers = pod.containerDemand();
    for (const auto& [name, amount] : decodeRequests(resources, warnings)) {
        if (resources["requests"].contains(name) || !ofContainers.find(name))
            pod.podRequests.edit(name) = amount;
    }
}

void decodeAffinity(PodSpec& pod, const Value& affinity)
{
    pod.nodeAffinity = decodeNodeSelector(affinity["nodeAffinity"][requiredAffinity]);
    pod.antiAffinity = decodeEach(affinity["podAntiAffinity"][requiredAffinity], [](const Value& term) {
        return AntiAffinityTerm{decodeLabelSelector(term["labelSelector"]), term["topologyKey"].atom(),
                                decodeAtoms(term["namespaces"]), term["namespaceSelector"].isObject()};
    });
    pod.unmodelled.podAffinity =
        !pod.antiAffinity.empty() || !affinity["podAffinity"][requiredAffinity].items().empty();
}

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

void addContainerStatus(Pod& pod, const Value& status, Warnings& warnings)
{
    const Atom name = status["name"].atom();
    if (const Value& waiting = status["state"]["waiting"]; waiting.isObject())
        pod.waits.push_back({name, waiting["reason"].atom(), waiting["message"].string()});
    for (const Value& resource : status["allocatedResourcesStatus"].items())
        addHealth(pod, resource);

    // While it is resized, a container counts with the largest of what it wants, was granted and has.
    const auto container = std::ranges::find(pod.spec.containers, name, &Container::name);
    if (container != pod.spec.containers.end()) {
        container->requests.raiseTo(decodeAmounts(status["allocatedResources"], "status", warnings));
        container->requests.raiseTo(decodeAmounts(status["resources"]["requests"], "status", warnings));
    }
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

std::vector<ClaimEntry> decodeClaimEntries(const Value& entries, const Value& statuses)
{
    return decodeEach(entries, [&](const Value& item) {
        const Value& source = item["source"].isObject() ? item["source"] : item; // Nested up to 1.30.
        ClaimEntry entry{item["name"].string(), source["resourceClaimName"].string(),
                         source["resourceClaimTemplateName"].string()};
        for (const Value& status : statuses.items()) {
            if (status["name"].text() == entry.name)
                entry.generatedName = status["resourceClaimName"].string();
        }
        return entry;
    });
}

PodSpec decodePodSpec(const Value& spec, const Value& status, Warnings& warnings)
{
    PodSpec pod;
    pod.nodeName = spec["nodeName"].atom();
    if (const std::string_view scheduler = spec["schedulerName"].text(); scheduler != "default-scheduler")
        pod.schedulerName = Atom(scheduler);
    pod.gates = decodeNames(spec["schedulingGates"]);
    pod.claims = decodeClaimEntries(spec["resourceClaims"], status["resourceClaimStatuses"]);
    addContainers(pod, spec, "initContainers", warnings);
    addContainers(pod, spec, "containers", warnings);
    decodePodLevelRequests(pod, spec["resources"], warnings);
    pod.overhead = decodeAmounts(spec["overhead"], "spec.overhead", warnings);
    pod.nodeSelector = decodeLabels(spec["nodeSelector"]);
    decodeAffinity(pod, spec["affinity"]);
    pod.tolerations = decodeTolerations(spec["tolerations"]);
    pod.usesHostNetwork = spec["hostNetwork"].toBool();
    pod.podGroup = spec["schedulingGroup"]["podGroupName"].string();

    pod.unmodelled.topologySpread =
        std::ranges::any_of(spec["topologySpreadConstraints"].items(),
                            [](const Value& item) { return item["whenUnsatisfiable"].text() != "ScheduleAnyway"; });
    pod.unmodelled.persistentVolumes = std::ranges::any_of(spec["volumes"].items(), [](const Value& volume) {
        return volume.contains("persistentVolumeClaim") || volume.contains("ephemeral");
    });
    pod.unmodelled.runtimeClass = !spec["runtimeClassName"].text().empty();
    return pod;
}

void decodeBody(Pod& pod, const Value& manifest, Warnings& warnings)
{
    const Value& status = manifest["status"];
    pod.spec = decodePodSpec(manifest["spec"], status, warnings);
    pod.deletionCost =
        toQString(manifest["metadata"]["annotations"]["controller.kubernetes.io/pod-deletion-cost"].text()).toInt();
    pod.phase = decodePhase(status["phase"].text());
    for (StatusCondition& condition : decodeConditions(status["conditions"])) {
        if (condition.type == "Ready")
            pod.isReady = condition.isTrue();
        else if (condition.type == "PodScheduled" && !condition.isTrue())
            pod.refusal = std::move(condition);
    }
    for (const char* listName : {"initContainerStatuses", "containerStatuses"}) {
        for (const Value& container : status[listName].items())
            addContainerStatus(pod, container, warnings);
    }

    const Value& extended = status["extendedResourceClaimStatus"];
    pod.extendedResourceClaim = extended["resourceClaimName"].string();
    pod.resourcesThroughClaim =
        decodeEach(extended["requestMappings"], [](const Value& item) { return item["resourceName"].atom(); });
    for (const Value& charge : status["nodeAllocatableResourceClaimStatuses"].items())
        pod.claimCharges += decodeAmounts(charge["resources"], "status", warnings);
}

} // namespace claimboard::api::decoding
