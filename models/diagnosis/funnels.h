#pragma once

#include "allocator/selectorcache.h"
#include "simulation/options.h"
#include "simulation/report.h"

#include <string>
#include <vector>

namespace claimboard::engine {

/// The operands of the outermost `&&` of each selector, in order.
std::vector<std::string> clausesOf(const api::Alternative& ask, SelectorCache& selectors);

/// A clause in words where it has a usual form, else as it is written.
Phrase describeClause(const std::string& clause);

/// Fills WorkloadReport::funnels and drivers.
void addFunnels(WorkloadReport& report, const Options& options);

} // namespace claimboard::engine
