#pragma once

#include <cstddef>

/// What the readers refuse. Each limit is well above what a 5,000-node cluster needs, and its error names it.
namespace claimboard::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

constexpr std::size_t fileBytes = 1024 * mebibyte;
/// JSON has no such limit, since servers send a whole list as one line.
constexpr std::size_t yamlLineBytes = 16 * mebibyte;
/// Lists and maps inside one another, counted after aliases are expanded.
constexpr std::size_t depth = 200;
/// What the anchors and aliases of one text may copy, in values and in bytes of text.
constexpr std::size_t aliasValues = 1'000'000;
constexpr std::size_t aliasBytes = 64 * mebibyte;

} // namespace claimboard::limits
