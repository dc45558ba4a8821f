#pragma once

#include "views/details/cardcontent.h"

// As pure as the cards of details/cards.h. Each gives no card where it has nothing to say.
namespace claimboard::views::cards {

// Of a claim, or of all the claims of a pod.
CardContent bindingConditions(const api::Snapshot& snapshot, const api::Object& object, api::Time now);
CardContent deviceStatus(const api::Snapshot& snapshot, const api::Object& object);
CardContent deviceHealth(const api::Snapshot& snapshot, const api::Object& object);

/// "False (Unschedulable): no node has room"
Cell conditionCell(const api::StatusCondition& condition);

} // namespace claimboard::views::cards
