#pragma once

#include "diagnosis/trial.h"

namespace claimboard::allocation {

/// Looks on the closest nodes for the fewest pods and claims whose end would make the workload fit.
void tryWaitingForHolders(Trial& trial);

} // namespace claimboard::allocation
