#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::engine {

/// Whether it is of a kind whose replicas an autoscaler can set.
bool mayBeAutoscaled(const api::Object& object);

/// Whether the object is a HorizontalPodAutoscaler, or a ScaledObject of KEDA, that scales the workload.
bool isAutoscalerOf(const api::Object& object, const api::Object& workload);

/// Brings the workload's count within the bounds of its autoscaler, which comes with it or is in the cluster.
void keepWithinAutoscaler(api::Workload& workload, const std::vector<api::ObjectPtr>& submitted,
                          const api::Snapshot& snapshot);

} // namespace claimboard::engine
