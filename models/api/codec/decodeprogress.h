#pragma once

#include "api/workloads/workload.h"

// How far pods and workloads have got, by their status.

namespace claimboard::api::decoding {

/// Fills in the pod's state, its times and its containers' runs. The spec and the phase must have been read.
void decodeProgress(Pod& pod, const Value& status);

WorkloadProgress decodeWorkloadProgress(const Value& manifest);

} // namespace claimboard::api::decoding
