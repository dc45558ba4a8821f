#include "authoring/layout.h"
#include "authoring/names.h"
#include "authoring/rules.h"
#include "base/similar.h"
#include "base/text.h"
#include "cel/selector.h"
#include "manifest/json/json.h"

#include <algorithm>

namespace claimboard::api::rules {

namespace {

constexpr std::size_t longestExpressionOrParameters = 10'240;

void checkToleration(const Field& toleration, const Release& release)
{
    toleration["key"].checkUnlessEmpty(checkLabelKey);
    if (toleration["operator"].text() != "Exists")
        toleration["value"].check(checkLabelValue);
    else if (!toleration["value"].text().empty())
        toleration["value"].refuse(Validation::tr("Leave the value out when the operator is Exists."));
    if (!toleration["effect"].text().empty())
        checkTaintEffect(toleration["effect"], release);
}

void checkAlternative(const Field& alternative, const Release& release)
{
    alternative["deviceClassName"].check(checkDnsSubdomain);
    checkSelectors(alternative["selectors"], release);

    const Field count = alternative["count"];
    const std::string_view mode = alternative["allocationMode"].text();
    if (mode == "All" && count.value().toDouble() != 0)
        count.refuse(Validation::tr("Leave the count out when the allocation mode is All."));
    else if ((mode.empty() || mode == "ExactCount") && count.value().toDouble() < 0)
        count.refuse(Validation::tr("Must be at least 1."));

    for (const Field& toleration : alternative["tolerations"].items())
        checkToleration(toleration, release);
}

void refuseFieldsBesideFirstAvailable(const Field& request)
{
    for (const Field& field : request.entries()) {
        // Only adminAccess tells false from unset.
        const bool isUnset = isZero(field.value()) && !field.value().isBool();
        if (field.key() != "name" && field.key() != "firstAvailable" && !isUnset)
            field.refuse(Validation::tr("With firstAvailable, this belongs in each of its entries."));
    }
}

void checkRequest(const Field& request, const Release& release, bool isFlat)
{
    const std::vector<Field> subrequests = request["firstAvailable"].items();
    if (isFlat && subrequests.empty()) {
        if (!request["exactly"].isSet())
            checkAlternative(request, release);
    } else if (isFlat) {
        refuseFieldsBesideFirstAvailable(request);
    } else if (request["exactly"].isSet() == !subrequests.empty()) {
        request.refuse(
            request["deviceClassName"].isSet() && subrequests.empty()
                ? Validation::tr("In this version a request's class, count and selectors belong under \"exactly\".")
                : Validation::tr("A request needs either \"exactly\" or \"firstAvailable\", and not both."));
        return;
    } else if (subrequests.empty()) {
        checkAlternative(request["exactly"], release);
    }

    request["firstAvailable"].checkNames(checkDnsLabel);
    for (const Field& subrequest : subrequests)
        checkAlternative(subrequest, release);
}

std::vector<std::string> referableNames(const Value& requests)
{
    std::vector<std::string> names;
    for (const Value& request : requests.items()) {
        names.push_back(request["name"].string());
        for (const Value& subrequest : request["firstAvailable"].items())
            names.push_back(concat(request["name"].text(), "/", subrequest["name"].text()));
    }
    return names;
}

void checkRequestReferences(const Field& references, const std::vector<std::string>& names)
{
    std::set<std::string_view> seen;
    for (const Field& reference : references.items()) {
        const QString name = toQString(reference.text());
        if (!seen.insert(reference.text()).second) {
            reference.refuse(Validation::tr("The request %1 is named twice.").arg(name));
        } else if (std::ranges::find(names, reference.text()) == names.end()) {
            const auto similar = closestMatch(reference.text(), names);
            reference.refuse(
                similar ? Validation::tr("The claim has no request %1. Did you mean %2?").arg(name, toQString(*similar))
                        : Validation::tr("The claim has no request %1.").arg(name));
        }
    }
}

void checkConstraint(const Field& constraint, const Release& release)
{
    const Field match = constraint["matchAttribute"];
    const Field distinct = constraint["distinctAttribute"];
    // The server passes over distinctAttribute where there are both.
    if (match.isSet())
        match.check(checkFullAttributeName);
    else if (distinct.isSet())
        distinct.check(checkFullAttributeName);
    else if (!release.mayHave(Feature::ConsumableCapacity))
        match.refuse(Validation::tr("A constraint needs matchAttribute."));
    else
        constraint.refuse(Validation::tr("A constraint needs matchAttribute or distinctAttribute."));
}

void checkExpression(const Field& expression, const cel::Environment& environment)
{
    if (!expression.value().isString())
        return;
    if (expression.text().size() > longestExpressionOrParameters)
        expression.refuse(Validation::tr("Must be at most 10 KiB."));
    else if (const auto compiled = cel::Selector::compile(expression.text(), environment); !compiled)
        expression.refuse(compiled.error().message);
}

void checkDerivedAttributes(const Field& request, const Value& constraints, const Release& release)
{
    cel::Environment environment = release.celEnvironment();
    environment.isDerivedAttribute = true;
    for (const Field& alternative : alternativesOf(request)) {
        const Value fullName = concat(request["name"].text(), "/", alternative["name"].text());
        alternative["derivedAttributes"].checkNames(checkFullAttributeName);
        for (const Field& derived : alternative["derivedAttributes"].items()) {
            const auto readsIt = [&](const Value& constraint) {
                const Value::Array& covered = constraint["requests"].items();
                return (constraint["matchAttribute"] == derived["name"].value() ||
                        constraint["distinctAttribute"] == derived["name"].value()) &&
                       (covered.empty() ||
                        std::ranges::count(covered, request["name"].value()) + std::ranges::count(covered, fullName) >
                            0);
            };
            if (std::ranges::none_of(constraints.items(), readsIt))
                derived["name"].refuse(Validation::tr("A constraint on this request must use the attribute."));
            checkExpression(derived["expression"], environment);
        }
    }
}

void checkOpaqueConfig(const Field& opaque)
{
    if (!opaque.isSet())
        return;
    opaque["driver"].check(checkDriverName);
    if (toJson(opaque["parameters"].value()).size() > longestExpressionOrParameters)
        opaque["parameters"].refuse(Validation::tr("Must be at most 10 KiB as JSON."));
}

} // namespace

void checkSelectors(const Field& selectors, const Release& release)
{
    for (const Field& selector : selectors.items())
        checkExpression(selector["cel"]["expression"], release.celEnvironment());
}

void checkTaintEffect(const Field& effect, const Release& release)
{
    if (effect.text() == "NoSchedule" || effect.text() == "NoExecute")
        return;
    if (release.minorVersion() < 35)
        effect.refuse(Validation::tr("Must be NoSchedule or NoExecute."));
    else if (effect.text() != "None")
        effect.refuse(Validation::tr("Must be NoSchedule, NoExecute or None."));
}

void checkClaimSpec(const Field& spec, const Release& release, bool isFlat)
{
    const Field devices = spec["devices"];
    devices["requests"].checkNames(checkDnsLabel);
    for (const Field& request : devices["requests"].items()) {
        checkRequest(request, release, isFlat);
        checkDerivedAttributes(request, devices["constraints"].value(), release);
    }

    const std::vector<std::string> names = referableNames(devices["requests"].value());
    for (const Field& constraint : devices["constraints"].items()) {
        checkRequestReferences(constraint["requests"], names);
        checkConstraint(constraint, release);
    }
    for (const Field& config : devices["config"].items()) {
        checkRequestReferences(config["requests"], names);
        checkOpaqueConfig(config["opaque"]);
    }
}

void checkDeviceClassSpec(const Field& spec, const Release& release)
{
    checkSelectors(spec["selectors"], release);
    for (const Field& config : spec["config"].items())
        checkOpaqueConfig(config["opaque"]);
    if (spec["extendedResourceName"].isSet())
        spec["extendedResourceName"].check(checkExtendedResourceName);
}

} // namespace claimboard::api::rules
