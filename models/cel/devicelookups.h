#pragma once

#include "cel/device.h"
#include "cel/library/environment.h"
#include "cel/reads.h"
#include "cel/syntax.h"

namespace claimboard::cel {

/// Rewrites each use of `device` in a checked tree as a node that reads one attribute or capacity, or else a whole
/// section, and returns what those nodes read. No other node can reach the device, so the result is complete.
Reads planDeviceLookups(Node& root, int slotCount, const Environment& environment, Arena& arena);

} // namespace claimboard::cel
