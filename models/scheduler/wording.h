#pragma once

#include "base/text.h"

#include <string>
#include <vector>

namespace claimboard::engine {

/// Names for a sentence: each once, and of many only the first few.
std::string listOf(const std::vector<std::string>& names);

} // namespace claimboard::engine
