#pragma once

#include "cluster/usage/usage.h"

#include <stop_token>

namespace claimboard::cluster {

/// Ties each reading to its device, claims, pods and workloads. It lacks devices if it is stopped.
Usage joinUsage(engine::InventoryPtr inventory, const std::vector<Reading>& readings, api::Time now,
                const std::stop_token& stop = {});

} // namespace claimboard::cluster
