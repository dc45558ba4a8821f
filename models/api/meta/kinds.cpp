#include "api/meta/kinds.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <vector>

namespace claimboard::api {

std::span<const ApiKind> apiKinds()
{
    constexpr auto namespaced = ApiKind::Scope::Namespaced;
    constexpr auto clusterWide = ApiKind::Scope::Cluster;
    constexpr auto onDemand = ApiKind::Sync::OnDemand;
    static const std::vector<ApiKind> kinds{
        {kind::ResourceClaim, resourceGroup, "resourceclaims", namespaced},
        {kind::ResourceClaimTemplate, resourceGroup, "resourceclaimtemplates", namespaced},
        {kind::ResourceSlice, resourceGroup, "resourceslices", clusterWide},
        {kind::DeviceClass, resourceGroup, "deviceclasses", clusterWide},
        {kind::DeviceTaintRule, resourceGroup, "devicetaintrules", clusterWide},
        {kind::ResourcePoolStatusRequest, resourceGroup, "resourcepoolstatusrequests", clusterWide, onDemand},
        {kind::ResourceClass, resourceGroup, "resourceclasses", clusterWide},
        {kind::ResourceClaimParameters, resourceGroup, "resourceclaimparameters", namespaced},
        {kind::Namespace, "", "namespaces", clusterWide},
        {kind::Node, "", "nodes", clusterWide},
        {kind::Pod, "", "pods", namespaced},
        {kind::Event, "", "events", namespaced},
        {Atom("ResourceQuota"), "", "resourcequotas", namespaced, onDemand},
        {kind::Deployment, "apps", "deployments", namespaced},
        {kind::DaemonSet, "apps", "daemonsets", namespaced},
        {kind::ReplicaSet, "apps", "replicasets", namespaced, onDemand},
        {kind::StatefulSet, "apps", "statefulsets", namespaced, onDemand},
        {kind::Job, "batch", "jobs", namespaced, onDemand},
        {kind::CronJob, "batch", "cronjobs", namespaced, onDemand},
        {kind::PodGroup, "scheduling.k8s.io", "podgroups", namespaced},
        {kind::ResourceQuota, "", "resourcequotas", namespaced, onDemand},
        {kind::LimitRange, "", "limitranges", namespaced, onDemand},
        {kind::Service, "", "services", namespaced, onDemand},
        {kind::PersistentVolumeClaim, "", "persistentvolumeclaims", namespaced, onDemand},
        {kind::PersistentVolume, "", "persistentvolumes", clusterWide, onDemand},
        {kind::StorageClass, "storage.k8s.io", "storageclasses", clusterWide, onDemand},
        {kind::CsiNode, "storage.k8s.io", "csinodes", clusterWide, onDemand},
        {kind::CsiDriver, "storage.k8s.io", "csidrivers", clusterWide, onDemand},
        {kind::CsiStorageCapacity, "storage.k8s.io", "csistoragecapacities", namespaced, onDemand},
        {kind::VolumeAttachment, "storage.k8s.io", "volumeattachments", clusterWide, onDemand},
        {kind::PriorityClass, "scheduling.k8s.io", "priorityclasses", clusterWide, onDemand},
        {kind::RuntimeClass, "node.k8s.io", "runtimeclasses", clusterWide, onDemand},
        {kind::PodDisruptionBudget, "policy", "poddisruptionbudgets", namespaced, onDemand},
        {kind::PodSchedulingReadiness, "claimboard.dev", "podschedulingreadinesses", namespaced, ApiKind::Sync::Watched,
         true},
        {kind::GpuCluster, "nvidia.com", "gpuclusters", clusterWide},
        {kind::ClusterPolicy, "nvidia.com", "clusterpolicies", clusterWide},
        {kind::CustomResourceDefinition, "apiextensions.k8s.io", "customresourcedefinitions", clusterWide, onDemand},
    };
    return kinds;
}

const ApiKind* findApiKind(Atom name)
{
    const std::span<const ApiKind> kinds = apiKinds();
    const auto found = std::ranges::find(kinds, name, &ApiKind::name);
    return found != kinds.end() ? &*found : nullptr;
}

const ApiKind* findApiKind(Atom name, std::string_view apiVersion)
{
    const ApiKind* known = findApiKind(name);
    const std::string_view group = groupOf(apiVersion);
    const bool isNewerEvent = name == kind::Event && group == "events.k8s.io";
    return known && (known->isInAnyGroup || known->group == group || isNewerEvent) ? known : nullptr;
}

GroupKind groupKindOf(Atom name, std::string_view apiVersion)
{
    const bool isNamesake = !apiVersion.empty() && findApiKind(name) && !findApiKind(name, apiVersion);
    return isNamesake ? Atom(concat(name, ".", groupOf(apiVersion))) : name;
}

const ApiKind* findApiKindByAlias(std::string_view alias)
{
    static const std::array<std::pair<std::string_view, Atom>, 17> shortNames{{
        {"claim", kind::ResourceClaim},
        {"template", kind::ResourceClaimTemplate},
        {"slice", kind::ResourceSlice},
        {"class", kind::DeviceClass},
        {"po", kind::Pod},
        {"no", kind::Node},
        {"ns", kind::Namespace},
        {"deploy", kind::Deployment},
        {"ds", kind::DaemonSet},
        {"rs", kind::ReplicaSet},
        {"sts", kind::StatefulSet},
        {"cj", kind::CronJob},
        {"pvc", kind::PersistentVolumeClaim},
        {"pv", kind::PersistentVolume},
        {"sc", kind::StorageClass},
        {"pdb", kind::PodDisruptionBudget},
        {"quota", kind::ResourceQuota},
    }};
    // kubectl prints kinds with their group: deployment.apps
    const QString typed = toQString(alias.substr(0, alias.find('.')));
    const auto isTyped = [&](std::string_view name) {
        return typed.compare(toQString(name), Qt::CaseInsensitive) == 0;
    };
    for (const auto& [shortName, name] : shortNames) {
        if (isTyped(shortName) || isTyped(concat(shortName, shortName.ends_with('s') ? "es" : "s")))
            return findApiKind(name);
    }
    for (const ApiKind& known : apiKinds()) {
        if (isTyped(known.name) || isTyped(known.plural))
            return &known;
    }
    return nullptr;
}

std::string_view groupOf(std::string_view apiVersion)
{
    const std::size_t slash = apiVersion.find('/');
    return slash == std::string_view::npos ? std::string_view() : apiVersion.substr(0, slash);
}

std::string_view versionOf(std::string_view apiVersion)
{
    return apiVersion.substr(apiVersion.find('/') + 1);
}

} // namespace claimboard::api
