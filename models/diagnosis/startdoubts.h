#pragma once

#include "simulation/planners/search.h"

namespace claimboard::engine {

/// The scheduler binds pods that their node cannot start: where a device's driver is down, or where a ReadWriteOnce
/// volume is attached elsewhere. Takes back each "fits" and "returns" that this may befall.
void doubtWhatMayNotStart(Report& report, const api::Snapshot& before);

/// For a plan that promises no more than whatIf() would.
SearchOptions withStartDoubts(SearchOptions options);

} // namespace claimboard::engine
