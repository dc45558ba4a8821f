#pragma once

// Private to manifest/.

#include "manifest/value.h"

#include <optional>
#include <string_view>

namespace claimboard {

/// One JSON value by way of simdjson, which is quick but cannot say where a text is wrong.
/// Of a repeated key the last value stays, and `hasRepeatedKey` is set.
std::optional<Value> tryParseJson(std::string_view text, bool* hasRepeatedKey = nullptr);

} // namespace claimboard
