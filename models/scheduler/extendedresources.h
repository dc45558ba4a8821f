#pragma once

#include "allocator/releaserules.h"
#include "scheduler/question.h"

#include <vector>

namespace claimboard::engine {

/// The pod's extended resources that a device class stands behind.
std::vector<BackedResource> backedResourcesOf(const api::PodSpec& pod, const api::Snapshot& snapshot);

/// The extra claim that the scheduler makes for the resources that a node leaves to DRA.
api::ClaimSpec extendedResourceClaim(const api::PodSpec& pod, const std::vector<BackedResource>& resources,
                                     const ReleaseRules& rules);

} // namespace claimboard::engine
