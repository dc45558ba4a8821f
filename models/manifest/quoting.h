#pragma once

// Private to this folder.

#include <string>
#include <string_view>

namespace claimboard {

/// Whether a text is valid UTF-8 and free of characters that YAML allows only as escapes, apart from LF.
bool isPrintable(std::string_view text);

/// Appends a double-quoted string that both JSON and YAML read. Invalid UTF-8 becomes U+FFFD.
void appendQuoted(std::string& out, std::string_view text);

} // namespace claimboard
