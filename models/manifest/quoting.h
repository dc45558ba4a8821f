#pragma once

// Private to manifest/.

#include <string>
#include <string_view>

namespace claimboard {

/// Whether a text is valid UTF-8 and, apart from LF, free of characters that need an escape: those that YAML allows
/// in no other way, and those that would make a terminal or an editor show the text in another order.
bool isPrintable(std::string_view text);

/// Appends a double-quoted string that both JSON and YAML read. Invalid UTF-8 becomes U+FFFD.
void appendQuoted(std::string& out, std::string_view text);

} // namespace claimboard
