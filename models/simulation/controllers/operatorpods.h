#pragma once

#include "api/snapshot.h"
#include "scheduler/reason.h"
#include "simulation/controllers/podbatch.h"

#include <optional>
#include <vector>

// Which pods an operator's workload keeps and makes.

namespace claimboard::engine {

/// Of `pods`, which come in the order in which they are best kept, those that no pod set wants.
std::vector<const api::Pod*> surplusOf(const api::Workload& workload, const std::vector<const api::Pod*>& pods);

/// How many pods it should have now, beside those of `pods` that have succeeded. A set that waits for others counts
/// once they are ready.
std::int64_t podsDue(const api::Workload& workload, const std::vector<const api::Pod*>& pods);

/// The first `count` positions of the set that none of these pods has, as far as `labels` tell.
std::vector<std::int64_t> vacantPositions(const api::Workload& workload, const api::PodSet& podSet,
                                          const std::vector<api::IndexLabel>& labels, std::int64_t count,
                                          const std::vector<const api::Pod*>& pods);

/// Copies of `pod` with their labels, in as many batches as the terms of the workload's pods tell apart.
std::vector<PodBatch> labelledBatches(const api::Pod& pod, const api::Workload& workload, const api::PodSet& podSet,
                                      std::int64_t count, const std::vector<const api::Pod*>& keeps,
                                      const api::Snapshot& snapshot);

/// The pod with the terms of its set's exclusive topology, which a webhook adds.
api::PodPtr confinedToDomain(const api::PodPtr& pod, const api::PodSet& podSet);

/// Why it may never start, if it runs on a workload that is nowhere to be found.
std::optional<Reason> lackOfHost(const api::Workload& workload, const std::vector<api::ObjectPtr>& submitted,
                                 const api::Snapshot& snapshot);

/// Why the workload's pods cannot be placed one batch after another, or cannot be counted.
std::optional<Reason> obstacleToCounting(const api::Workload& workload, bool asManyAsFit);

} // namespace claimboard::engine
