#pragma once

#include "base/result.h"
#include "manifest/value.h"

#include <string>
#include <string_view>

namespace claimboard {

enum class JsonLayout { Compact, Indented };

/// Parses one UTF-8 JSON value. Of a repeated key the last value stays. Thread-safe.
Result<Value> parseJson(std::string_view text);

std::string toJson(const Value& value, JsonLayout layout = JsonLayout::Compact);

} // namespace claimboard
