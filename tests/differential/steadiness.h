#pragma once

#include "differential/objects.h"

namespace claimboard::testing {

/// The first object on which the scheduler, a controller or a stand-in has visibly still to act, or null.
/// `before` is the scenario as it was when it was last changed.
const Value* findUnsteady(const Objects& now, const Objects& before);

} // namespace claimboard::testing
