#include "cluster/remote/featuregates.h"

#include "base/text.h"

namespace claimboard::cluster {

void FeatureGates::identify(const Value& version, const Discovery& discovery)
{
    std::optional<dra::Release> release = dra::Release::parse(version["gitVersion"].text());
    // A server that emulates an older release has that release's gates.
    const auto emulated = dra::Release::parse(concat("1.", version["emulationMinor"].text()));
    if (release && emulated && emulated->minorVersion() < release->minorVersion())
        release = emulated;
    const ServedKind* claims = discovery.find(dra::kind::ResourceClaim);
    for (int minor = dra::Release::oldestMinor; !release && claims && minor <= dra::Release::newestMinor; ++minor) {
        if (dra::Release(minor).claimVersion() == dra::versionOf(claims->apiVersion))
            release = dra::Release(minor);
    }

    const dra::Release defaults = release.value_or(dra::Release()).withDefaultGates();
    if (defaults != m_defaults)
        m_findings.clear();
    m_defaults = defaults;
    m_used.reset();
}

dra::Release FeatureGates::release() const
{
    dra::Release release = m_defaults;
    for (const dra::FeatureInfo& info : dra::features()) {
        if (const auto found = m_findings.find(info.feature); found != m_findings.end())
            release.setGate(info.feature, found->second);
        else if (release.mayHave(info.feature) && m_used[static_cast<std::size_t>(info.feature)])
            release.setGate(info.feature, dra::Gate::On);
    }
    // Rules got a gate of their own in 1.35.
    if (release.minorVersion() < 35)
        release.setGate(dra::Feature::DeviceTaintRules, release.gate(dra::Feature::DeviceTaints));
    return release;
}

void FeatureGates::note(dra::Feature feature, bool isUsed)
{
    if (isUsed)
        m_used.set(static_cast<std::size_t>(feature));
}

void FeatureGates::observe(const dra::Object& object)
{
    if (const auto* slice = dra::objectAs<dra::ResourceSlice>(&object)) {
        observeSlice(*slice);
    } else if (const auto* claim = dra::objectAs<dra::ResourceClaim>(&object)) {
        observeClaimSpec(claim->spec);
        note(dra::Feature::DeviceStatus, !claim->deviceStatuses.empty());
    } else if (const auto* claimTemplate = dra::objectAs<dra::ResourceClaimTemplate>(&object)) {
        observeClaimSpec(claimTemplate->spec);
    } else if (const auto* deviceClass = dra::objectAs<dra::DeviceClass>(&object)) {
        note(dra::Feature::ExtendedResource, !deviceClass->extendedResourceName.isEmpty());
    } else if (const auto* pod = dra::objectAs<dra::Pod>(&object)) {
        note(dra::Feature::HealthStatus, !pod->health.empty());
    } else {
        note(dra::Feature::DeviceTaints, object.kind == dra::kind::DeviceTaintRule);
        note(dra::Feature::DeviceTaintRules, object.kind == dra::kind::DeviceTaintRule);
    }
}

void FeatureGates::observeSlice(const dra::ResourceSlice& slice)
{
    note(dra::Feature::PartitionableDevices,
         !slice.counterSets.empty() || slice.reach.kind == dra::Reach::Kind::PerDevice);
    for (const dra::Device& device : slice.devices) {
        note(dra::Feature::ConsumableCapacity, device.isShareable);
        note(dra::Feature::DeviceTaints, !device.extras().taints.empty());
        note(dra::Feature::BindingConditions, !device.extras().bindingConditions.empty());
        note(dra::Feature::NodeAllocatable, !device.extras().nodeResources.empty());
    }
}

void FeatureGates::observeClaimSpec(const dra::ClaimSpec& spec)
{
    // Tolerations and distinctAttribute prove nothing: before 1.36 they are kept with their gates off.
    for (const dra::Request& request : spec.requests) {
        note(dra::Feature::PrioritizedList, request.isPrioritized);
        if (request.isPrioritized)
            continue;
        for (const dra::Alternative& alternative : request.alternatives) {
            note(dra::Feature::AdminAccess, alternative.hasAdminAccess);
            note(dra::Feature::ConsumableCapacity, !alternative.capacity.empty());
        }
    }
}

} // namespace claimboard::cluster
