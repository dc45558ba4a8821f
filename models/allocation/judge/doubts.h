#pragma once

#include "allocation/judge/question.h"

namespace claimboard::allocation {

/// Says that the answer depends on a kind which the snapshot does not hold in full.
Reason notVisible(const dra::Snapshot& snapshot, Atom kind);

/// Whether the snapshot may miss pods: it says so, or it has none although claims are reserved for some.
bool mayLackPods(const dra::Snapshot& snapshot);

/// Adds what the engine cannot see or does not model, as doubts, or as blockers where even "no" would be a guess.
void addDoubts(Question& question);

} // namespace claimboard::allocation
