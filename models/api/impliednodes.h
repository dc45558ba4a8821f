#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::api {

/// Stand-ins for the nodes that only slices name. There are none for a snapshot that has a real Node.
std::vector<ObjectPtr> nodesToImply(const Snapshot& snapshot);

} // namespace claimboard::api
