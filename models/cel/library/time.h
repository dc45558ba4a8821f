#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace claimboard::cel {

/// The nanoseconds of a duration in Go's notation, such as 1m30s, which CEL and kubectl's flags share.
std::optional<std::int64_t> parseDuration(std::string_view text);

} // namespace claimboard::cel
