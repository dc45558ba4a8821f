#include "authoring/lint.h"

#include "api/codec/decode.h"
#include "api/computedomains.h"
#include "api/meta/kinds.h"
#include "api/workloads/podrequests.h"
#include "authoring/layout.h"
#include "authoring/lintchecks.h"
#include "authoring/validation.h"
#include "base/text.h"

#include <algorithm>
#include <set>

namespace claimboard::api {

namespace {

using linting::Lint;

void checkTaintRule(const Field& spec)
{
    const Field selector = spec["deviceSelector"];
    if (!selector.isSet())
        selector.refuse(
            Lint::tr("Give a selector. Without one, the scheduler applies the taint to every device of the cluster."));
    else if (selector.value() == Value::object())
        selector.warn(Lint::tr("An empty selector matches every device of the cluster."));
}

void checkDomainCanWork(const Field& spec, const ComputeDomain& domain, const linting::Surroundings& around)
{
    if (around.knowsAll(kind::DeviceClass) && !around.snapshot->find<DeviceClass>({}, computeDomainChannelClass))
        spec["channel"].refuse(Lint::tr("The cluster has no class %1.").arg(toQString(computeDomainChannelClass)));

    const Field name = spec.at("channel.resourceClaimTemplate.name");
    const auto* existing = around.snapshot->find<ResourceClaimTemplate>(domain.ns, name.text());
    const auto isRival = [&](const ComputeDomain* other) {
        return other->name != domain.name && std::ranges::count(other->templateNames, name.text()) > 0;
    };
    if ((existing && !findLabel(existing->labels, computeDomainLabel)) ||
        std::ranges::any_of(around.snapshot->allIn<ComputeDomain>(domain.ns), isRival))
        name.refuse(
            Lint::tr("Another template or domain has this name, so pods that use it would not join this domain."));
}

void checkIsServed(const Field& root, const std::vector<std::string>& served)
{
    const Field apiVersion = root["apiVersion"];
    if ((groupOf(apiVersion.text()) != resourceGroup && kindOf(root.value()) != kind::PodGroup) ||
        std::ranges::count(served, apiVersion.text()) > 0)
        return;
    apiVersion.refuse(
        served.empty()
            ? Lint::tr("The cluster does not serve %1.").arg(toQString(root["kind"].text()))
            : Lint::tr("The cluster does not serve this version. Convert it to %1.").arg(toQString(served.front())));
}

/// Says so where pods go unchecked.
void checkPodsAreKnown(const Field& root, const Object& object, const linting::Surroundings& around)
{
    if (const auto* generic = objectAs<GenericObject>(&object); generic && mayMakePods(*generic))
        root["kind"].warn(Lint::tr("Which pods this kind makes is not modelled, so they are not checked."));
    const auto workload = objectAs<Workload>(around.snapshot->find(object.ref()));
    if (!workload)
        return;
    const auto unknown = std::ranges::find_if(workload->podSets, [&](const PodSet& podSet) {
        return !podSet.traits.gap.isEmpty() && (around.hasCluster || !podSet.traits.lacksRuntime);
    });
    if (unknown != workload->podSets.end())
        root["spec"].warn(unknown->traits.gap.toString());
}

std::vector<Problem> lintManifest(const Value& manifest, const Object& object, const linting::Surroundings& around,
                                  const LintOptions& options)
{
    const std::optional<Schema> schema = options.schemaOf ? options.schemaOf(manifest) : std::nullopt;
    std::vector<Problem> problems = validateIn(*around.snapshot, object.ns, manifest, schema ? &*schema : nullptr);
    std::ranges::move(findDroppedFields(manifest, around.snapshot->release()), std::back_inserter(problems));

    const Field root(manifest, problems);
    if (options.servedVersionsOf)
        checkIsServed(root, options.servedVersionsOf(object.kind));
    if (const std::string_view claimSpec = claimSpecField(manifest); !claimSpec.empty())
        linting::checkClaim(root.at(claimSpec), object.ns, around);
    else if (object.kind == kind::PodGroup)
        linting::checkClaimSources(root["spec"]["resourceClaims"], object.ns, around);
    else if (object.kind == kind::DeviceClass)
        linting::checkDeviceClass(root["spec"], around);
    else if (object.kind == kind::DeviceTaintRule)
        checkTaintRule(root["spec"]);
    else if (const auto* domain = objectAs<ComputeDomain>(&object))
        checkDomainCanWork(root["spec"], *domain, around);
    for (const PodSpecPlace& place : podSpecPlaces(manifest)) {
        linting::checkPod(root.at(place.field), root.at(place.containerField), object.ns, around);
        if (!manifest["status"].contains("phase"))
            linting::checkNewPod(root.at(place.field));
    }
    checkPodsAreKnown(root, object, around);
    return problems;
}

Field fieldOfRefusal(const Field& root, const Refusal& refusal, const Object& object)
{
    if (refusal.cause == kind::Namespace && object.kind != kind::Namespace)
        return root.at("metadata.namespace");
    const std::string podSpec = podSpecField(root.value());
    if (podSpec.empty() || refusal.cause == object.kind)
        return root["spec"];
    if (refusal.cause == kind::PriorityClass)
        return root.at(podSpec)["priorityClassName"];
    return refusal.cause == kind::RuntimeClass ? root.at(podSpec)["runtimeClassName"] : root.at(podSpec);
}

} // namespace

std::vector<Problem> lint(const std::vector<Document>& documents, const Snapshot* cluster, const LintOptions& options)
{
    SnapshotBuilder builder(cluster ? *cluster : Snapshot());
    if (options.release)
        builder.setRelease(*options.release);
    std::vector<ObjectPtr> objects;
    for (const Document& document : documents) {
        objects.push_back(decode(document.value, options.defaultNamespace));
        builder.put(objects.back());
    }
    const SnapshotPtr written = builder.build();
    for (const ObjectPtr& object : objects) {
        for (ObjectPtr& made : templatesMadeFor(*object, *written))
            builder.put(std::move(made));
    }
    const linting::Surroundings around{builder.build(), cluster != nullptr};

    const auto refusals =
        options.refusalsOf ? options.refusalsOf(objects) : std::vector<std::vector<Refusal>>(objects.size());

    std::vector<Problem> all;
    std::set<ObjectRef> seen;
    for (std::size_t index = 0; index < documents.size(); ++index) {
        const Document& document = documents[index];
        std::vector<Problem> problems = lintManifest(document.value, *objects[index], around, options);
        const Field root(document.value, problems);
        for (const Refusal& refusal : refusals[index])
            fieldOfRefusal(root, refusal, *objects[index]).refuse(refusal.message);
        const Field name = root["metadata"]["name"];
        if (name.isSet() && !seen.insert(objects[index]->ref()).second)
            name.warn(Lint::tr("An earlier document has the same kind and name, and this one replaces it."));

        for (Problem& problem : problems)
            problem.place = document.locate(problem.place.field.toStdString());
        problems.insert(problems.end(), document.warnings.begin(), document.warnings.end());
        std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.place.line; });
        std::ranges::move(problems, std::back_inserter(all));
    }
    return all;
}

} // namespace claimboard::api
