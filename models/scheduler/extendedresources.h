#pragma once

#include "allocator/releaserules.h"
#include "api/snapshot.h"

#include <vector>

namespace claimboard::engine {

/// An extended resource that a device class can provide.
struct BackedResource {
    Atom name;
    Atom className;
};

/// The pod's extended resources that a device class stands behind.
std::vector<BackedResource> backedResourcesOf(const api::PodSpec& pod, const api::Snapshot& snapshot);

/// Whether the resource goes through DRA on this node, rather than being counted.
bool leavesToDra(const api::Node& node, const BackedResource& resource, const ReleaseRules& rules);

/// The extra claim that the scheduler makes for the resources that a node leaves to DRA.
api::ClaimSpec extendedResourceClaim(const api::PodSpec& pod, const std::vector<BackedResource>& resources,
                                     const ReleaseRules& rules);

} // namespace claimboard::engine
