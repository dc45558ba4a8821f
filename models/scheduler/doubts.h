#pragma once

#include "scheduler/question.h"

namespace claimboard::allocation {

/// Adds what the engine cannot see or does not model, as doubts, or as blockers where even "no" would be a guess.
void addDoubts(Question& question);

} // namespace claimboard::allocation
