#pragma once

#include "api/snapshot.h"

#include <vector>

namespace claimboard::allocation {

/// The pods that diagnoseAll() looks into, for those who diagnose only some. In order of namespace and name.
std::vector<const dra::Pod*> suspectPods(const dra::Snapshot& snapshot);

} // namespace claimboard::allocation
