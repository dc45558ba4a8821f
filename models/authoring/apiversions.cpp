#include "authoring/apiversions.h"

#include "api/meta/kinds.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::api {

namespace {

struct Serving {
    std::string_view apiVersion;
    MinorRange releases;
    std::vector<GroupKind> kinds;

    bool has(GroupKind name) const { return std::ranges::find(kinds, name) != kinds.end(); }
};

/// For each kind, newer versions come first.
const std::vector<Serving>& servings()
{
    static const std::vector<GroupKind> structured{kind::ResourceClaim, kind::ResourceClaimTemplate,
                                                   kind::ResourceSlice, kind::DeviceClass};
    static const std::vector<Serving> table{
        {"v1", {}, {kind::Namespace, kind::Node, kind::Pod, kind::Event}},
        {"apps/v1", {}, {kind::Deployment, kind::DaemonSet, kind::ReplicaSet, kind::StatefulSet}},
        {"batch/v1", {}, {kind::Job, kind::CronJob}},
        {"v1",
         {},
         {kind::ResourceQuota, kind::LimitRange, kind::Service, kind::PersistentVolumeClaim, kind::PersistentVolume}},
        {"storage.k8s.io/v1",
         {},
         {kind::StorageClass, kind::CsiNode, kind::CsiDriver, kind::CsiStorageCapacity, kind::VolumeAttachment}},
        {"scheduling.k8s.io/v1", {}, {kind::PriorityClass}},
        {"node.k8s.io/v1", {}, {kind::RuntimeClass}},
        {"policy/v1", {}, {kind::PodDisruptionBudget}},
        {"autoscaling/v2", {}, {kind::HorizontalPodAutoscaler}},
        {"apiextensions.k8s.io/v1", {}, {kind::CustomResourceDefinition}},
        {"scheduling.k8s.io/v1beta1", {37}, {kind::PodGroup}},
        {"scheduling.k8s.io/v1alpha3", {37}, {kind::PodGroup}},
        {"scheduling.k8s.io/v1alpha2", {36, 36}, {kind::PodGroup}},
        {"resource.k8s.io/v1", {34}, structured},
        {"resource.k8s.io/v1", {37}, {kind::DeviceTaintRule}},
        {"resource.k8s.io/v1beta2", {33}, structured},
        {"resource.k8s.io/v1beta2", {36}, {kind::DeviceTaintRule}},
        {"resource.k8s.io/v1beta1", {32}, structured},
        {"resource.k8s.io/v1alpha3", {31, 33}, structured},
        {"resource.k8s.io/v1alpha3", {33}, {kind::DeviceTaintRule}},
        {"resource.k8s.io/v1alpha3", {36}, {kind::ResourcePoolStatusRequest}},
        {"resource.k8s.io/v1alpha2",
         {30, 30},
         {kind::ResourceClaim, kind::ResourceClaimTemplate, kind::ResourceSlice, kind::ResourceClass,
          kind::ResourceClaimParameters}},
    };
    return table;
}

} // namespace

int knownMinorOf(const Release& release)
{
    return std::max(release.minorVersion(), Release::oldestMinor);
}

std::optional<MinorRange> releasesServing(GroupKind kind, std::string_view apiVersion)
{
    for (const Serving& serving : servings()) {
        if (serving.apiVersion == apiVersion && serving.has(kind))
            return serving.releases;
    }
    return std::nullopt;
}

std::vector<std::string> servedVersions(GroupKind kind, const Release& release)
{
    std::vector<std::string> versions;
    for (const Serving& serving : servings()) {
        if (serving.has(kind) && serving.releases.contains(knownMinorOf(release)))
            versions.emplace_back(serving.apiVersion);
    }
    return versions;
}

bool isServingUnknown(GroupKind kind, std::string_view apiVersion, const Release& release)
{
    if (!release.isNewerThanKnown() || groupOf(apiVersion) != kind.group())
        return false;
    const std::optional<MinorRange> releases = releasesServing(kind, apiVersion);
    const bool isStable = versionOf(apiVersion) == "v1";
    return releases ? releases->last == MinorRange::noEnd && !isStable
                    : kind.group() == resourceGroup || kind == kind::PodGroup;
}

bool isBuiltInKind(GroupKind kind)
{
    return std::ranges::any_of(servings(), [kind](const Serving& serving) { return serving.has(kind); });
}

GroupKind kindMeantBy(std::string_view spelling, std::string_view apiVersion)
{
    if (findApiKind(groupKindOf(spelling)))
        return {};
    QString letters = toQString(spelling).normalized(QString::NormalizationForm_KC);
    letters.removeIf([](QChar character) { return !character.isLetter(); });
    const ApiKind* meant = findApiKindByAlias(letters.toStdString());
    return meant && meant->name.group() == groupOf(apiVersion) ? meant->name : GroupKind();
}

} // namespace claimboard::api
