#include "authoring/names.h"
#include "authoring/rules.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::api::rules {

namespace {

constexpr std::string_view requiredRules = "requiredDuringSchedulingIgnoredDuringExecution";
constexpr std::string_view preferredRules = "preferredDuringSchedulingIgnoredDuringExecution";

void checkRequirement(const Field& requirement, bool areValuesLabels)
{
    const std::string_view test = requirement["operator"].text();
    const Field values = requirement["values"];
    const std::size_t count = values.value().items().size();
    requirement["key"].check(checkLabelKey);
    if ((test == "In" || test == "NotIn") && count == 0)
        values.refuse(Validation::tr("%1 needs at least one value.").arg(toQString(test)));
    else if ((test == "Exists" || test == "DoesNotExist") && count > 0)
        values.refuse(Validation::tr("%1 takes no values.").arg(toQString(test)));
    else if ((test == "Gt" || test == "Lt") && count != 1)
        values.refuse(Validation::tr("Must have exactly one value."));
    for (const Field& value : areValuesLabels ? values.items() : std::vector<Field>())
        value.check(checkLabelValue);
}

void checkNodeSelectorTerm(const Field& term, bool areValuesLabels)
{
    for (const Field& requirement : term["matchExpressions"].items())
        checkRequirement(requirement, areValuesLabels);
    for (const Field& requirement : term["matchFields"].items()) {
        const std::string_view test = requirement["operator"].text();
        if (requirement["key"].text() != "metadata.name")
            requirement["key"].refuse(Validation::tr("Must be metadata.name."));
        if (test != "In" && test != "NotIn")
            requirement["operator"].refuse(Validation::tr("Must be In or NotIn."));
        else if (requirement["values"].items().size() != 1)
            requirement["values"].refuse(Validation::tr("Must have exactly one value."));
        else
            requirement["values"].items().front().check(checkDnsSubdomain);
    }
}

void checkNodeAffinity(const Field& affinity, const Release& release)
{
    const Field terms = affinity[requiredRules]["nodeSelectorTerms"];
    if (affinity[requiredRules].isSet() && terms.items().empty())
        terms.refuse(Validation::tr("Must have at least one term."));
    for (const Field& term : terms.items())
        checkNodeSelectorTerm(term, release.minorVersion() >= 33);
    for (const Field& weighted : affinity[preferredRules].items())
        checkNodeSelectorTerm(weighted["preference"], false);
}

void checkLabelKeysOf(const Field& term, std::string_view list)
{
    if (!term[list].items().empty() && !term["labelSelector"].isSet())
        term[list].refuse(Validation::tr("This needs a labelSelector beside it."));
    for (const Field& key : term[list].items())
        key.check(checkLabelKey);
}

void checkPodAffinityTerm(const Field& term, const Release& release)
{
    checkLabelSelector(term["labelSelector"]);
    checkLabelSelector(term["namespaceSelector"]);
    term["topologyKey"].check(checkLabelKey);
    for (const Field& ns : term["namespaces"].items())
        ns.check(checkDnsLabel);
    // 1.30 drops both lists by default.
    if (release.minorVersion() < 31)
        return;
    checkLabelKeysOf(term, "matchLabelKeys");
    checkLabelKeysOf(term, "mismatchLabelKeys");
    for (const Field& key : term["matchLabelKeys"].items()) {
        if (std::ranges::count(term["mismatchLabelKeys"].value().items(), key.value()) > 0)
            key.refuse(Validation::tr("This key is in mismatchLabelKeys too."));
    }
}

void checkSpread(const Field& constraints)
{
    std::set<std::pair<std::string_view, std::string_view>> seen;
    for (const Field& constraint : constraints.items()) {
        const Field key = constraint["topologyKey"];
        const std::string_view action = constraint["whenUnsatisfiable"].text();
        if (key.text().empty())
            key.refuse(Validation::tr("Must not be empty."));
        else if (!seen.emplace(key.text(), action).second)
            key.refuse(Validation::tr("An earlier constraint has the same topologyKey and whenUnsatisfiable."));
        if (constraint["minDomains"].isSet() && action != "DoNotSchedule")
            constraint["minDomains"].refuse(Validation::tr("This needs whenUnsatisfiable: DoNotSchedule."));
        checkLabelSelector(constraint["labelSelector"]);
        checkLabelKeysOf(constraint, "matchLabelKeys");
    }
}

void checkNumericToleration(const Field& toleration, const Release& release)
{
    const QString number = toQString(toleration["value"].text());
    if (!release.mayHave(Feature::TolerationComparisons))
        toleration["operator"].refuse(Validation::tr("This needs the feature gate %1, which is off.")
                                          .arg(toQString(featureInfo(Feature::TolerationComparisons).gateName)));
    else if (QString::number(number.toLongLong()) != number)
        toleration["value"].refuse(Validation::tr("Must be a whole number, without leading zeros."));
}

} // namespace

void checkLabels(const Field& labels)
{
    for (const Field& label : labels.entries()) {
        label.check(checkLabelKey, label.key());
        label.check(checkLabelValue);
    }
}

void checkLabelSelector(const Field& selector)
{
    checkLabels(selector["matchLabels"]);
    for (const Field& requirement : selector["matchExpressions"].items())
        checkRequirement(requirement, true);
}

void checkPodTolerations(const Field& tolerations, const Release& release)
{
    for (const Field& toleration : tolerations.items()) {
        const Field comparison = toleration["operator"];
        const Field value = toleration["value"];
        toleration["key"].checkUnlessEmpty(checkLabelKey);
        if (toleration["key"].text().empty() && comparison.text() != "Exists")
            comparison.refuse(Validation::tr("Must be Exists when there is no key."));
        if (toleration["tolerationSeconds"].isSet() && toleration["effect"].text() != "NoExecute")
            toleration["effect"].refuse(Validation::tr("Must be NoExecute when tolerationSeconds is set."));

        if (comparison.text() == "Gt" || comparison.text() == "Lt")
            checkNumericToleration(toleration, release);
        else if (comparison.text().empty() || comparison.text() == "Equal")
            value.check(checkLabelValue);
        else if (comparison.text() != "Exists")
            comparison.refuse(Validation::tr("Must be Equal or Exists."));
        else if (!value.text().empty())
            value.refuse(Validation::tr("Leave the value out when the operator is Exists."));
    }
}

void checkPlacement(const Field& spec, const Release& release)
{
    checkLabels(spec["nodeSelector"]);
    checkPodTolerations(spec["tolerations"], release);
    checkNodeAffinity(spec.at("affinity.nodeAffinity"), release);
    for (const char* side : {"podAffinity", "podAntiAffinity"}) {
        for (const Field& term : spec["affinity"][side][requiredRules].items())
            checkPodAffinityTerm(term, release);
        for (const Field& weighted : spec["affinity"][side][preferredRules].items())
            checkPodAffinityTerm(weighted["podAffinityTerm"], release);
    }
    checkSpread(spec["topologySpreadConstraints"]);
}

} // namespace claimboard::api::rules
