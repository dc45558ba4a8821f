#pragma once

#include "api/workloads/workload.h"

#include <vector>

namespace claimboard::cluster {

/// Writes how many of a custom workload's pods are ready into its manifest, in the fields that its operator uses.
void writeOperatorStatus(Value& manifest, const api::Workload& workload, std::vector<const api::Pod*> pods,
                         api::Time now);

} // namespace claimboard::cluster
