#pragma once

#include "api/snapshot.h"
#include "simulation/report.h"

#include <string>
#include <tuple>
#include <vector>

// Like pods share one diagnosis.

namespace claimboard::engine {

/// Equal for the pods of one workload, or the bare pods of one namespace, that are stuck in the same words.
using LikenessKey = std::tuple<api::ObjectRef, std::string>;
LikenessKey likenessOf(const api::Pod& pod, const std::string& words, const api::Snapshot& snapshot);

/// Sets `sameAs` in each report on a pod whose root cause an earlier one has.
void markRepeats(std::vector<WorkloadReport>& reports, const api::Snapshot& snapshot);

} // namespace claimboard::engine
