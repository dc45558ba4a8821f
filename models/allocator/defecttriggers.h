#pragma once

#include "allocator/candidates.h"

namespace claimboard::engine {

/// The release's defects of the search that have anything to act on here. It is cheap, and errs towards too many:
/// imitateSearch() tells whether they change anything.
Defects defectsTriggeredBy(const Candidates& candidates);

/// Whether a request may pick a device from a slice that has fewer entries than the request has devices.
bool mayOutnumberSlice(const Candidates& candidates);

} // namespace claimboard::engine
