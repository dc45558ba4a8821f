#pragma once

#include "cel/syntax.h"

namespace claimboard::cel {

/// Refuses, in a checked tree, the literals that Kubernetes refuses although CEL allows them: lists and maps of mixed
/// types, and format strings that do not suit their arguments. Throws Refusal.
void checkLiterals(const Node& root);

} // namespace claimboard::cel
