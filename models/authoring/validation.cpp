#include "authoring/validation.h"

#include "api/filesource.h"
#include "api/meta/kinds.h"
#include "authoring/builtinschema.h"
#include "authoring/layout.h"
#include "authoring/names.h"
#include "authoring/readiness.h"
#include "authoring/rules.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::api {

using rules::Validation;

void rules::checkLabelsAndAnnotations(const Field& metadata)
{
    checkLabels(metadata["labels"]);
    std::size_t bytes = 0;
    for (const Field& annotation : metadata["annotations"].entries()) {
        annotation.check(checkLabelKey, toQString(annotation.key()).toLower().toStdString());
        bytes += annotation.key().size() + annotation.text().size();
    }
    if (bytes > 256 * 1024)
        metadata["annotations"].refuse(Validation::tr("Must be at most 256 KiB in all."));
}

namespace {

void checkObjectMetadata(const Field& metadata, GroupKind name)
{
    const Field::Rule nameRule = name == kind::Namespace ? checkDnsLabel : checkDnsSubdomain;
    const Field prefix = metadata["generateName"];
    if (!prefix.text().empty() && !name.isEmpty())
        prefix.check(nameRule, concat(prefix.text(), "x"));
    // Other kinds have rules of their own for names.
    if (metadata["name"].text().empty() ? prefix.text().empty() : !name.isEmpty() && name != kind::Event)
        metadata["name"].check(nameRule);
    metadata["namespace"].checkUnlessEmpty(checkDnsLabel);
    rules::checkLabelsAndAnnotations(metadata);
    if (const Field omitted = metadata["annotations"][omittedFieldsAnnotation]; omitted.isSet()) {
        omitted.warn(
            Validation::tr("This object comes from a snapshot, which left out %1.").arg(toQString(omitted.text())));
    }
}

/// Refuses a version that the release does not serve, and gives the nearest release that does, to check the rest by.
Release checkVersion(const Field& root, const Release& release)
{
    const Field apiVersion = root["apiVersion"];
    const GroupKind name = knownKindOf(root.value());
    if (name == kind::PodSchedulingReadiness && groupOf(apiVersion.text()) == resourceGroup) {
        apiVersion.refuse(
            Validation::tr("No release serves PodSchedulingReadiness in resource.k8s.io. Claimboard defines it in %1.")
                .arg(toQString(readinessApiVersion)));
    } else if (const GroupKind meant = kindMeantBy(root["kind"].text(), apiVersion.text()); !meant.isEmpty()) {
        root["kind"].refuse(Validation::tr("The kind is spelt %1.").arg(toQString(meant)));
    } else if (name.isEmpty() && groupOf(apiVersion.text()) == resourceGroup && release.minorVersion() > 31 &&
               !release.isNewerThanKnown()) {
        root["kind"].refuse(Validation::tr("resource.k8s.io has no kind %1.").arg(toQString(root["kind"].text())));
    }
    if (!isBuiltInKind(name) || name == kind::Event)
        return release;

    if (isServingUnknown(name, apiVersion.text(), release)) {
        apiVersion.warn(
            Validation::tr(
                "Claimboard knows Kubernetes up to %1, so only the server can tell whether %2 serves this version.")
                .arg(toQString(Release().toString()), toQString(release.toString())));
        return release;
    }
    const std::optional<MinorRange> releases = releasesServing(name, apiVersion.text());
    if (releases && releases->contains(knownMinorOf(release)))
        return release;
    const std::vector<std::string> served = servedVersions(name, release);
    const QString releaseName = toQString(release.toString());
    apiVersion.refuse(
        served.empty()
            ? Validation::tr("Kubernetes %1 does not serve %2.").arg(releaseName, toQString(name))
            : Validation::tr("Kubernetes %1 does not serve %2 in %3. Convert it to %4.")
                  .arg(releaseName, toQString(name), toQString(apiVersion.text()), toQString(served.front())));
    return releases ? Release(std::clamp(release.minorVersion(), releases->first, releases->last)) : release;
}

/// A schema calls such a field unknown, where we can say when it came or went.
void explainFieldsOfOtherReleases(const Value& manifest, const Release& release, std::vector<Problem>& problems)
{
    for (const ConditionalField& field : conditionalFieldsOf(manifest)) {
        const auto problem = std::ranges::find(problems, toQString(field.path.toString()),
                                               [](const Problem& each) { return each.place.field; });
        if (problem == problems.end() || field.releases.contains(knownMinorOf(release)))
            continue;
        problem->message =
            release.minorVersion() < field.releases.first
                ? Validation::tr("This field needs Kubernetes 1.%1 or later.").arg(field.releases.first)
                : Validation::tr("This field exists only up to Kubernetes 1.%1.").arg(field.releases.last);
    }
}

void checkPodGroupSpec(const Field& spec, const Release& release)
{
    rules::checkClaimEntries(spec["resourceClaims"], release);
    for (const Field& choice : {spec["schedulingPolicy"], spec["disruptionMode"]}) {
        if (choice.value().isObject() && choice.entries().size() != 1)
            choice.refuse(Validation::tr("Must have exactly one of its fields."));
    }
    for (const Field& level : spec.at("schedulingConstraints.topology").items())
        level["key"].check(checkLabelKey);
}

void checkComputeDomainSpec(const Field& spec)
{
    if (spec["channels"].items().empty())
        spec.at("channel.resourceClaimTemplate.name").check(checkDnsSubdomain);
    if (const Field mode = spec.at("channel.allocationMode");
        mode.isSet() && mode.text() != "Single" && mode.text() != "All")
        mode.refuse(Validation::tr("Must be Single or All."));
    if (spec["numNodes"].isSet() && spec["numNodes"].value().toInt(-1) < 0)
        spec["numNodes"].refuse(Validation::tr("Must be a whole number, 0 or more."));
}

void checkKindRules(const Field& root, const Release& release)
{
    const Value& manifest = root.value();
    const GroupKind name = knownKindOf(manifest);
    const bool isFlat = hasFlatRequests(manifest["apiVersion"].text());
    const Field spec = root["spec"];
    if (const std::string_view claimSpec = claimSpecField(manifest); !claimSpec.empty()) {
        rules::checkClaimSpec(root.at(claimSpec), release, isFlat);
        rules::checkLabelsAndAnnotations(spec["metadata"]);
    } else if (name == kind::Pod && spec.isSet()) {
        rules::checkPodSpec(spec, release);
    } else if (const WorkloadKind* workload = findWorkloadKind(name)) {
        rules::checkWorkload(root, *workload, release);
    } else if (name == kind::DeviceClass) {
        rules::checkDeviceClassSpec(spec, release);
    } else if (name == kind::ResourceSlice && spec.isSet()) {
        rules::checkSliceSpec(spec, release, isFlat);
    } else if (name == kind::DeviceTaintRule) {
        rules::checkTaintRuleSpec(spec, release);
        if (!release.mayHave(Feature::DeviceTaintRules)) {
            const Feature gate = release.minorVersion() < 35 ? Feature::DeviceTaints : Feature::DeviceTaintRules;
            root["kind"].refuse(Validation::tr("This needs the feature gate %1, which is off.")
                                    .arg(toQString(featureInfo(gate).gateName)));
        }
    } else if (name == kind::ResourcePoolStatusRequest) {
        spec["driver"].check(checkDriverName);
        spec["poolName"].checkUnlessEmpty(checkPoolName);
    } else if (name == kind::PodGroup) {
        checkPodGroupSpec(spec, release);
    } else if (name == kind::ComputeDomain) {
        checkComputeDomainSpec(spec);
    } else if (name == kind::Node) {
        rules::checkNodeResources(root["status"]["capacity"]);
    } else if (name == kind::PodSchedulingReadiness) {
        spec["schedulingGates"].checkNames([](std::string_view) { return QString(); });
    } else if (name == kind::PersistentVolumeClaim) {
        rules::checkVolumeClaimSpec(spec);
    } else {
        rules::checkPolicy(root, name, release);
    }
}

} // namespace

