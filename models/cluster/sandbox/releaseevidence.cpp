#include "cluster/sandbox/releaseevidence.h"

#include "api/core/pod.h"
#include "api/resource/slice.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

/// 1.35 moved counters to slices of their own, and took classes and expressions out of taint rules.
bool hasLayoutOfBefore135(const dra::Object& object)
{
    if (const auto* slice = dra::objectAs<dra::ResourceSlice>(&object))
        return !slice->devices.empty() && !slice->counterSets.empty();
    const auto* rule = dra::objectAs<dra::DeviceTaintRule>(&object);
    return rule && rule->selector && (!rule->selector->className.isEmpty() || !rule->selector->expressions.empty());
}

std::pair<int, int> versionNumbers(const dra::Release& release)
{
    return {release.minorVersion(), release.patchVersion()};
}

} // namespace

void ReleaseEvidence::consider(const dra::Object& object)
{
    if (object.kind == dra::kind::Node) {
        const auto* node = dra::objectAs<dra::Node>(&object);
        const auto kubelet = node ? dra::Release::parse(node->kubeletVersion) : std::nullopt;
        if (kubelet && (!m_newestKubelet || versionNumbers(*kubelet) > versionNumbers(*m_newestKubelet)))
            m_newestKubelet = kubelet;
    } else if (const auto releases = dra::releasesServing(object.kind, object.apiVersion)) {
        narrowTo(*releases);
    }
    if (hasLayoutOfBefore135(object))
        narrowTo({.last = 34});
}

void ReleaseEvidence::narrowTo(dra::MinorRange releases)
{
    m_possible = {std::max(m_possible.first, releases.first), std::min(m_possible.last, releases.last)};
}

dra::Release ReleaseEvidence::release() const
{
    // Kubelets may lag behind their API server, and then the objects know better.
    if (m_newestKubelet)
        return m_newestKubelet->minorVersion() >= m_possible.first ? *m_newestKubelet : dra::Release(m_possible.first);
    return dra::Release(std::max(m_possible.first, m_possible.last));
}

} // namespace claimboard::cluster
