#pragma once

#include "api/snapshot.h"

namespace claimboard::engine {

/// When a pod got what its node's device plugins gave it. 0 where that is not known.
api::Time heldSince(const api::Pod& pod);
/// When a claim got its devices. Where its allocation has no time, when the first of its pods started.
api::Time heldSince(const api::ResourceClaim& claim, const api::Snapshot& snapshot);

} // namespace claimboard::engine
