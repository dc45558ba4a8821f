#pragma once

#include "base/result.h"
#include "manifest/value.h"

#include <string>
#include <string_view>

namespace claimboard {

/// Parses a text that holds one YAML or JSON document of any shape, typing scalars as kubectl does. Thread-safe.
Result<Value> parseYaml(std::string_view text, const QString& fileName = {});

/// Block-style YAML that reads back, here and in kubectl, as the same value.
std::string toYaml(const Value& value);

} // namespace claimboard
