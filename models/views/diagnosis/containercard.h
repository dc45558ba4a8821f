#pragma once

#include "views/details/cardcontent.h"

namespace claimboard::views::cards {

/// Each container of a pod that has a node, with its state, restarts, last exit and message.
CardContent containers(const api::Snapshot& snapshot, const api::Object& object);

} // namespace claimboard::views::cards
