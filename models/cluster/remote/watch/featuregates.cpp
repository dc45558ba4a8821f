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
    m_used.reset();
}

api::Release FeatureGates::release() const
{
    api::Release release = m_defaults;
    for (const api::FeatureInfo& info : api::features()) {
        if (const auto found = m_findings.find(info.feature); found != m_findings.end())
            release.setGate(info.feature, found->second);
        else if (release.mayHave(info.feature) && m_used[static_cast<std::size_t>(info.feature)])
            release.setGate(info.feature, api::Gate::On);
    }
    // Rules got a gate of their own in 1.35.
    if (release.minorVersion() < 35)
        release.setGate(api::Feature::DeviceTaintRules, release.gate(api::Feature::DeviceTaints));
    return release;
}

void FeatureGates::note(api::Feature feature, bool isUsed)
{
    if (isUsed)
        m_used.set(static_cast<std::size_t>(feature));
}

void FeatureGates::observe(const api::Object& object)
{
    if (const auto* slice = api::objectAs<api::ResourceSlice>(&object)) {
        observeSlice(*slice);
    } else if (const auto* claim = api::objectAs<api::ResourceClaim>(&object)) {
        observeClaimSpec(claim->spec);
        note(api::Feature::DeviceStatus, !claim->deviceStatuses.empty());
    } else if (const auto* claimTemplate = api::objectAs<api::ResourceClaimTemplate>(&object)) {
        observeClaimSpec(claimTemplate->spec);
    } else if (const auto* deviceClass = api::objectAs<api::DeviceClass>(&object)) {
        note(api::Feature::ExtendedResource, !deviceClass->extendedResourceName.isEmpty());
    } else if (const auto* pod = api::objectAs<api::Pod>(&object)) {
        note(api::Feature::HealthStatus, !pod->health.empty());
    } else {
        note(api::Feature::DeviceTaints, object.kind == api::kind::DeviceTaintRule);
        note(api::Feature::DeviceTaintRules, object.kind == api::kind::DeviceTaintRule);
    }
}

void FeatureGates::observeSlice(const api::ResourceSlice& slice)
{
    note(api::Feature::PartitionableDevices,
         !slice.counterSets.empty() || slice.reach.kind == api::Reach::Kind::PerDevice);
    for (const api::Device& device : slice.devices) {
        note(api::Feature::ConsumableCapacity, device.isShareable);
        note(api::Feature::DeviceTaints, !device.extras().taints.empty());
        note(api::Feature::BindingConditions, !device.extras().bindingConditions.empty());
        note(api::Feature::NodeAllocatable, !device.extras().nodeResources.empty());
    }
}

void FeatureGates::observeClaimSpec(const api::ClaimSpec& spec)
{
    // Tolerations and distinctAttribute prove nothing: before 1.36 they are kept with their gates off.
    for (const api::Request& request : spec.requests) {
        note(api::Feature::PrioritizedList, request.isPrioritized);
        if (request.isPrioritized)
            continue;
        for (const api::Alternative& alternative : request.alternatives) {
            note(api::Feature::AdminAccess, alternative.hasAdminAccess);
            note(api::Feature::ConsumableCapacity, !alternative.capacity.empty());
        }
    }
}

} // namespace claimboard::cluster
