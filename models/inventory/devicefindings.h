#pragma once

#include "inventory/finding.h"
#include "inventory/nodestock.h"

#include <vector>

namespace claimboard::engine {

/// Adds a pool that is empty, incomplete or invalid, and its devices that are allocated twice or no longer published.
void auditPool(const PoolStock& stock, std::vector<Finding>& findings);

/// Adds a node's unhealthy devices, and those that it offers both in slices and as an extended resource.
void auditNode(const api::Snapshot& snapshot, const NodeStock& node, std::vector<Finding>& findings);

} // namespace claimboard::engine
