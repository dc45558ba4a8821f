#pragma once

#include "scheduler/plugin.h"

#include <span>
#include <vector>

namespace claimboard::engine {

/// A pod as the API server would store it.
struct AdmittedPod {
    api::PodPtr pod;
    std::vector<Reason> refusals; ///< One of Stage::Any means that this cannot be told.
    std::vector<KindRead> reads;
};

/// Runs the admission plugins that a cluster has by default, but for quotas, which count pods.
AdmittedPod admit(const api::Pod& pod, const api::Snapshot& snapshot);

/// The same for a pod that is made again from one that was admitted: only what may have changed since is checked.
AdmittedPod admitAgain(const api::Pod& pod, const api::Snapshot& snapshot);

/// Why an object other than a pod could not be created, quotas aside.
std::optional<Reason> refusalOfObject(const api::Object& object, const api::Snapshot& snapshot);

/// Every kind that admission reads.
std::vector<api::GroupKind> kindsReadByAdmission();

} // namespace claimboard::engine
