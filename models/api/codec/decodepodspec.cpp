#include "api/codec/decoders.h"

#include <algorithm>

namespace claimboard::api::decoding {

namespace {

constexpr std::string_view requiredTerms = "requiredDuringSchedulingIgnoredDuringExecution";
constexpr std::string_view preferredTerms = "preferredDuringSchedulingIgnoredDuringExecution";

/// A missing request defaults to its limit.
ResourceList decodeRequests(const Value& resources, Warnings& warnings)
{
    ResourceList requests = decodeAmounts(resources["requests"], "spec", warnings);
    for (const auto& [name, limit] : resources["limits"].members()) {
        if (!resources["requests"].contains(name))
            requests.edit(Atom(name)) = warnings.quantity(limit, "spec");
    }
    if (resources.contains("limits"))
        requests.intern();
    return requests;
}

std::vector<std::string> decodeNames(const Value& list)
{
    return decodeEach(list, [](const Value& item) { return item["name"].string(); });
}

void addHostPorts(PodSpec& pod, const Value& ports)
{
    static const Atom tcp("TCP");
    for (const Value& port : ports.items()) {
        const std::int64_t given = port["hostPort"].toInt();
        const std::int64_t number = given == 0 && pod.usesHostNetwork ? port["containerPort"].toInt() : given;
        const Atom protocol = port["protocol"].atom();
        const std::string_view address = port["hostIP"].text();
        if (number > 0)
            pod.hostPorts.push_back(
                {number, protocol.isEmpty() ? tcp : protocol, address == "0.0.0.0" ? Atom() : Atom(address)});
    }
}

/// Equal amounts may be written in different units.
bool areIdenticalContainers(const Container& first, const Container& second)
{
    return first.requests.isSharedWith(second.requests) && first.limits.isSharedWith(second.limits) && first == second;
}

void decodeContainers(PodSpec& pod, const Value& spec, Warnings& warnings)
{
    std::vector<Container> containers;
    for (const std::string_view listName : {"initContainers", "containers"}) {
        for (const Value& item : spec[listName].items()) {
            auto role = Container::Role::Main;
            if (listName == "initContainers")
                role = item["restartPolicy"].text() == "Always" ? Container::Role::Sidecar : Container::Role::Init;
            const Value& resources = item["resources"];
            // What is wrong with a limit that stands in for a request is reported once.
            Warnings unheard(nullptr);
            containers.push_back({item["name"].atom(), role, decodeRequests(resources, warnings),
                                  decodeNames(resources["claims"]), decodeAmounts(resources["limits"], "spec", unheard),
                                  item["image"].atom()});
            if (role != Container::Role::Init)
                addHostPorts(pod, item["ports"]);
        }
    }
    pod.containers = interned(std::move(containers), areIdenticalContainers);
}

void decodePodLevelRequests(PodSpec& pod, const Value& resources, Warnings& warnings)
{
    if (!resources.isObject())
        return;
    pod.podLimits = decodeAmounts(resources["limits"], "spec", warnings);
    // A pod-level limit stands in for a request only where no container asks for the resource.
    const ResourceList ofContainers = pod.containerDemand();
    for (const auto& [name, amount] : decodeRequests(resources, warnings)) {
        if (resources["requests"].contains(name) || !ofContainers.find(name))
            pod.podRequests.edit(name) = amount;
    }
}

PodAffinityTerm decodeAffinityTerm(const Value& term, bool isAnti, std::int64_t weight)
{
    return {isAnti,
            weight,
            decodeLabelSelector(term["labelSelector"]),
            term["topologyKey"].atom(),
            decodeAtoms(term["namespaces"]),
            decodeLabelSelector(term["namespaceSelector"]),
            decodeAtoms(term["matchLabelKeys"]),
            decodeAtoms(term["mismatchLabelKeys"])};
}

void decodeAffinity(PodSpec& pod, const Value& affinity)
{
    pod.nodeAffinity = decodeNodeSelector(affinity["nodeAffinity"][requiredTerms]);
    pod.preferredNodes = interned(decodeEach(affinity["nodeAffinity"][preferredTerms], [](const Value& term) {
        return PreferredNodeTerm{std::clamp<std::int64_t>(term["weight"].toInt(), 0, 100),
                                 {{decodeNodeSelectorTerm(term["preference"])}}};
    }));
    std::vector<PodAffinityTerm> podTerms;
    for (const bool isAnti : {false, true}) {
        const Value& terms = affinity[isAnti ? "podAntiAffinity" : "podAffinity"];
        for (const Value& term : terms[requiredTerms].items())
            podTerms.push_back(decodeAffinityTerm(term, isAnti, 0));
        for (const Value& term : terms[preferredTerms].items())
            podTerms.push_back(decodeAffinityTerm(term["podAffinityTerm"], isAnti,
                                                  std::clamp<std::int64_t>(term["weight"].toInt(), 1, 100)));
    }
    pod.podAffinity = interned(std::move(podTerms));
}

SpreadConstraint decodeSpreadConstraint(const Value& item)
{
    return {item["topologyKey"].atom(),
            std::clamp<std::int64_t>(item["maxSkew"].toInt(), 1, std::numeric_limits<std::int32_t>::max()),
            item["whenUnsatisfiable"].text() != "ScheduleAnyway",
            decodeLabelSelector(item["labelSelector"]),
            decodeAtoms(item["matchLabelKeys"]),
            item["minDomains"].toInt(1),
            item["nodeAffinityPolicy"].text() != "Ignore",
            item["nodeTaintsPolicy"].text() == "Honor"};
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

PodSpec decodePodSpec(const Value& pod, Warnings& warnings)
{
    const Value& fields = pod["spec"];
    PodSpec spec;
    spec.nodeName = fields["nodeName"].atom();
    if (const std::string_view scheduler = fields["schedulerName"].text(); scheduler != "default-scheduler")
        spec.schedulerName = Atom(scheduler);
    spec.gates = decodeNames(fields["schedulingGates"]);
    spec.claims = decodeClaimEntries(fields["resourceClaims"], pod["status"]["resourceClaimStatuses"]);
    spec.usesHostNetwork = fields["hostNetwork"].toBool();
    decodeContainers(spec, fields, warnings);
    decodePodLevelRequests(spec, fields["resources"], warnings);
    spec.overhead = decodeAmounts(fields["overhead"], "spec.overhead", warnings);
    spec.nodeSelector = decodeLabels(fields["nodeSelector"]);
    decodeAffinity(spec, fields["affinity"]);
    spec.spread = interned(decodeEach(fields["topologySpreadConstraints"], decodeSpreadConstraint));
    spec.tolerations = decodeTolerations(fields["tolerations"]);
    spec.volumes = interned(decodeVolumes(fields["volumes"], warnings));
    spec.podGroup = fields["schedulingGroup"]["podGroupName"].string();
    spec.runtimeClass = fields["runtimeClassName"].atom();
    spec.priorityClass = fields["priorityClassName"].atom();
    if (const Value& priority = fields["priority"]; priority.isNumber())
        spec.priority = static_cast<std::int32_t>(priority.toInt());
    if (const Value& policy = fields["preemptionPolicy"]; policy.isString())
        spec.preempts = policy.text() != "Never";
    spec.hasDeadline = fields["activeDeadlineSeconds"].isNumber();
    spec.securityFaults = decodeSecurityFaults(pod);
    return spec;
}

} // namespace claimboard::api::decoding
