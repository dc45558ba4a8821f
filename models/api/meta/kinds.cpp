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
        {kind::ResourceClaim, "resourceclaims", namespaced},
        {kind::ResourceClaimTemplate, "resourceclaimtemplates", namespaced},
        {kind::ResourceSlice, "resourceslices", clusterWide},
        {kind::DeviceClass, "deviceclasses", clusterWide},
        {kind::DeviceTaintRule, "devicetaintrules", clusterWide},
        {kind::ResourcePoolStatusRequest, "resourcepoolstatusrequests", clusterWide, onDemand},
        {kind::ResourceClass, "resourceclasses", clusterWide},
        {kind::ResourceClaimParameters, "resourceclaimparameters", namespaced},
        {kind::Namespace, "namespaces", clusterWide},
        {kind::Node, "nodes", clusterWide},
        {kind::Pod, "pods", namespaced},
        {kind::Event, "events", namespaced},
        {kind::Deployment, "deployments", namespaced},
        {kind::DaemonSet, "daemonsets", namespaced},
        {kind::ReplicaSet, "replicasets", namespaced, onDemand},
        {kind::StatefulSet, "statefulsets", namespaced, onDemand},
        {kind::Job, "jobs", namespaced, onDemand},
        {kind::CronJob, "cronjobs", namespaced, onDemand},
        {kind::JobSet, "jobsets", namespaced},
        {kind::LeaderWorkerSet, "leaderworkersets", namespaced},
        {kind::RayCluster, "rayclusters", namespaced},
        {kind::RayJob, "rayjobs", namespaced},
        {kind::RayService, "rayservices", namespaced},
        {kind::MpiJob, "mpijobs", namespaced},
        {kind::PyTorchJob, "pytorchjobs", namespaced},
        {kind::TfJob, "tfjobs", namespaced},
        {kind::XgBoostJob, "xgboostjobs", namespaced},
        {kind::PaddleJob, "paddlejobs", namespaced},
        {kind::JaxJob, "jaxjobs", namespaced},
        {kind::TrainJob, "trainjobs", namespaced},
        {kind::TrainingRuntime, "trainingruntimes", namespaced},
        {kind::ClusterTrainingRuntime, "clustertrainingruntimes", clusterWide},
        {kind::VolcanoJob, "jobs", namespaced},
        {kind::InferenceService, "inferenceservices", namespaced},
        {kind::ServingRuntime, "servingruntimes", namespaced},
        {kind::ClusterServingRuntime, "clusterservingruntimes", clusterWide},
        {kind::LlmInferenceService, "llminferenceservices", namespaced},
        {kind::LlmInferenceServiceConfig, "llminferenceserviceconfigs", namespaced},
        {kind::PodGroup, "podgroups", namespaced},
        {kind::ResourceQuota, "resourcequotas", namespaced, onDemand},
        {kind::LimitRange, "limitranges", namespaced, onDemand},
        {kind::Service, "services", namespaced, onDemand},
        {kind::PersistentVolumeClaim, "persistentvolumeclaims", namespaced, onDemand},
        {kind::PersistentVolume, "persistentvolumes", clusterWide, onDemand},
        {kind::StorageClass, "storageclasses", clusterWide, onDemand},
        {kind::CsiNode, "csinodes", clusterWide, onDemand},
        {kind::CsiDriver, "csidrivers", clusterWide, onDemand},
        {kind::CsiStorageCapacity, "csistoragecapacities", namespaced, onDemand},
        {kind::VolumeAttachment, "volumeattachments", clusterWide, onDemand},
        {kind::PriorityClass, "priorityclasses", clusterWide, onDemand},
        {kind::RuntimeClass, "runtimeclasses", clusterWide, onDemand},
        {kind::PodDisruptionBudget, "poddisruptionbudgets", namespaced, onDemand},
        {kind::HorizontalPodAutoscaler, "horizontalpodautoscalers", namespaced, onDemand},
        {kind::KueueWorkload, "workloads", namespaced, onDemand},
        {kind::LocalQueue, "localqueues", namespaced, onDemand},
        {kind::ClusterQueue, "clusterqueues", clusterWide, onDemand},
        {kind::Cohort, "cohorts", clusterWide, onDemand},
        {kind::ResourceFlavor, "resourceflavors", clusterWide, onDemand},
        {kind::WorkloadPriorityClass, "workloadpriorityclasses", clusterWide, onDemand},
        {kind::VolcanoPodGroup, "podgroups", namespaced, onDemand},
        {kind::KaiPodGroup, "podgroups", namespaced, onDemand},
        {kind::PodSchedulingReadiness, "podschedulingreadinesses", namespaced, ApiKind::Sync::Watched, true},
        {kind::GpuCluster, "gpuclusters", clusterWide},
        {kind::ComputeDomain, "computedomains", namespaced},
        {kind::ClusterPolicy, "clusterpolicies", clusterWide},
        {kind::CustomResourceDefinition, "customresourcedefinitions", clusterWide, onDemand},
    };
    return kinds;
}

const ApiKind* findApiKind(GroupKind kind)
{
    const std::span<const ApiKind> kinds = apiKinds();
    const auto found = std::ranges::find(kinds, kind, &ApiKind::name);
    return found != kinds.end() ? &*found : nullptr;
}

GroupKind groupKindOf(std::string_view name, std::string_view apiVersion)
{
    const std::string_view group = groupOf(apiVersion);
    const std::span<const ApiKind> kinds = apiKinds();
    const auto known = std::ranges::find(kinds, name, [](const ApiKind& one) { return one.name.view(); });
    if (known == kinds.end())
        return {group, name};
    const bool isNewerEvent = known->name == kind::Event && group == "events.k8s.io";
    if (apiVersion.empty() || known->isInAnyGroup || known->name.group() == group || isNewerEvent)
        return known->name;
    return {group, concat(name, ".", group)};
}

GroupKind kindOf(const Value& manifest)
{
    return groupKindOf(manifest["kind"].text(), manifest["apiVersion"].text());
}

const ApiKind* findApiKindByAlias(std::string_view alias)
{
    static const std::array<std::pair<std::string_view, GroupKind>, 21> shortNames{{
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
        {"lws", kind::LeaderWorkerSet},
        {"vcjob", kind::VolcanoJob},
        {"isvc", kind::InferenceService},
        {"llmisvc", kind::LlmInferenceService},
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
    // Of two kinds with one name, the group decides.
    const ApiKind* first = nullptr;
    for (const ApiKind& known : apiKinds()) {
        if (!isTyped(known.name.name()) && !isTyped(known.plural))
            continue;
        if (alias.ends_with(concat(".", known.name.group())))
            return &known;
        first = first ? first : &known;
    }
    return first;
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
