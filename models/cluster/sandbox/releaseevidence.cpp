#include "cluster/sandbox/releaseevidence.h"

#include "api/core/pod.h"
#include "api/resource/slice.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

/// 1.35 moved counters to slices of their own, and took classes and expressions out of taint rules.
bool hasLayoutOfBefore135(const api::Object& object)
{
    if (const auto* slice = api::objectAs<api::ResourceSlice>(&object))
        return !slice->devices.empty() && !slice->counterSets.empty();
    const auto* rule = api::objectAs<api::DeviceTaintRule>(&object);
    return rule && rule->selector && (!rule->selector->className.isEmpty() || !rule->selector->expressions.empty());
}

bool hasFieldOf137(const api::Object& object)
{
    if (const auto* slice = api::objectAs<api::ResourceSlice>(&object)) {
        return slice->hasCompatibilityGroups || !slice->skippedNodeOperations.empty() ||
               !slice->partitionTypeAttribute.isEmpty() ||
               std::ranges::any_of(slice->devices,
                                   [](const api::Device& device) { return !device.extras->nodeOverheads.empty(); });
    }
    const auto* claim = api::objectAs<api::ResourceClaim>(&object);
    const auto* claimTemplate = api::objectAs<api::ResourceClaimTemplate>(&object);
    return (claim || claimTemplate) &&
           std::ranges::any_of((claim ? claim->spec : claimTemplate->spec).requests, &api::Request::derivesAttributes);
}

std::pair<int, int> versionNumbers(const api::Release& release)
{
    return {release.minorVersion(), release.patchVersion()};
}

} // namespace

void ReleaseEvidence::consider(const api::Object& object)
{
    if (object.kind == api::kind::Node) {
        const auto* node = api::objectAs<api::Node>(&object);
        const auto kubelet = node ? api::Release::parse(node->kubeletVersion) : std::nullopt;
        if (kubelet && (!m_newestKubelet || versionNumbers(*kubelet) > versionNumbers(*m_newestKubelet)))
            m_newestKubelet = kubelet;
    } else if (const auto releases = api::releasesServing(object.kind, object.apiVersion)) {
        narrowTo(*releases);
    }
    if (hasLayoutOfBefore135(object))
        narrowTo({.last = 34});
    if (hasFieldOf137(object))
        narrowTo({.first = 37});
}

void ReleaseEvidence::narrowTo(api::MinorRange releases)
{
    m_possible = {std::max(m_possible.first, releases.first), std::min(m_possible.last, releases.last)};
}

api::Release ReleaseEvidence::release() const
{
    // Kubelets may lag behind their API server, so a newer release that the objects show wins.
    if (m_newestKubelet)
        return m_newestKubelet->minorVersion() >= m_possible.first ? *m_newestKubelet : api::Release(m_possible.first);
    return api::Release(std::max(m_possible.first, m_possible.last));
}

} // namespace claimboard::cluster
