#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace claimboard::cluster {

/// Since 1970 in UTC.
using LogTime = std::chrono::nanoseconds;

/// Takes the time off the front of a line, with the space after it. The later pieces of a long line have none.
std::optional<LogTime> takeLogTime(std::string_view& line);

} // namespace claimboard::cluster
