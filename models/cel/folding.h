#pragma once

#include "cel/syntax.h"

namespace claimboard::cel {

/// Constant folding: evaluates calls on constants, into `arena`, and compiles literal patterns.
/// Like the API server, it refuses a bad literal pattern and a literal that cannot be converted. Throws Refusal.
void foldConstants(Node& root, Arena& arena);

} // namespace claimboard::cel
