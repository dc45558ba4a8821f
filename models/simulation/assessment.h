#pragma once

#include "simulation/engine.h"

namespace claimboard::engine {

/// Judges every node for a pod, workload, claim or template, and places its replicas. It changes nothing.
/// Without `replicas`, the subject's own count applies.
WorkloadReport assess(const api::SnapshotPtr& snapshot, const api::ObjectPtr& subject,
                      std::optional<std::int64_t> replicas, const Options& options);

} // namespace claimboard::engine
