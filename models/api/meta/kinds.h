#pragma once

#include "api/meta/groupkind.h"
#include "manifest/value.h"

#include <span>
#include <string_view>

namespace claimboard::api {

inline constexpr std::string_view resourceGroup = "resource.k8s.io";
inline constexpr std::string_view kueueGroup = "kueue.x-k8s.io";

/// The kinds that code refers to.
namespace kind {
inline const GroupKind Namespace("", "Namespace");
inline const GroupKind Node("", "Node");
inline const GroupKind Pod("", "Pod");
inline const GroupKind Event("", "Event");
inline const GroupKind Deployment("apps", "Deployment");
inline const GroupKind DaemonSet("apps", "DaemonSet");
inline const GroupKind ReplicaSet("apps", "ReplicaSet");
inline const GroupKind StatefulSet("apps", "StatefulSet");
inline const GroupKind Job("batch", "Job");
inline const GroupKind CronJob("batch", "CronJob");
inline const GroupKind JobSet("jobset.x-k8s.io", "JobSet");
inline const GroupKind LeaderWorkerSet("leaderworkerset.x-k8s.io", "LeaderWorkerSet");
inline const GroupKind RayCluster("ray.io", "RayCluster");
inline const GroupKind RayJob("ray.io", "RayJob");
inline const GroupKind RayService("ray.io", "RayService");
inline const GroupKind MpiJob("kubeflow.org", "MPIJob");
inline const GroupKind PyTorchJob("kubeflow.org", "PyTorchJob");
inline const GroupKind TfJob("kubeflow.org", "TFJob");
inline const GroupKind XgBoostJob("kubeflow.org", "XGBoostJob");
inline const GroupKind PaddleJob("kubeflow.org", "PaddleJob");
inline const GroupKind JaxJob("kubeflow.org", "JAXJob");
inline const GroupKind TrainJob("trainer.kubeflow.org", "TrainJob");
inline const GroupKind TrainingRuntime("trainer.kubeflow.org", "TrainingRuntime");
inline const GroupKind ClusterTrainingRuntime("trainer.kubeflow.org", "ClusterTrainingRuntime");
inline const GroupKind VolcanoJob("batch.volcano.sh", "Job.batch.volcano.sh");
inline const GroupKind InferenceService("serving.kserve.io", "InferenceService");
inline const GroupKind ServingRuntime("serving.kserve.io", "ServingRuntime");
inline const GroupKind ClusterServingRuntime("serving.kserve.io", "ClusterServingRuntime");
inline const GroupKind LlmInferenceService("serving.kserve.io", "LLMInferenceService");
inline const GroupKind LlmInferenceServiceConfig("serving.kserve.io", "LLMInferenceServiceConfig");
inline const GroupKind PodGroup("scheduling.k8s.io", "PodGroup");
inline const GroupKind ResourceQuota("", "ResourceQuota");
inline const GroupKind LimitRange("", "LimitRange");
inline const GroupKind Service("", "Service");
inline const GroupKind PersistentVolumeClaim("", "PersistentVolumeClaim");
inline const GroupKind PersistentVolume("", "PersistentVolume");
inline const GroupKind StorageClass("storage.k8s.io", "StorageClass");
inline const GroupKind CsiNode("storage.k8s.io", "CSINode");
inline const GroupKind CsiDriver("storage.k8s.io", "CSIDriver");
inline const GroupKind CsiStorageCapacity("storage.k8s.io", "CSIStorageCapacity");
inline const GroupKind VolumeAttachment("storage.k8s.io", "VolumeAttachment");
inline const GroupKind PriorityClass("scheduling.k8s.io", "PriorityClass");
inline const GroupKind RuntimeClass("node.k8s.io", "RuntimeClass");
inline const GroupKind PodDisruptionBudget("policy", "PodDisruptionBudget");
inline const GroupKind HorizontalPodAutoscaler("autoscaling", "HorizontalPodAutoscaler");
inline const GroupKind KueueWorkload(kueueGroup, "Workload");
inline const GroupKind LocalQueue(kueueGroup, "LocalQueue");
inline const GroupKind ClusterQueue(kueueGroup, "ClusterQueue");
inline const GroupKind Cohort(kueueGroup, "Cohort");
inline const GroupKind ResourceFlavor(kueueGroup, "ResourceFlavor");
inline const GroupKind WorkloadPriorityClass(kueueGroup, "WorkloadPriorityClass");
inline const GroupKind VolcanoPodGroup("scheduling.volcano.sh", "PodGroup.scheduling.volcano.sh");
inline const GroupKind KaiPodGroup("scheduling.run.ai", "PodGroup.scheduling.run.ai");
inline const GroupKind ResourceClaim(resourceGroup, "ResourceClaim");
inline const GroupKind ResourceClaimTemplate(resourceGroup, "ResourceClaimTemplate");
inline const GroupKind ResourceSlice(resourceGroup, "ResourceSlice");
inline const GroupKind DeviceClass(resourceGroup, "DeviceClass");
inline const GroupKind DeviceTaintRule(resourceGroup, "DeviceTaintRule");
inline const GroupKind ResourcePoolStatusRequest(resourceGroup, "ResourcePoolStatusRequest");
inline const GroupKind ResourceClass(resourceGroup, "ResourceClass");
inline const GroupKind ResourceClaimParameters(resourceGroup, "ResourceClaimParameters");
inline const GroupKind PodSchedulingReadiness("claimboard.dev", "PodSchedulingReadiness");
inline const GroupKind GpuCluster("nvidia.com", "GPUCluster");
inline const GroupKind ComputeDomain("resource.nvidia.com", "ComputeDomain");
inline const GroupKind ClusterPolicy("nvidia.com", "ClusterPolicy");
inline const GroupKind CustomResourceDefinition("apiextensions.k8s.io", "CustomResourceDefinition");
} // namespace kind

/// Where the API keeps a kind, and whether a live cluster follows it.
struct ApiKind {
    enum class Scope { Namespaced, Cluster };
    /// For the pages. Whatever the engine reads is watched too: see engine::isWatched().
    enum class Sync { Watched, OnDemand };

    GroupKind name;
    std::string_view plural;
    Scope scope = Scope::Namespaced;
    Sync sync = Sync::Watched;
    bool isInAnyGroup = false; ///< Found by its name alone; its group is then that of our own CRD.

    bool isNamespaced() const { return scope == Scope::Namespaced; }
};

std::span<const ApiKind> apiKinds();
/// Null for a kind that has no row.
const ApiKind* findApiKind(GroupKind kind);
/// The kind of that name in that version's group. Without a version it is the one among apiKinds(), if there is one.
GroupKind groupKindOf(std::string_view name, std::string_view apiVersion = {});
/// The same for a manifest, or for a reference that has `kind` and `apiVersion`.
GroupKind kindOf(const Value& manifest);
/// Reads a kind as people type it: in any case, singular or plural, or as claim, template, slice or class.
const ApiKind* findApiKindByAlias(std::string_view alias);

/// "apps" of "apps/v1", and nothing of "v1".
std::string_view groupOf(std::string_view apiVersion);
/// "v1" of "apps/v1".
std::string_view versionOf(std::string_view apiVersion);

} // namespace claimboard::api
