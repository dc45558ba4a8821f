#pragma once

#include "cel/library/environment.h"
#include "cel/syntax.h"

namespace claimboard::cel {

/// Gives each node its type, each variable its slot and each call its overloads. Returns the number of slots.
/// Throws Refusal.
int check(Node& root, const Environment& environment);

} // namespace claimboard::cel
