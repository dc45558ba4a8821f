#pragma once

#include "manifest/value.h"

#include <string_view>

namespace claimboard::api {

/// One of the YAML files that are built into the programs, such as "schema/resource.yaml". Thread-safe.
/// A file that is missing or malformed is a fault of the build, and ends the program.
Value readEmbeddedYaml(std::string_view path);

} // namespace claimboard::api