std::vector<Problem> validate(const Value& manifest, const Release& release, const Schema* schema)
{
    std::vector<Problem> problems;
    // A cluster that describes the kind in this version serves it.
    const Release judge = schema ? release : checkVersion(Field(manifest, problems), release);
    if (const std::optional<Schema> shape = schema ? *schema : builtInSchemaOf(manifest, judge)) {
        // A release newer than our description may have fields that this lacks.
        const bool mayBeNew = !schema && release.isNewerThanKnown();
        std::ranges::move(shape->check(manifest, mayBeNew ? Problem::Severity::Warning : Problem::Severity::Error),
                          std::back_inserter(problems));
        explainFieldsOfOtherReleases(manifest, judge, problems);
    }

    // The server drops what its gates do not allow before it judges the rest.
    Value kept = manifest;
    dropDisabledFields(kept, judge);
    const Field root(kept, problems);
    checkObjectMetadata(root["metadata"], knownKindOf(manifest));
    if (!isClassicDra(manifest["apiVersion"].text()))
        checkKindRules(root, judge);
    return problems;
}

std::vector<Problem> validateIn(const Snapshot& cluster, Atom ns, const Value& manifest, const Schema* schema)
{
    std::vector<Problem> problems = validate(manifest, cluster.release(), schema);
    if (const ObjectPtr home = cluster.find({kind::Namespace, {}, ns.string()}))
        std::ranges::move(validateAdminAccess(manifest, home->labels, cluster.release()), std::back_inserter(problems));
    return problems;
}

