#pragma once

#include <string>
#include <string_view>

namespace claimboard::cluster {

/// An image's name without a login before it or a query after it. A digest stays.
std::string imageWithoutCredentials(std::string_view image);

/// A text in which each URL has lost its login, query and fragment.
std::string textWithoutCredentials(std::string_view text);

} // namespace claimboard::cluster
