#include "allocator/defects.h"

#include <algorithm>
#include <array>

namespace claimboard::engine {

namespace {

struct Version {
    int minor;
    int patch;
    std::strong_ordering operator<=>(const Version&) const = default;
};

struct AffectedReleases {
    Defect defect;
    std::string_view id;
    Version first;
    Version last;
};

constexpr int lastMinor = 9999;
constexpr int lastPatch = 9999;

// A defect that was fixed in the patches of two releases has two rows.
constexpr auto affectedReleases = std::to_array<AffectedReleases>({
    {Defect::CapacityOfWrongDevice, "D1", {34, 0}, {34, lastPatch}},
    {Defect::ExhaustiveSearch, "D2", {31, 0}, {lastMinor, lastPatch}},
    {Defect::DistinctLetsEqualsThrough, "D3", {34, 0}, {36, lastPatch}},
    {Defect::CountersStayCharged, "D4", {34, 0}, {36, lastPatch}},
    {Defect::AllOfPartitionsCrashes, "D5", {35, 0}, {35, 5}},
    {Defect::AllOfPartitionsCrashes, "D5", {36, 0}, {36, 1}},
    {Defect::SharesMiscountCounters, "D6", {34, 0}, {36, 1}},
    {Defect::RuleWithoutSelectorTaintsAll, "D7", {33, 0}, {37, 0}},
    {Defect::RuleChangesIgnored, "D8", {36, 0}, {36, 2}},
    {Defect::ListsFailConstraints, "D9", {36, 0}, {36, 2}},
    {Defect::ConfigRepeated, "D10", {33, 0}, {36, lastPatch}},
    {Defect::TolerationsNotRecorded, "D11", {33, 0}, {34, lastPatch}},
    {Defect::ImplicitResourceIgnored, "D12", {34, 0}, {34, lastPatch}},
    {Defect::AllInLaterAlternative, "D13", {33, 0}, {35, lastPatch}},
    {Defect::PoolsOfOneNameMixedUp, "D14", {35, 0}, {36, lastPatch}},
    {Defect::SixteenDevicesAtMost, "D16", {33, 0}, {33, 0}},
    {Defect::BindingFailsBesideDevicePlugin, "D17", {36, 2}, {36, 2}},
    {Defect::DevicePluginOverlooked, "D18", {34, 0}, {34, lastPatch}},
    {Defect::UndatedAllocationFailsBinding, "D19", {34, 0}, {34, lastPatch}},
    {Defect::AllIsNotGivenBack, "D20", {31, 0}, {33, lastPatch}},
    {Defect::ScoringFailsOnMixedClaims, "D21", {35, 0}, {35, 5}},
    {Defect::ScoringFailsOnMixedClaims, "D21", {36, 0}, {36, 1}},
});

/// The first and the last version that the release may be.
std::pair<Version, Version> rangeOf(const api::Release& release)
{
    const int minor = release.minorVersion();
    if (release.patchVersion() == api::Release::unknownPatch)
        return {{minor, 0}, {minor, lastPatch}};
    return {{minor, release.patchVersion()}, {minor, release.patchVersion()}};
}

} // namespace

std::string_view idOf(Defect defect)
{
    return std::ranges::find(affectedReleases, defect, &AffectedReleases::defect)->id;
}

std::vector<Defect> eachOf(Defects defects)
{
    std::vector<Defect> each;
    for (const AffectedReleases& row : affectedReleases) {
        if (defects.testFlag(row.defect) && (each.empty() || each.back() != row.defect))
            each.push_back(row.defect);
    }
    return each;
}

Defects possibleDefectsOf(const api::Release& release)
{
    const auto [oldest, newest] = rangeOf(release);
    Defects defects;
    for (const AffectedReleases& row : affectedReleases) {
        if (row.first <= newest && oldest <= row.last)
            defects |= row.defect;
    }
    return defects;
}

bool dependsOnPatch(Defect defect, const api::Release& release)
{
    const std::pair<Version, Version> range = rangeOf(release);
    const auto coversAll = [&](const AffectedReleases& row) {
        return row.defect == defect && row.first <= range.first && range.second <= row.last;
    };
    return possibleDefectsOf(release).testFlag(defect) && std::ranges::none_of(affectedReleases, coversAll);
}

} // namespace claimboard::engine
