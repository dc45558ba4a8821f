#pragma once

#include "api/snapshot.h"

namespace claimboard::engine {

/// A pod of one of the workload's pod sets, as its controller sends it to the API server. It has the workload's name.
api::PodPtr podOf(const api::Workload& workload, const api::PodSet& podSet);

/// The first pod that is scheduled on an object's behalf. For a claim it is one that asks for nothing else.
api::PodPtr firstPodFor(const api::ObjectPtr& subject);

/// The pod as it would be created again: without a node, a status or the claims that were made for it.
std::shared_ptr<api::Pod> freshPod(const api::Pod& pod);

} // namespace claimboard::engine
