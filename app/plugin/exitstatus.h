#pragma once

#include <initializer_list>

namespace claimboard::app {

/// Scripts rely on the numbers.
enum class ExitStatus { Fine = 0, Refused = 1, BadInput = 2, CannotTell = 3 };

/// The more severe of the two.
constexpr ExitStatus worseOf(ExitStatus left, ExitStatus right)
{
    for (const ExitStatus status : {ExitStatus::BadInput, ExitStatus::Refused, ExitStatus::CannotTell}) {
        if (left == status || right == status)
            return status;
    }
    return ExitStatus::Fine;
}

} // namespace claimboard::app
