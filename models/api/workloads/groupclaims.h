#pragma once

#include "api/core/pod.h"

namespace claimboard::api {

/// The group's entry that equals a member pod's own, so that the group's claim serves the pod. Null if there is none,
/// or no group.
const ClaimEntry* groupEntryLike(const PodGroup* group, const ClaimEntry& entry);

} // namespace claimboard::api
