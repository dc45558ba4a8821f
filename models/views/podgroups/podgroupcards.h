#pragma once

#include "views/details/cardcontent.h"

// As pure as the cards of details/cards.h. Each gives no card where it has nothing to say.
namespace claimboard::views::cards {

CardContent podGroupStatus(const api::Snapshot& snapshot, const api::Object& object);
CardContent podGroupMembers(const api::Snapshot& snapshot, const api::Object& object);

} // namespace claimboard::views::cards
