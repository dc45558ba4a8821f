#pragma once

#include "diagnosis/trial.h"

namespace claimboard::engine {

/// Tries the changes to a claim's spec that could lift a reason. `node` is where the reason was found, if anywhere.
void tryChangingRequest(Trial& trial, const Reason& reason, Atom node);

} // namespace claimboard::engine
