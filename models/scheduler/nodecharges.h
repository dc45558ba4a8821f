#pragma once

#include "scheduler/podinfo.h"

// What devices cost a pod of its node's own CPU and memory.

namespace claimboard::engine {

/// Whether a device of the allocation stands for such a resource, in which case two pods cannot share the claim.
bool mapsNodeResources(const api::Allocation& allocation, const api::Snapshot& snapshot);

/// How many of the pod's containers name the claim. A lone claim counts as having one.
std::int64_t containersUsing(const PodClaim& claim, const PodInfo& podInfo);

/// Adds what each pod pays for using the device.
void addOverhead(api::ResourceList& charges, const api::Device& device, std::int64_t containers);

/// What the pod pays for the devices of those of its claims that are allocated already.
api::ResourceList overheadOfAllocatedClaims(const PodInfo& podInfo);

} // namespace claimboard::engine
