#include "api/meta/release.h"

#include "base/text.h"

#include <QRegularExpression>

namespace claimboard::api {

std::span<const FeatureInfo> features()
{
    static constexpr auto table = std::to_array<FeatureInfo>({
        {Feature::AdminAccess, "DRAAdminAccess", 31, 34},
        {Feature::DeviceStatus, "DRAResourceClaimDeviceStatus", 32, 33, 37},
        {Feature::PrioritizedList, "DRAPrioritizedList", 33, 34, 37},
        {Feature::PartitionableDevices, "DRAPartitionableDevices", 33, 36},
        {Feature::DeviceTaints, "DRADeviceTaints", 33, 36},
        {Feature::DeviceTaintRules, "DRADeviceTaintRules", 33, 37},
        {Feature::ConsumableCapacity, "DRAConsumableCapacity", 34, 36},
        {Feature::BindingConditions, "DRADeviceBindingConditions", 34, 36},
        {Feature::ExtendedResource, "DRAExtendedResource", 34, 36, 37},
        {Feature::HealthStatus, "ResourceHealthStatus", 31, 36},
        {Feature::ListAttributes, "DRAListTypeAttributes", 36, 0},
        {Feature::NodeAllocatable, "DRANodeAllocatableResources", 36, 0},
        {Feature::PoolStatus, "DRAResourcePoolStatus", 36, 0},
        {Feature::WorkloadClaims, "DRAWorkloadResourceClaims", 36, 0},
        {Feature::DerivedAttributes, "DRADerivedAttributes", 37, 0},
        {Feature::CompatibilityGroups, "DRADeviceCompatibilityGroups", 37, 0},
        {Feature::OptionalNodeOperations, "DRAOptionalNodeOperations", 37, 0},
        // Whether it is on by default depends on the server's minimum compatibility version.
        {Feature::FractionalCapacity, "DRAFractionalCapacityRange", 37, 0},
        {Feature::PartitionTypes, "DRAPartitionableDevicesType", 37, 0},
        {Feature::DevicePreemption, "DRAPreemption", 38, 0},
        {Feature::TolerationComparisons, "TaintTolerationComparisonOperators", 35, 0},
    });
    return table;
}

const FeatureInfo& featureInfo(Feature feature)
{
    return features()[static_cast<std::size_t>(feature)];
}

Release::Release(int minor, int patch)
    : m_minor(minor)
    , m_patch(patch)
{
    for (const FeatureInfo& info : features())
        setGate(info.feature, minor >= info.firstMinor ? Gate::On : Gate::Off);
}

std::optional<Release> Release::parse(std::string_view text)
{
    static const QRegularExpression pattern(QStringLiteral(R"(\Av?1\.(\d{1,3})(?:\.(\d{1,4}))?(?:[-+].*)?\z)"));
    const QRegularExpressionMatch match = pattern.match(toQString(text));
    if (!match.hasMatch())
        return std::nullopt;
    return Release(match.captured(1).toInt(), match.captured(2).isEmpty() ? unknownPatch : match.captured(2).toInt());
}

Release Release::withDefaultGates() const
{
    Release release(m_minor, m_patch);
    for (const FeatureInfo& info : features()) {
        const bool isOnByDefault = info.defaultFromMinor != 0 && m_minor >= info.defaultFromMinor;
        if (release.mayHave(info.feature) && !isOnByDefault)
            release.setGate(info.feature, Gate::Unconfirmed);
    }
    // In 1.31 admin access had no gate of its own.
    if (m_minor == 31)
        release.setGate(Feature::AdminAccess, Gate::On);
    return release;
}

std::string Release::toString() const
{
    const std::string minorText = "1." + std::to_string(m_minor);
    return m_patch == unknownPatch ? minorText : concat(minorText, ".", std::to_string(m_patch));
}

std::string_view Release::claimVersion() const
{
    switch (m_minor) {
    case 31:
        return "v1alpha3";
    case 32:
        return "v1beta1";
    case 33:
        return "v1beta2";
    default:
        return m_minor <= oldestMinor ? "v1alpha2" : "v1";
    }
}

cel::Environment Release::celEnvironment() const
{
    return {.minorVersion = m_minor,
            .hasConsumableCapacity = mayHave(Feature::ConsumableCapacity),
            .hasListAttributes = mayHave(Feature::ListAttributes)};
}

} // namespace claimboard::api
