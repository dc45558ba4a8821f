#pragma once

#include <cstdint>

namespace claimboard::views {

/// What a state means to the user. The theme gives each tone its colours.
enum class Tone : std::uint8_t { Neutral, Accent, Good, Warning, Danger };

} // namespace claimboard::views
