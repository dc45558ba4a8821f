#pragma once

#include "api/core/podspec.h"

namespace claimboard::api {

struct PodGroup : Object {
    static GroupKind staticKind() { return kind::PodGroup; }

    std::vector<ClaimEntry> claims;
    std::int64_t minCount = 0; ///< Of a gang, else 0.
    Atom topologyKey;          ///< A node label, of which all members' nodes have one value.
    Atom priorityClass;
    std::optional<std::int32_t> priority;
    bool isPreemptedWhole = false;
    std::string parent; ///< A CompositePodGroup.
    std::vector<StatusCondition> conditions;

    /// Whether the scheduler has placed it once, by the condition of any release.
    bool wasScheduled() const;
};

/// The group's entry that equals a member pod's own, so that the group's claim serves the pod. Null if there is none,
/// or no group.
const ClaimEntry* groupEntryLike(const PodGroup* group, const ClaimEntry& entry);

} // namespace claimboard::api
