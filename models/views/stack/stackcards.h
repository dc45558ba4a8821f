#pragma once

#include "views/details/cardcontent.h"

// More cards for the detail pages, as pure as those of cards.h. Each gives no card where it has nothing to say.

namespace claimboard::views::cards {

/// Of a node or a slice: what is used and free of each capacity of its shareable devices.
CardContent sharedDevices(const api::Snapshot& snapshot, const api::Object& object);
/// The CPU and memory of a node that claims can ask for, by NUMA node.
CardContent nodeResourcesThroughDra(const api::Snapshot& snapshot, const api::Object& object);

// Of a claim, or of all the claims of a pod.
CardContent bindingConditions(const api::Snapshot& snapshot, const api::Object& object, api::Time now);
CardContent deviceStatus(const api::Snapshot& snapshot, const api::Object& object);
CardContent deviceHealth(const api::Snapshot& snapshot, const api::Object& object);

CardContent podGroupStatus(const api::Snapshot& snapshot, const api::Object& object);
CardContent podGroupMembers(const api::Snapshot& snapshot, const api::Object& object);

/// "False (Unschedulable): no node has room"
Cell conditionCell(const api::StatusCondition& condition);

} // namespace claimboard::views::cards
