#pragma once

#include "cel/selector.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace claimboard::api {

enum class Feature : std::uint8_t {
    AdminAccess,
    DeviceStatus,
    PrioritizedList,
    PartitionableDevices,
    DeviceTaints,
    DeviceTaintRules,
    ConsumableCapacity,
    BindingConditions,
    ExtendedResource,
    HealthStatus,
    ListAttributes,
    NodeAllocatable,
    PoolStatus,
    WorkloadClaims,
    DerivedAttributes,
    CompatibilityGroups,
    OptionalNodeOperations,
    FractionalCapacity,
    PartitionTypes,
    DevicePreemption,
    TolerationComparisons,
};

enum class Gate : std::uint8_t { Off, On, Unconfirmed };

struct FeatureInfo {
    Feature feature;
    std::string_view gateName;
    int firstMinor;
    int defaultFromMinor;    ///< 0 while no release has it on by default.
    int lockedFromMinor = 0; ///< From then on it cannot be turned off.
};

std::span<const FeatureInfo> features();
const FeatureInfo& featureInfo(Feature feature);

/// A Kubernetes release 1.MINOR.PATCH, with what is known of its feature gates.
class Release
{
public:
    static constexpr int oldestMinor = 30;
    static constexpr int newestMinor = 37;
    static constexpr int unknownPatch = -1;

    /// Every feature that the release has is on, as in a file.
    explicit Release(int minor = newestMinor, int patch = unknownPatch);
    /// Reads 1.34, v1.34.3 or v1.34.3-eks-1234.
    static std::optional<Release> parse(std::string_view text);
    /// A live cluster before more is known: features that are off by default are unconfirmed.
    Release withDefaultGates() const;

    int minorVersion() const { return m_minor; }
    int patchVersion() const { return m_patch; }
    std::string toString() const;
    /// Whether it came after the newest release whose rules are known.
    bool isNewerThanKnown() const { return m_minor > newestMinor; }

    Gate gate(Feature feature) const { return m_gates[static_cast<std::size_t>(feature)]; }
    void setGate(Feature feature, Gate gate) { m_gates[static_cast<std::size_t>(feature)] = gate; }
    /// On, or possibly on.
    bool mayHave(Feature feature) const { return gate(feature) != Gate::Off; }

    /// The newest version of resource.k8s.io in which it serves claims: v1alpha2 to v1.
    std::string_view claimVersion() const;
    /// The dialect in which it accepts new selectors.
    cel::Environment celEnvironment() const;

    bool operator==(const Release&) const = default;

private:
    int m_minor;
    int m_patch;
    std::array<Gate, static_cast<std::size_t>(Feature::TolerationComparisons) + 1> m_gates{};
};

} // namespace claimboard::api
