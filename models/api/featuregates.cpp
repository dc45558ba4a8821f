#include "api/featuregates.h"

#include "api/snapshot.h"
#include "base/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <functional>

namespace claimboard::api {

namespace {

struct GateWords {
    Q_DECLARE_TR_FUNCTIONS(FeatureGates)
};

using Note = std::function<void(Feature, bool)>;

void noteFeaturesOf(const ResourceSlice& slice, const Note& note)
{
    note(Feature::PartitionableDevices, !slice.counterSets.empty() || slice.reach.kind == Reach::Kind::PerDevice);
    note(Feature::CompatibilityGroups, slice.hasCompatibilityGroups);
    note(Feature::OptionalNodeOperations, !slice.skippedNodeOperations.empty());
    note(Feature::PartitionTypes, !slice.partitionTypeAttribute.isEmpty());
    for (const Device& device : slice.devices) {
        const DeviceExtras& extras = *device.extras;
        note(Feature::PartitionableDevices, !extras.consumedCounters.empty());
        note(Feature::ConsumableCapacity, device.isShareable);
        note(Feature::DeviceTaints, !extras.taints.empty());
        note(Feature::BindingConditions, extras.bindsToNode || !extras.bindingConditions.empty());
        note(Feature::NodeAllocatable, !extras.nodeResources.empty() || !extras.nodeOverheads.empty());
        note(Feature::ListAttributes, std::ranges::any_of(device.attributes, [](const cel::Attribute& attribute) {
                 return static_cast<bool>(attribute.list);
             }));
    }
}

void noteFeaturesOf(const ClaimSpec& spec, const Note& note)
{
    // Tolerations and distinctAttribute prove nothing: before 1.36 they are kept with their gates off.
    for (const Request& request : spec.requests) {
        note(Feature::PrioritizedList, request.isPrioritized);
        note(Feature::DerivedAttributes, request.derivesAttributes());
        if (request.isPrioritized)
            continue;
        for (const Alternative& alternative : request.alternatives) {
            note(Feature::AdminAccess, alternative.hasAdminAccess);
            note(Feature::ConsumableCapacity, !alternative.capacity.empty());
        }
    }
}

Error unknownGateError(const QString& name)
{
    std::vector<std::string> names;
    for (const FeatureInfo& info : features())
        names.emplace_back(info.gateName);
    return Error::badInput(GateWords::tr("%1 is not among the gates that an answer depends on: %2.")
                               .arg(name, toQString(join(names, ", "))));
}

} // namespace

void FeatureEvidence::observe(const Object& object)
{
    const Note note = [this](Feature feature, bool isUsed) {
        if (isUsed)
            m_used.insert(feature);
    };
    if (const auto* pod = objectAs<Pod>(&object)) {
        note(Feature::HealthStatus, !pod->health.empty());
        note(Feature::ExtendedResource, !pod->extras->extendedResourceClaim.empty());
        note(Feature::TolerationComparisons, std::ranges::any_of(pod->spec.tolerations, [](const Toleration& one) {
                 return one.comparison != Requirement::Operator::In;
             }));
    } else if (const auto* slice = objectAs<ResourceSlice>(&object)) {
        noteFeaturesOf(*slice, note);
    } else if (const auto* claim = objectAs<ResourceClaim>(&object)) {
        noteFeaturesOf(claim->spec, note);
        note(Feature::DeviceStatus, !claim->deviceStatuses.empty());
    } else if (const auto* claimTemplate = objectAs<ResourceClaimTemplate>(&object)) {
        noteFeaturesOf(claimTemplate->spec, note);
    } else if (const auto* deviceClass = objectAs<DeviceClass>(&object)) {
        note(Feature::ExtendedResource, !deviceClass->extendedResourceName.isEmpty());
    } else if (const auto* group = objectAs<PodGroup>(&object)) {
        note(Feature::WorkloadClaims, !group->claims.empty());
    } else {
        note(Feature::DeviceTaints, object.kind == kind::DeviceTaintRule);
        note(Feature::DeviceTaintRules, object.kind == kind::DeviceTaintRule);
        note(Feature::PoolStatus, object.kind == kind::ResourcePoolStatusRequest);
    }
}

Release FeatureEvidence::appliedTo(Release release) const
{
    GateSettings settings;
    for (const Feature feature : m_used) {
        if (release.mayHave(feature))
            settings[feature] = Gate::On;
    }
    return withGates(release, settings);
}

Result<GateSettings> parseFeatureGates(const QString& text)
{
    GateSettings settings;
    for (const QString& entry : text.split(u',', Qt::SkipEmptyParts)) {
        const QString name = entry.section(u'=', 0, 0).trimmed();
        const QString value = entry.section(u'=', 1).trimmed().toLower();
        if (value != u"true" && value != u"false")
            return Error::badInput(GateWords::tr("Write each gate as NAME=true or NAME=false."));
        const auto known = std::ranges::find(features(), name.toStdString(), &FeatureInfo::gateName);
        if (known != features().end())
            settings[known->feature] = value == u"true" ? Gate::On : Gate::Off;
        else if (name != u"DynamicResourceAllocation" || value != u"true")
            return unknownGateError(name);
    }
    return settings;
}

Release withGates(Release release, const GateSettings& settings)
{
    for (const auto& [feature, gate] : settings) {
        if (release.minorVersion() >= featureInfo(feature).firstMinor)
            release.setGate(feature, gate);
    }
    // Rules got a gate of their own in 1.35.
    if (release.minorVersion() < 35)
        release.setGate(Feature::DeviceTaintRules, release.gate(Feature::DeviceTaints));
    return release;
}

Release withUnconfirmedGatesOff(Release release)
{
    for (const FeatureInfo& info : features()) {
        const bool isDefaultKnown = !release.isNewerThanKnown() && info.feature != Feature::FractionalCapacity;
        if (release.gate(info.feature) == Gate::Unconfirmed && isDefaultKnown)
            release.setGate(info.feature, Gate::Off);
    }
    return release;
}

Release movedTo(const Release& known, const Release& other)
{
    GateSettings kept;
    for (const FeatureInfo& info : features()) {
        const bool isLocked = info.lockedFromMinor != 0 && other.minorVersion() >= info.lockedFromMinor;
        if (!isLocked && known.minorVersion() >= info.firstMinor && known.gate(info.feature) != Gate::Unconfirmed)
            kept[info.feature] = known.gate(info.feature);
    }
    // "1.34" does not contradict 1.34.3, whose defects are known more exactly.
    const bool isSame = other.minorVersion() == known.minorVersion() && other.patchVersion() == Release::unknownPatch;
    return withGates((isSame ? known : other).withDefaultGates(), kept);
}

} // namespace claimboard::api
