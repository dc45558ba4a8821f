#pragma once

#include "scheduler/deviceoutcome.h"

namespace claimboard::engine {

/// How many of a node's devices are left for a choice after each test, in the order of the reason codes.
struct ChoiceTally {
    ChoiceTally(const Candidates& candidates, int choice);

    int needed = 0;
    int inClass = 0;
    int selected = 0;
    int untainted = 0;
    int free = 0;
    int withCounters = 0;
    int withCapacity = 0;
    int largeEnough = 0;
    int unsupported = 0;  ///< Those that would be selected, but skip operations that the node cannot skip.
    int incompatible = 0; ///< Those that are free, but share no compatibility group with the partitions in use.
    const PoolView* skippedPool = nullptr; ///< One that has a selected device, and supplies none.
};

/// Gives an outcome without a solution its reasons.
void explainShortfall(DeviceOutcome& outcome, const Candidates& candidates, const SearchBudget& budget);

Reason explainError(const Candidates& candidates, const SearchError& error);

} // namespace claimboard::engine
