#pragma once

#include "diagnosis/queues/queuestanding.h"

#include <optional>

namespace claimboard::engine {

/// Of a Workload that is not admitted.
QueueStanding standingInKueue(const api::KueueWorkload& workload, const KueueState& state);

/// Of a pod, a workload, or one of Kueue's Workloads. Nothing unless Kueue holds it.
std::optional<QueueStanding> findStandingInKueue(const api::Object& object, const KueueState& state);

} // namespace claimboard::engine
