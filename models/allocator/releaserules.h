#pragma once

#include "allocator/defects.h"
#include "api/meta/release.h"

namespace claimboard::engine {

/// Where the schedulers of different releases differ on purpose.
struct ReleaseRules {
    enum class InvalidPool { FailsOnMatch, FailsWhenReached, IsSkipped };

    explicit ReleaseRules(const api::Release& of)
        : release(of)
        , defects(possibleDefectsOf(release))
        , allMayMatchNothing(release.minorVersion() <= 32)
        , invalidPool(release.minorVersion() <= 32   ? InvalidPool::FailsOnMatch
                      : release.minorVersion() <= 34 ? InvalidPool::FailsWhenReached
                                                     : InvalidPool::IsSkipped)
        , judgesWholePools(release.minorVersion() >= 35)
        , scoresAlternatives(release.minorVersion() >= 35)
        , initContainersReuseDevices(release.minorVersion() >= 35)
        , zeroAllocatableLeavesToDra(release.minorVersion() >= 35)
        , sortsPools(release.minorVersion() >= 36)
        , requestMayRepeatSharedDevice(release.minorVersion() <= 35)
        , adminPicksAreInUse(release.minorVersion() >= 34)
        , overdraftBlocksAllConsumers(release.minorVersion() >= 34)
        , classConfigNamesRequests(release.minorVersion() >= 35 || isAtLeastPatch(release, 34, 2) ||
                                   isAtLeastPatch(release, 33, 6))
        , timeoutRefusesOnlyNode(release.minorVersion() == 34 || release.minorVersion() == 35)
        , countersReachEveryNode(release.minorVersion() == 35 || release.minorVersion() == 36)
        , allIncludesUsedUpDevices(release.minorVersion() >= 37)
        , configForAllNamesNone(release.minorVersion() >= 37)
        , chargedClaimNeedsContainer(release.minorVersion() <= 36)
        , ignoresCompatibilityGroups(release.minorVersion() >= 37 &&
                                     !release.mayHave(api::Feature::CompatibilityGroups))
        , roundsToThousandths(release.gate(api::Feature::FractionalCapacity) == api::Gate::On)
        , hasPartitions(release.mayHave(api::Feature::PartitionableDevices))
        , hasSharing(release.mayHave(api::Feature::ConsumableCapacity))
        , hasBindingConditions(release.mayHave(api::Feature::BindingConditions))
        , hasNodeResources(release.mayHave(api::Feature::NodeAllocatable))
    {
    }

    api::Release release;
    Defects defects; ///< Where it may differ by mistake.
    bool allMayMatchNothing;
    InvalidPool invalidPool;
    /// Counter sets belong to the pool, an incomplete pool is skipped, and slices on other nodes count towards it.
    bool judgesWholePools;
    bool scoresAlternatives;
    bool initContainersReuseDevices;
    /// Otherwise a node that lists an extended resource at all, as after a device plugin has left, offers no other.
    bool zeroAllocatableLeavesToDra;
    bool sortsPools;
    bool requestMayRepeatSharedDevice;
    /// Otherwise admin access takes a device however often it has been picked, and leaves it free.
    bool adminPicksAreInUse;
    /// Otherwise an overdrawn counter blocks only the devices that consume it.
    bool overdraftBlocksAllConsumers;
    bool classConfigNamesRequests;
    /// Otherwise a search that takes too long stalls the scheduler, or from 1.36 on fails the attempt on all nodes.
    bool timeoutRefusesOnlyNode;
    /// Otherwise a slice of counters obeys its node selection, and serves other nodes only as a part of its pool.
    bool countersReachEveryNode;
    /// Otherwise a request for all devices leaves out a shared one that has too little capacity left.
    bool allIncludesUsedUpDevices;
    bool configForAllNamesNone;
    bool chargedClaimNeedsContainer;
    /// A slice that has any is left out whole.
    bool ignoresCompatibilityGroups;
    /// Otherwise the steps of a capacity's range are counted in whole units, even where it has fractions.
    bool roundsToThousandths;
    bool hasPartitions;
    bool hasSharing;
    bool hasBindingConditions;
    bool hasNodeResources;

private:
    static bool isAtLeastPatch(const api::Release& release, int minor, int patch)
    {
        return release.minorVersion() == minor &&
               (release.patchVersion() == api::Release::unknownPatch || release.patchVersion() >= patch);
    }
};

} // namespace claimboard::engine
