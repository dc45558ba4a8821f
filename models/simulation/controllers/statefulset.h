#pragma once

#include "scheduler/reason.h"
#include "simulation/controllers/podcreation.h"

#include <optional>

namespace claimboard::engine {

/// Whether the pod is below the partition, and so keeps its template.
bool isSparedByUpdate(const api::Workload& statefulSet, const api::Pod& pod);

/// The steps of a StatefulSet's rolling update: the pods that it lacks, then each of `old` anew, from the last down.
/// One that it lacks below the partition gets the template of `live`.
std::vector<PodBatch> podsOfUpdate(const api::Workload& statefulSet, const api::Workload& live,
                                   const std::vector<const api::Pod*>& kept, const std::vector<const api::Pod*>& old,
                                   const api::Snapshot& snapshot);

/// One that starts its pods in order updates none while another has no node, not even that one.
std::optional<Reason> obstacleToUpdate(const api::Workload& statefulSet, const api::Snapshot& snapshot);

/// Nor does it make an evicted pod again before all those with lower numbers are ready. `start` has those it once had.
std::optional<Reason> obstacleToReplacing(const api::Pod& pod, const api::Snapshot& start, const api::Snapshot& now);

} // namespace claimboard::engine
