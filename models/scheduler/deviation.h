#pragma once

#include "scheduler/deviceoutcome.h"

namespace claimboard::engine {

/// Given the result by the rules, notes which defects change what the real scheduler does with a node's devices, and
/// gives the outcome its deviation where they or the order of slices can change the verdict.
void findDeviation(DeviceOutcome& outcome, const Candidates& candidates, const SearchResult& byRules,
                   const SearchBudget& budget);

} // namespace claimboard::engine
