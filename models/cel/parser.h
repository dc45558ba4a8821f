#pragma once

#include "cel/library/environment.h"
#include "cel/syntax.h"

namespace claimboard::cel {

/// The tree of an expression, with its macros recognised. Its strings are kept in `arena`. Throws Refusal.
NodePointer parse(std::string_view expression, const Environment& environment, Arena& arena);

} // namespace claimboard::cel
