#include "api/codec/decode.h"
#include "api/core/pod.h"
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

bool selectsOwnTemplate(const Value& spec, Atom kind)
{
    const auto workload =
        objectAs<Workload>(decode(Value::object({{"apiVersion", "apps/v1"}, {"kind", kind}, {"spec", spec}})));
    return !workload->selector.empty() && std::ranges::all_of(workload->selector, [&](const Requirement& requirement) {
        return requirement.accepts(findLabel(workload->podLabels, requirement.key));
    });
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

void checkWorkloadSpec(const Field& spec, Atom kind)
{
    checkLabelsAndAnnotations(spec["template"]["metadata"]);
    const Field restartPolicy = spec.at("template.spec.restartPolicy");
    const bool restartsAlways = restartPolicy.text().empty() || restartPolicy.text() == "Always";
    if (kind == kind::Job || kind == kind::CronJob) {
        if (restartsAlways)
            restartPolicy.refuse(Validation::tr("A Job's pods need OnFailure or Never."));
        return;
    }
    if (!restartsAlways)
        restartPolicy.refuse(Validation::tr("Must be Always."));
    if (spec["selector"].isSet() && !selectsOwnTemplate(spec.value(), kind))
        spec.at("template.metadata.labels").refuse(Validation::tr("The selector must select these labels."));
}

} // namespace claimboard::api::rules
