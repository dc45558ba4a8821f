#pragma once

#include "diagnosis/trial.h"

namespace claimboard::engine {

/// Looks on the closest nodes for the fewest pods and claims whose end would make the workload fit.
void tryWaitingForHolders(Trial& trial);

} // namespace claimboard::engine
