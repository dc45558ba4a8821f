#pragma once

#include <cstdint>

namespace claimboard::engine {

/// How NodeResourcesFit scores: LeastAllocated, as by default, or MostAllocated.
enum class Scoring : std::uint8_t { Spread, Pack };

} // namespace claimboard::engine
