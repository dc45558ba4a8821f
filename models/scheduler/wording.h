#pragma once

#include "base/atom.h"
#include "base/text.h"

#include <span>
#include <string>
#include <vector>

namespace claimboard::engine {

/// Names for a sentence: each once, and of many only the first few.
std::string listOf(const std::vector<std::string>& names);
/// The same for names that all differ, of which only the first few need be given.
std::string listOf(std::span<const Atom> first, std::size_t count);

inline constexpr std::size_t mostNamesListed = 6;

} // namespace claimboard::engine
