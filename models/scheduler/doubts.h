#pragma once

#include "scheduler/question.h"

namespace claimboard::engine {

/// Adds what the engine cannot see or does not model, as doubts, or as blockers where even "no" would be a guess.
void addDoubts(Question& question);

} // namespace claimboard::engine
