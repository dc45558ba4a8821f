#pragma once

#include "views/cards/cardcontent.h"

// More cards for the detail pages, as pure as those of cards.h. Each gives no card where it has nothing to say.

namespace claimboard::views::cards {

/// Of a node or a slice: what is used and free of each capacity of its shareable devices.
CardContent sharedDevices(const dra::Snapshot& snapshot, const dra::Object& object);
/// The CPU and memory of a node that claims can ask for, by NUMA node.
CardContent nodeResourcesThroughDra(const dra::Snapshot& snapshot, const dra::Object& object);

// Of a claim, or of all the claims of a pod.
CardContent bindingConditions(const dra::Snapshot& snapshot, const dra::Object& object, dra::Time now);
CardContent deviceStatus(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent deviceHealth(const dra::Snapshot& snapshot, const dra::Object& object);

CardContent podGroupStatus(const dra::Snapshot& snapshot, const dra::Object& object);
CardContent podGroupMembers(const dra::Snapshot& snapshot, const dra::Object& object);

/// "False (Unschedulable): no node has room"
Cell conditionCell(const dra::StatusCondition& condition);

} // namespace claimboard::views::cards
