#pragma once

#include "views/details/cardcontent.h"

// What the list and the page of a compute domain say. Each gives nothing for an object of another kind.

namespace claimboard::views::cards {

CardContent domainSpec(const api::Snapshot& snapshot, const api::Object& object);
/// The nodes that have joined it, and those on which a pod waits to.
CardContent domainNodes(const api::Snapshot& snapshot, const api::Object& object);
CardContent domainPods(const api::Snapshot& snapshot, const api::Object& object);

} // namespace claimboard::views::cards
