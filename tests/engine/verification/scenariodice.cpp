#include "engine/verification/scenariodice.h"

namespace claimboard::testing {

ScenarioDice::ScenarioDice(unsigned seed, const api::Release& release, Venue venue)
    : m_release(release)
    , m_venue(venue)
    , m_name("s" + std::to_string(seed))
    , m_random(seed * 64 + release.minorVersion())
{
    using api::Feature;
    m_themes = {.counters = has(Feature::PartitionableDevices) && chance(30),
                .shares = has(Feature::ConsumableCapacity) && chance(isOnRealCluster() ? 75 : 35),
                .taints = has(Feature::DeviceTaints) && chance(30),
                .lists = has(Feature::ListAttributes) && chance(30),
                .oddAttributes = chance(25),
                .faultyPools = chance(15),
                .widePools = chance(30),
                .nodeFilters = isOnRealCluster() && chance(35),
                .bindingConditions = has(Feature::BindingConditions) && chance(15),
                .nodeAllocatable = has(Feature::NodeAllocatable) && chance(15),
                .derivedAttributes = has(Feature::DerivedAttributes) && chance(35),
                .compatibilityGroups = has(Feature::CompatibilityGroups) && chance(60),
                .skippedOperations = has(Feature::OptionalNodeOperations) && chance(15),
                .extendedResource = chance(has(Feature::ExtendedResource) ? 20 : 5),
                .uniformDevices = chance(40)};
}

Value scenarioManifest(std::string_view kind, const std::string& name, Value spec)
{
    const bool isCore = kind == "Node" || kind == "Pod" || kind == "Namespace";
    const char* version = isCore ? "v1" : kind == "DeviceTaintRule" ? "resource.k8s.io/v1alpha3" : "resource.k8s.io/v1";
    Value metadata = Value::object({{"name", name}});
    if (kind == "Pod" || kind == "ResourceClaim")
        metadata.set("namespace", scenarioNamespace);
    return Value::object({{"apiVersion", version}, {"kind", kind}, {"metadata", metadata}, {"spec", std::move(spec)}});
}

} // namespace claimboard::testing
