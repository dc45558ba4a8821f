#pragma once

#include "base/result.h"
#include "manifest/value.h"

#include <string>
#include <string_view>
#include <vector>

namespace claimboard {

/// Parses a text that holds one YAML or JSON document of any shape, typing scalars as kubectl does. Thread-safe.
/// Of a repeated key the last value stays. Where the values differ, `repeatedKeys` gets a warning that quotes neither.
Result<Value> parseYaml(std::string_view text, const QString& fileName = {},
                        std::vector<Problem>* repeatedKeys = nullptr);

/// Block-style YAML that reads back, here and in kubectl, as the same value.
std::string toYaml(const Value& value);

} // namespace claimboard
