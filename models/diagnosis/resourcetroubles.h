#pragma once

#include "scheduler/podinfo.h"
#include "simulation/report.h"

#include <vector>

// Extended resources that a pod does not get.

namespace claimboard::engine {

/// Says where the resource that the node lacks has gone: no node offers it, devices are unhealthy, or its plugin is
/// down.
void explainExtendedResource(Cause& cause, const PodInfo& podInfo, const api::NodeEntry& node);

/// The resources that some node offers and that may be meant by this one, the likeliest first.
std::vector<Atom> likeResources(const api::Snapshot& snapshot, Atom wanted);

} // namespace claimboard::engine
