#pragma once

#include "allocator/releaserules.h"
#include "scheduler/question.h"

#include <vector>

namespace claimboard::allocation {

/// The pod's extended resources that a device class stands behind.
std::vector<BackedResource> backedResourcesOf(const dra::PodSpec& pod, const dra::Snapshot& snapshot);

/// The extra claim that the scheduler makes for the resources that a node leaves to DRA.
dra::ClaimSpec extendedResourceClaim(const dra::PodSpec& pod, const std::vector<BackedResource>& resources,
                                     const ReleaseRules& rules);

} // namespace claimboard::allocation
