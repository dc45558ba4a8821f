#pragma once

#include "api/snapshot.h"

namespace claimboard::engine {

/// Whether the Job makes another pod after this one is evicted, when `evictedBefore` of its pods have been already.
bool retriesAfterEviction(const api::Workload& job, const api::Pod& pod, std::int64_t evictedBefore);

} // namespace claimboard::engine
