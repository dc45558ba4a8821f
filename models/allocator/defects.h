#pragma once

#include "api/meta/release.h"

#include <QFlags>

#include <string_view>
#include <vector>

namespace claimboard::engine {

/// The known defects of kube-scheduler. Dn of docs/scheduling.md is bit n.
enum class Defect {
    CapacityOfWrongDevice = 1 << 1,
    ExhaustiveSearch = 1 << 2,
    DistinctLetsEqualsThrough = 1 << 3,
    CountersStayCharged = 1 << 4,
    AllOfPartitionsCrashes = 1 << 5,
    SharesMiscountCounters = 1 << 6,
    RuleWithoutSelectorTaintsAll = 1 << 7,
    RuleChangesIgnored = 1 << 8,
    ListsFailConstraints = 1 << 9,
    ConfigRepeated = 1 << 10,
    TolerationsNotRecorded = 1 << 11,
    ImplicitResourceIgnored = 1 << 12,
    AllInLaterAlternative = 1 << 13,
    PoolsOfOneNameMixedUp = 1 << 14,
    SixteenDevicesAtMost = 1 << 16,
    BindingFailsBesideDevicePlugin = 1 << 17,
    DevicePluginOverlooked = 1 << 18,
    UndatedAllocationFailsBinding = 1 << 19,
    AllIsNotGivenBack = 1 << 20,
    ScoringFailsOnMixedClaims = 1 << 21,
};
Q_DECLARE_FLAGS(Defects, Defect)

/// Its id in the manual and in the JSON: D1.
std::string_view idOf(Defect defect);
/// In the order of their ids.
std::vector<Defect> eachOf(Defects defects);

/// Those that the release may have. Where its patch is not known, any patch counts.
Defects possibleDefectsOf(const api::Release& release);
/// Whether the release's patch is not known, and only some patches have the defect.
bool dependsOnPatch(Defect defect, const api::Release& release);

} // namespace claimboard::engine
