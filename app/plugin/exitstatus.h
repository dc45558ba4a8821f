#pragma once

namespace claimboard::app {

/// Scripts rely on the numbers.
enum class ExitStatus { Fine = 0, Refused = 1, BadInput = 2, CannotTell = 3 };

} // namespace claimboard::app
