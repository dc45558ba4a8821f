#pragma once

#include "cel/library/environment.h"
#include "cel/syntax.h"

namespace claimboard::cel {

/// Rewrites a call as the macro that it names in this environment, if there is one. Throws Refusal.
void expandMacro(Node& call, const Environment& environment);

/// The macros that are written as methods of a list or map.
std::vector<std::string_view> loopMacroNames(const Environment& environment);

} // namespace claimboard::cel
