#include "api/codec/decoders.h"
#include "authoring/names.h"
#include "authoring/rules.h"
#include "base/similar.h"
#include "base/text.h"

#include <algorithm>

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

void checkContainerResources(const Field& resources)
{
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

void checkPodSpec(const Field& spec, const Release& release)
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

    spec["schedulingGates"].checkNames(checkLabelKey);
    if (!spec["nodeName"].text().empty() && !spec["schedulingGates"].items().empty())
        spec["nodeName"].refuse(Validation::tr("A pod cannot have a node while it has scheduling gates."));
}

void checkWorkload(const Field& root, const WorkloadKind& kind, const Release& release)
{
    const bool runsToCompletion = kind.pods == WorkloadKind::Pods::RunToCompletion;
    const LabelSelector selector = decoding::decodeLabelSelector(root.value()["spec"]["selector"]);
    for (const PodSetSource& podSet : kind.podSets(root.value())) {
        const Field podTemplate = root.at(podSet.field);
        if (!podTemplate["spec"].isSet())
            continue;
        checkPodSpec(podTemplate["spec"], release);
        checkLabelsAndAnnotations(podTemplate["metadata"]);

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
