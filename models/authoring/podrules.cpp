#include "api/codec/decoders.h"
#include "authoring/names.h"
#include "authoring/rules.h"
#include "base/similar.h"
#include "base/text.h"

#include <algorithm>
#include <tuple>

namespace claimboard::api::rules {

namespace {

void checkContainerClaims(const Field& claims, const std::vector<std::string>& entries)
{
    std::set<std::pair<std::string_view, std::string_view>> seen;
    for (const Field& claim : claims.items()) {
        const std::string_view name = claim["name"].text();
        claim["request"].checkUnlessEmpty(checkDnsLabel);
        if (!seen.emplace(name, claim["request"].text()).second) {
            claim.refuse(Validation::tr("The container names %1 twice.").arg(toQString(name)));
        } else if (std::ranges::find(entries, name) == entries.end()) {
            const auto similar = closestMatch(name, entries);
            claim.refuse(similar ? Validation::tr("The pod's resourceClaims have no entry %1. Did you mean %2?")
                                       .arg(toQString(name), toQString(*similar))
                                 : Validation::tr("The pod's resourceClaims have no entry %1.").arg(toQString(name)));
        }
    }
}

std::optional<Quantity> checkResourceAmount(const Field& entry)
{
    const std::optional<Quantity> amount = Quantity::parse(entry.value().scalarText());
    if (amount && amount->sign() < 0)
        entry.refuse(Validation::tr("Must not be negative."));
    if (amount && isExtendedResource(entry.key()) && !amount->isInteger())
        entry.refuse(Validation::tr("An extended resource comes in whole numbers."));
    return amount;
}

bool isComputeResource(std::string_view name)
{
    return name == "cpu" || name == "memory" || name.starts_with("hugepages-");
}

void checkContainerResources(const Field& resources)
{
    for (const char* list : {"limits", "requests"}) {
        for (const Field& entry : resources[list].entries()) {
            const std::string_view name = entry.key();
            if (!isComputeResource(name) && name != "ephemeral-storage" && name.find('/') == std::string_view::npos)
                entry.refuse(
                    Validation::tr("This is no standard resource. Others have a domain, as in nvidia.com/gpu."));
        }
    }
    checkNodeResources(resources["limits"]);
    for (const Field& request : resources["requests"].entries()) {
        const std::optional<Quantity> amount = checkResourceAmount(request);
        const std::optional<Quantity> limit = Quantity::parse(resources["limits"].value()[request.key()].scalarText());
        if (isExtendedResource(request.key()) && amount != limit)
            request.refuse(Validation::tr("An extended resource needs a limit that equals its request."));
        else if (amount && limit && *amount > *limit)
            request.refuse(Validation::tr("Must not exceed the limit."));
    }
}

/// `spec.resources`, which a server drops by default before 1.34.
void checkPodLevelResources(const Field& spec)
{
    const Field resources = spec["resources"];
    if (!resources.isSet())
        return;
    checkContainerResources(resources);
    decoding::Warnings unheard(nullptr);
    const PodSpec pod = decoding::decodePodSpec(Value::object({{"spec", spec.value()}}), unheard);
    const ResourceList demand = pod.containerDemand();
    for (const char* list : {"requests", "limits"}) {
        for (const Field& entry : resources[list].entries()) {
            const Quantity needed = demand[Atom(entry.key())];
            if (!isComputeResource(entry.key()))
                entry.refuse(Validation::tr("A pod as a whole has only cpu, memory and huge pages."));
            else if (Quantity::parse(entry.value().scalarText()).value_or(needed) < needed)
                entry.refuse(Validation::tr("Must be at least %1, which its containers request.")
                                 .arg(toQString(needed.toString())));
        }
    }
    for (const Field& container : spec["containers"].items()) {
        for (const Field& limit : container.at("resources.limits").entries()) {
            const Quantity* most = pod.podLimits.find(Atom(limit.key()));
            if (most && Quantity::parse(limit.value().scalarText()).value_or(*most) > *most)
                limit.refuse(Validation::tr("Must not exceed the pod's limit."));
        }
    }
}

QString checkPortName(std::string_view name)
{
    constexpr std::size_t longest = 15;
    const bool hasLetter = std::ranges::any_of(name, [](char one) { return one >= 'a' && one <= 'z'; });
    return name.size() <= longest && hasLetter && name.find("--") == std::string_view::npos
               ? checkDnsLabel(name)
               : Validation::tr(
                     "A port's name has at most 15 characters, a letter among them, and no two dashes in a row.");
}

/// Of containers that run at the same time.
void checkPorts(const std::vector<Field>& containers, bool usesHostNetwork)
{
    std::set<std::tuple<std::string_view, std::string_view, std::int64_t>> taken;
    for (const Field& container : containers) {
        std::set<std::string_view> names;
        for (const Field& port : container["ports"].items()) {
            const Field name = port["name"];
            name.checkUnlessEmpty(checkPortName);
            if (!name.text().empty() && !names.insert(name.text()).second)
                name.refuse(Validation::tr("The container names %1 twice.").arg(toQString(name.text())));

            const std::int64_t inside = port["containerPort"].value().toInt();
            const std::int64_t given = port["hostPort"].value().toInt();
            const std::int64_t onHost = given == 0 && usesHostNetwork ? inside : given;
            const std::string_view protocol = port["protocol"].text().empty() ? "TCP" : port["protocol"].text();
            if (usesHostNetwork && onHost != inside)
                port["hostPort"].refuse(Validation::tr("On the host's network it must equal containerPort."));
            else if (onHost != 0 && !taken.emplace(protocol, port["hostIP"].text(), onHost).second)
                port["hostPort"].refuse(Validation::tr("The pod takes this port of the host twice."));
        }
    }
}

/// We have no schemas of operators' kinds, and a count that is none would be read as if it were left out.
void checkPodCounts(const Field& field)
{
    static const std::set<std::string_view> counts{"replicas",    "minReplicas", "maxReplicas", "parallelism",
                                                   "completions", "numNodes",    "numOfHosts"};
    static const std::set<std::string_view> freeForm{"metadata", "labels", "annotations", "rayStartParams",
                                                     "parameters"};
    for (const Field& item : field.items())
        checkPodCounts(item);
    for (const Field& entry : field.entries()) {
        const Value& value = entry.value();
        const bool isCount =
            counts.contains(entry.key()) || (entry.key() == "size" && field.key() == "leaderWorkerTemplate");
        if (isCount && entry.isSet() && !value.isObject() && !(value.isInt() && value.toInt() >= 0))
            entry.refuse(Validation::tr("Must be a whole number, 0 or more, without quotes."));
        else if (!freeForm.contains(entry.key()) && !value.contains("containers"))
            checkPodCounts(entry);
    }
}

} // namespace

void checkNodeResources(const Field& resources)
{
    for (const Field& entry : resources.entries()) {
        entry.check(checkLabelKey, entry.key());
        checkResourceAmount(entry);
    }
}

void checkClaimEntries(const Field& entries, const Release& release)
{
    entries.checkNames(checkDnsLabel);
    for (const Field& entry : entries.items()) {
        const Field source = release.minorVersion() <= 30 ? entry["source"] : entry;
        const Field claim = source["resourceClaimName"];
        const Field claimTemplate = source["resourceClaimTemplateName"];
        if (claim.isSet() == claimTemplate.isSet())
            source.refuse(
                Validation::tr("An entry needs either resourceClaimName or resourceClaimTemplateName, and not both."));
        else
            (claim.isSet() ? claim : claimTemplate).check(checkDnsSubdomain);
    }
}

void checkPodSpec(const Field& spec, const Release& release, const std::vector<Field>& claimTemplates)
{
    checkClaimEntries(spec["resourceClaims"], release);
    std::vector<std::string> entries;
    for (const Value& entry : spec["resourceClaims"].value().items())
        entries.push_back(entry["name"].string());

    const Field misplaced = spec["resources"]["claims"];
    if (!misplaced.items().empty()) {
        misplaced.refuse(
            Validation::tr("A pod names its claims in spec.resourceClaims, each with a resourceClaimName or a "
                           "resourceClaimTemplateName."));
    }
    // One fault is reported once, and not again at each container.
    for (const Value& entry : misplaced.value().items())
        entries.push_back(entry["name"].string());

    std::set<std::string_view> containerNames = spec["containers"].checkNames(checkDnsLabel);
    spec["initContainers"].checkNames(checkDnsLabel, containerNames);
    for (const Field& container : containersOf(spec)) {
        if (container["image"].value() == Value(""))
            container["image"].refuse(Validation::tr("An image is required."));
        checkContainerClaims(container["resources"]["claims"], entries);
        checkContainerResources(container["resources"]);
    }

    if (release.minorVersion() >= 34)
        checkPodLevelResources(spec);
    const bool usesHostNetwork = spec["hostNetwork"].value().toBool();
    checkPorts(spec["containers"].items(), usesHostNetwork);
    for (const Field& container : spec["initContainers"].items())
        checkPorts({container}, false);
    checkPlacement(spec, release);
    checkVolumes(spec, claimTemplates);

    for (const char* reference : {"nodeName", "priorityClassName", "runtimeClassName", "serviceAccountName"})
        spec[reference].checkUnlessEmpty(checkDnsSubdomain);
    spec["schedulingGates"].checkNames(checkLabelKey);
    if (!spec["nodeName"].text().empty() && !spec["schedulingGates"].items().empty())
        spec["nodeName"].refuse(Validation::tr("A pod cannot have a node while it has scheduling gates."));
}

void checkWorkload(const Field& root, const WorkloadKind& kind, const Release& release)
{
    if (kind.isCustom)
        checkPodCounts(root["spec"]);
    const bool runsToCompletion = kind.pods == WorkloadKind::Pods::RunToCompletion;
    const LabelSelector selector = decoding::decodeLabelSelector(root.value()["spec"]["selector"]);
    for (const PodSetSource& podSet : kind.podSets(root.value())) {
        // What an operator completes need not be valid by itself.
        const Field podTemplate = root.at(podSet.field);
        if (!podTemplate["spec"].isSet() || (kind.isCustom && !podSet.traits.gap.isEmpty())) {
            checkClaimEntries(root.at(podSet.specField())["resourceClaims"], release);
            continue;
        }
        checkPodSpec(podTemplate["spec"], release,
                     root.at(kind.isCustom ? podSet.claimTemplatesField : "spec.volumeClaimTemplates").items());
        checkLabelsAndAnnotations(podTemplate["metadata"]);
        if (kind.isCustom)
            continue;

        const Field restartPolicy = podTemplate.at("spec.restartPolicy");
        const bool restartsAlways = restartPolicy.text().empty() || restartPolicy.text() == "Always";
        if (runsToCompletion && restartsAlways)
            restartPolicy.refuse(Validation::tr("A Job's pods need OnFailure or Never."));
        if (!runsToCompletion && !restartsAlways)
            restartPolicy.refuse(Validation::tr("Must be Always."));

        const Field labels = podTemplate.at("metadata.labels");
        if (!runsToCompletion && !selector.isAbsent() &&
            (selector.isEmpty() || !selector.matches(decoding::decodeLabels(labels.value()))))
            labels.refuse(Validation::tr("The selector must select these labels."));
    }
}

} // namespace claimboard::api::rules
