#pragma once

#include "allocation/judge/question.h"

namespace claimboard::allocation {

/// Says that the answer depends on a kind which the snapshot does not hold in full.
Reason notVisible(const dra::Snapshot& snapshot, Atom kind);

/// Adds what the engine cannot see or does not model, as doubts, or as blockers where even "no" would be a guess.
void addDoubts(Question& question);

} // namespace claimboard::allocation
