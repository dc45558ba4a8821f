#pragma once

#include <cstdint>

namespace claimboard::engine {

enum class PoolCondition : std::uint8_t { Usable, Incomplete, Invalid };

} // namespace claimboard::engine
