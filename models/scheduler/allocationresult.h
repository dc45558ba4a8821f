#pragma once

#include "scheduler/nodeoutcome.h"
#include "scheduler/question.h"

#include <vector>

namespace claimboard::engine {

/// Spells a solution out for one node: the question's claims in order, then the one for extended resources.
/// `replica` tells the shares of one replica from the next's.
std::vector<ClaimAllocation> allocationsOf(const Question& question, const NodeOutcome& outcome,
                                           const api::NodeEntry& node, std::int64_t replica);

} // namespace claimboard::engine
