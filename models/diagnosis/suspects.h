#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::engine {

/// The pods that diagnoseAll() looks into, for those who diagnose only some. In order of namespace and name.
std::vector<const api::Pod*> suspectPods(const api::Snapshot& snapshot);

} // namespace claimboard::engine
