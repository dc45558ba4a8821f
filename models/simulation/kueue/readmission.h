#pragma once

#include "simulation/kueue/kueuestate.h"

#include <optional>

namespace claimboard::engine {

/// A pod that is a Workload of its own gives its quota back when it is evicted, and its replacement queues afresh.
/// Says so, unless the replacement is sure to get the same quota at once.
std::optional<Reason> doubtOfReadmission(const api::Pod& pod, const KueueState& state);

} // namespace claimboard::engine
