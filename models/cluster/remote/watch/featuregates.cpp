#include "cluster/remote/watch/featuregates.h"

#include "base/text.h"

namespace claimboard::cluster {

void FeatureGates::identify(const Value& version, const Discovery& discovery)
{
    std::optional<api::Release> release = api::Release::parse(version["gitVersion"].text());
    // A server that emulates an older release has that release's gates.
    const auto emulated = api::Release::parse(concat("1.", version["emulationMinor"].text()));
    if (release && emulated && emulated->minorVersion() < release->minorVersion())
        release = emulated;
    const ServedKind* claims = discovery.find(api::kind::ResourceClaim);
    for (int minor = api::Release::oldestMinor; !release && claims && minor <= api::Release::newestMinor; ++minor) {
        if (api::Release(minor).claimVersion() == api::versionOf(claims->apiVersion))
            release = api::Release(minor);
    }

    const api::Release defaults = release.value_or(api::Release()).withDefaultGates();
    if (defaults != m_defaults)
        m_findings.clear();
    m_defaults = defaults;
    m_evidence = {};
}

api::Release FeatureGates::release() const
{
    return api::withGates(m_evidence.appliedTo(m_defaults), m_findings);
}

} // namespace claimboard::cluster
