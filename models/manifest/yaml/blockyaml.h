#pragma once

// Private to this folder.

#include "manifest/value.h"

#include <optional>
#include <string_view>

namespace claimboard {

/// Reads one document in the block style that kubectl prints, many times faster than yaml-cpp. It gives up on
/// anything else, and on anything that deserves an error or a warning; what it does return is what readYaml() would.
std::optional<Value> tryParseBlockYaml(std::string_view text);

/// Whether a line, less its indentation, starts an item of a block list.
inline bool startsBlockItem(std::string_view content)
{
    return content == "-" || content.starts_with("- ");
}

} // namespace claimboard
