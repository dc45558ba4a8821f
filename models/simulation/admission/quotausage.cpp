#include "simulation/admission/quotausage.h"

#include "api/extendedresources.h"
#include "base/text.h"
#include "scheduler/podvolumes.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool isBestEffort(const api::PodSpec& spec)
{
    const auto hasNone = [](const api::ResourceList& amounts) {
        return amounts[api::resource::cpu].isZero() && amounts[api::resource::memory].isZero();
    };
    return hasNone(spec.podRequests) && hasNone(spec.podLimits) &&
           std::ranges::all_of(spec.containers, [&](const api::Container& container) {
               return hasNone(container.requests) && hasNone(container.limits);
           });
}

bool meetsScope(const api::Pod& pod, const api::Requirement& scope)
{
    const api::PodSpec& spec = pod.spec;
    if (scope.key == "Terminating" || scope.key == "NotTerminating")
        return spec.hasDeadline == (scope.key == "Terminating");
    if (scope.key == "BestEffort" || scope.key == "NotBestEffort")
        return isBestEffort(spec) == (scope.key == "BestEffort");
    if (scope.key == "CrossNamespacePodAffinity")
        return std::ranges::any_of(spec.podAffinity, [](const api::PodAffinityTerm& term) {
            return !term.namespaces.empty() || !term.namespaceSelector.isAbsent();
        });
    const std::string priorityClass = spec.priorityClass.string();
    return scope.key == "PriorityClass" && scope.accepts(priorityClass.empty() ? nullptr : &priorityClass);
}

api::ResourceList countOf(api::GroupKind kind)
{
    api::ResourceList usage;
    if (const api::ApiKind* known = api::findApiKind(kind)) {
        usage.edit(Atom(concat("count/", known->plural, known->name.group().isEmpty() ? "" : ".",
                               known->name.group()))) = Quantity(1);
        if (known->name.group().isEmpty())
            usage.edit(Atom(known->plural)) = Quantity(1);
    }
    return usage;
}

api::ResourceList usageOfPod(const api::Pod& pod)
{
    api::ResourceList usage = countOf(api::kind::Pod);
    if (pod.isFinished()) {
        usage.edit(api::resource::pods) = Quantity();
        return usage;
    }
    for (const auto& [name, amount] : pod.extras->resized.empty() ? pod.spec.demand() : pod.extras->resized) {
        usage.edit(Atom(concat("requests.", name))) = amount;
        if (name.view().find('/') == std::string_view::npos)
            usage.edit(name) = amount;
    }
    for (const auto& [name, amount] : pod.spec.limits()) {
        if (name == api::resource::cpu || name == api::resource::memory || name == "ephemeral-storage")
            usage.edit(Atom(concat("limits.", name))) = amount;
    }
    return usage;
}

api::ResourceList usageOfClaim(const api::ClaimSpec& spec, const api::Snapshot& snapshot)
{
    // Any alternative may be the one, so each class is charged with the most that it could give.
    api::ResourceList devices;
    for (const api::Request& request : spec.requests) {
        api::ResourceList most;
        for (const api::Alternative& alternative : request.alternatives) {
            Quantity& count = most.edit(alternative.className);
            count = std::max(count, Quantity(alternative.wantsAll ? api::maxDevicesPerClaim : alternative.count));
        }
        devices += most;
    }
    const api::Release& release = snapshot.release();
    const bool countsAsExtended =
        release.minorVersion() >= 35 && release.gate(api::Feature::ExtendedResource) == api::Gate::On;
    api::ResourceList usage = countOf(api::kind::ResourceClaim);
    for (const auto& [className, count] : devices) {
        usage.edit(Atom(concat(className, ".deviceclass.resource.k8s.io/devices"))) = count;
        const auto* deviceClass = countsAsExtended ? snapshot.find<api::DeviceClass>({}, className) : nullptr;
        if (!deviceClass)
            continue;
        usage.edit(Atom(concat("requests.", api::implicitResourcePrefix, className))) = count;
        if (api::classBacking(snapshot, deviceClass->extendedResourceName) == deviceClass)
            usage.edit(Atom(concat("requests.", deviceClass->extendedResourceName))) = count;
    }
    return usage;
}

api::ResourceList usageOfVolumeClaim(const api::VolumeClaimSpec& spec, const api::Snapshot& snapshot)
{
    api::ResourceList usage = countOf(api::kind::PersistentVolumeClaim);
    const std::string ofClass = concat(storageClassOf(spec, snapshot), ".storageclass.storage.k8s.io/");
    usage.edit(Atom("requests.storage")) = spec.size;
    usage.edit(Atom(ofClass + "requests.storage")) = spec.size;
    usage.edit(Atom(ofClass + "persistentvolumeclaims")) = Quantity(1);
    return usage;
}

} // namespace

bool isInScope(const api::Pod& pod, const api::ResourceQuota& quota)
{
    return std::ranges::all_of(quota.scopes, [&](const api::Requirement& scope) { return meetsScope(pod, scope); });
}

api::ResourceList usageOf(const api::Object& object, const api::ResourceQuota& quota, const api::Snapshot& snapshot)
{
    if (const auto* pod = api::objectAs<api::Pod>(&object))
        return isInScope(*pod, quota) ? usageOfPod(*pod) : api::ResourceList();
    if (!quota.scopes.empty())
        return {};
    if (const auto* claim = api::objectAs<api::ResourceClaim>(&object))
        return usageOfClaim(claim->spec, snapshot);
    if (const auto* claim = api::objectAs<api::PersistentVolumeClaim>(&object))
        return usageOfVolumeClaim(claim->spec, snapshot);

    api::ResourceList usage = countOf(object.kind);
    if (const api::WorkloadKind* workload = api::findWorkloadKind(object.kind); workload && !workload->runsOnSchedule)
        usage += countOf(workload->child);
    return usage;
}

api::ResourceList usageOfNewPod(const api::Pod& pod, const api::ResourceQuota& quota, const api::Snapshot& snapshot)
{
    api::ResourceList usage = usageOf(pod, quota, snapshot);
    if (!quota.scopes.empty())
        return usage;
    const auto* group = snapshot.find<api::PodGroup>(pod.ns, pod.spec.podGroup);
    for (const api::ClaimEntry& entry : pod.spec.claims) {
        const auto* source = snapshot.find<api::ResourceClaimTemplate>(pod.ns, entry.templateName);
        if (source && !entry.generatedName && !api::groupEntryLike(group, entry))
            usage += usageOfClaim(source->spec, snapshot);
    }
    for (const api::Volume& volume : pod.spec.volumes) {
        if (volume.claimTemplate && !snapshot.find<api::PersistentVolumeClaim>(pod.ns, volume.claimName(pod.name)))
            usage += usageOfVolumeClaim(*volume.claimTemplate, snapshot);
    }
    return usage;
}

} // namespace claimboard::engine
