#pragma once

#include "base/atom.h"

#include <span>
#include <string_view>

namespace claimboard::api {

using GroupKind = Atom;

/// The names of the kinds that code refers to.
namespace kind {
inline const Atom Namespace("Namespace");
inline const Atom Node("Node");
inline const Atom Pod("Pod");
inline const Atom Event("Event");
inline const Atom Deployment("Deployment");
inline const Atom DaemonSet("DaemonSet");
inline const Atom ReplicaSet("ReplicaSet");
inline const Atom StatefulSet("StatefulSet");
inline const Atom Job("Job");
inline const Atom CronJob("CronJob");
inline const Atom PodGroup("PodGroup");
inline const Atom ResourceQuota("ResourceQuota");
inline const Atom LimitRange("LimitRange");
inline const Atom Service("Service");
inline const Atom PersistentVolumeClaim("PersistentVolumeClaim");
inline const Atom PersistentVolume("PersistentVolume");
inline const Atom StorageClass("StorageClass");
inline const Atom CsiNode("CSINode");
inline const Atom CsiDriver("CSIDriver");
inline const Atom CsiStorageCapacity("CSIStorageCapacity");
inline const Atom VolumeAttachment("VolumeAttachment");
inline const Atom PriorityClass("PriorityClass");
inline const Atom RuntimeClass("RuntimeClass");
inline const Atom PodDisruptionBudget("PodDisruptionBudget");
inline const Atom ResourceClaim("ResourceClaim");
inline const Atom ResourceClaimTemplate("ResourceClaimTemplate");
inline const Atom ResourceSlice("ResourceSlice");
inline const Atom DeviceClass("DeviceClass");
inline const Atom DeviceTaintRule("DeviceTaintRule");
inline const Atom ResourcePoolStatusRequest("ResourcePoolStatusRequest");
inline const Atom ResourceClass("ResourceClass");
inline const Atom ResourceClaimParameters("ResourceClaimParameters");
inline const Atom PodSchedulingReadiness("PodSchedulingReadiness");
inline const Atom GpuCluster("GPUCluster");
inline const Atom ClusterPolicy("ClusterPolicy");
inline const Atom CustomResourceDefinition("CustomResourceDefinition");
} // namespace kind

inline constexpr std::string_view resourceGroup = "resource.k8s.io";

/// Where the API keeps a kind, and whether a live cluster follows it.
struct ApiKind {
    enum class Scope { Namespaced, Cluster };
    /// For the pages. Whatever the engine reads is watched too: see engine::isWatched().
    enum class Sync { Watched, OnDemand };

    Atom name;
    std::string_view group;
    std::string_view plural;
    Scope scope = Scope::Namespaced;
    Sync sync = Sync::Watched;
    bool isInAnyGroup = false; ///< Found by its name alone; `group` is then that of our own CRD.

    bool isNamespaced() const { return scope == Scope::Namespaced; }
};

std::span<const ApiKind> apiKinds();
const ApiKind* findApiKind(Atom name);
/// The kind that a manifest means: another group's kind of the same name is not ours.
const ApiKind* findApiKind(Atom name, std::string_view apiVersion);
/// What a manifest or an owner reference means by a kind. Without an apiVersion it is the kind that we know.
GroupKind groupKindOf(Atom name, std::string_view apiVersion);
/// Reads a kind as people type it: in any case, singular or plural, or as claim, template, slice or class.
const ApiKind* findApiKindByAlias(std::string_view alias);

/// "apps" of "apps/v1", and nothing of "v1".
std::string_view groupOf(std::string_view apiVersion);
/// "v1" of "apps/v1".
std::string_view versionOf(std::string_view apiVersion);

} // namespace claimboard::api
