#pragma once

#include "scheduler/deviceoutcome.h"
#include "scheduler/podinfo.h"

#include <vector>

namespace claimboard::engine {

/// What is worth knowing beside a verdict: the defects that the pod meets, what is left to chance, and later harm.
std::vector<Warning> warningsFor(const PodInfo& podInfo, Traits traits);

} // namespace claimboard::engine
