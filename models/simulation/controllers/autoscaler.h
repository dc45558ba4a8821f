#pragma once

#include "api/workloads/workload.h"

#include <vector>

namespace claimboard::engine {

/// Whether the object is a HorizontalPodAutoscaler, or a ScaledObject of KEDA, that scales the workload.
bool isAutoscalerOf(const api::Object& object, const api::Object& workload);

/// Brings the workload's count within the bounds of its autoscaler, if that is among `objects`.
void keepWithinAutoscaler(api::Workload& workload, const std::vector<api::ObjectPtr>& objects);

} // namespace claimboard::engine
