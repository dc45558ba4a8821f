#pragma once

#include "api/snapshot.h"
#include "scheduler/reason.h"

#include <vector>

namespace claimboard::engine {

/// For each object, why the cluster would refuse it or its pods if all were applied, whatever room there is.
/// What cannot be told is left out.
std::vector<std::vector<Reason>> refusalsOf(const std::vector<api::ObjectPtr>& objects, const api::Snapshot& cluster);

} // namespace claimboard::engine