std::string_view adminAccessLabel(const Release& release)
{
    if (release.minorVersion() < 33)
        return {};
    return release.minorVersion() == 33 ? "resource.k8s.io/admin-access" : "resource.kubernetes.io/admin-access";
}

std::vector<Problem> validateAdminAccess(const Value& manifest, const Labels& namespaceLabels, const Release& release)
{
    std::vector<Problem> problems;
    const std::string_view label = adminAccessLabel(release);
    const std::string* allowed = findLabel(namespaceLabels, Atom(label));
    if (label.empty() || !release.mayHave(Feature::AdminAccess) || (allowed && *allowed == "true"))
        return problems;
    for (const Field& request : Field(manifest, problems).at(claimSpecField(manifest)).at("devices.requests").items()) {
        for (const Field& alternative : alternativesOf(request)) {
            if (alternative["adminAccess"].value().toBool()) {
                alternative["adminAccess"].refuse(
                    Validation::tr("Admin access needs the label %1: \"true\" on the namespace.")
                        .arg(toQString(label)));
            }
        }
    }
    return problems;
}

std::vector<Problem> findDroppedFields(const Value& manifest, const Release& release)
{
    std::vector<Problem> problems;
    for (const ConditionalField& field : conditionalFieldsOf(manifest)) {
        if (!field.feature || !field.releases.contains(knownMinorOf(release)) ||
            release.gate(*field.feature) == Gate::On)
            continue;
        const QString message =
            release.mayHave(*field.feature)
                ? Validation::tr("The server drops this field without a word unless the feature gate %1 is on.")
                : Validation::tr("The server drops this field without a word, because the feature gate %1 is off.");
        problems.push_back({{.field = toQString(field.path.toString())},
                            message.arg(toQString(featureInfo(*field.feature).gateName)),
                            Problem::Severity::Warning});
    }
    return problems;
}

void dropDisabledFields(Value& manifest, const Release& release)
{
    for (const ConditionalField& field : conditionalFieldsOf(manifest)) {
        if (field.feature && !release.mayHave(*field.feature) && field.releases.contains(knownMinorOf(release)))
            field.path.remove(manifest);
    }
}

} // namespace claimboard::api
