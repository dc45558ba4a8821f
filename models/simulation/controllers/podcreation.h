#pragma once

#include "api/snapshot.h"
#include "simulation/controllers/podbatch.h"

#include <optional>
#include <vector>

namespace claimboard::engine {

/// The `count` pods that the workload adds to those that it `keeps`, in order. A StatefulSet's pod that finds its
/// volume claims there already is a batch of its own.
std::vector<PodBatch> podsToCreate(const api::Workload& workload, const api::PodSet& podSet, std::int64_t count,
                                   const std::vector<const api::Pod*>& keeps, const api::Snapshot& snapshot);

/// The pod of a StatefulSet that comes so many places after this one.
api::PodPtr replicaAfter(const api::Pod& pod, std::int64_t places);

/// The first pod that is scheduled on an object's behalf. For a claim it is one that asks for nothing else.
api::PodPtr firstPodFor(const api::ObjectPtr& subject);

/// The pod as it would be created again: without a node, a status or the claims that were made for it.
std::shared_ptr<api::Pod> freshPod(const api::Pod& pod);

} // namespace claimboard::engine
