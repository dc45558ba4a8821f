#include "cluster/export/urlcredentials.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

/// Where the login ends, or 0. It is the last "@", since a password may hold any character.
std::size_t endOfLogin(std::string_view address)
{
    std::size_t at = address.rfind('@');
    while (at != std::string_view::npos &&
           (address.substr(at).starts_with("@sha256:") || address.substr(at).starts_with("@sha512:")))
        at = address.substr(0, at).rfind('@');
    return at == std::string_view::npos ? 0 : at + 1;
}

std::string bareAddress(std::string_view url)
{
    const std::size_t afterWord = std::min(url.find_first_of(":@?#"), url.size());
    const std::size_t start = url.substr(afterWord).starts_with("://") ? afterWord + 3 : 0;
    const std::string_view address = url.substr(start);
    // With a "?" before the last "@", either may be part of a secret, and then nothing is kept.
    const std::string_view beforeQuery = address.substr(0, address.find_first_of("?#"));
    return concat(url.substr(0, start), beforeQuery.substr(std::min(endOfLogin(address), beforeQuery.size())));
}

/// Also without a scheme: user:password@host, or host/path?token=value.
bool looksLikeUrl(std::string_view word)
{
    return word.find("://") != std::string_view::npos || word.find(':') < endOfLogin(word) ||
           word.find('=', word.find('?')) != std::string_view::npos;
}

} // namespace

std::string imageWithoutCredentials(std::string_view image)
{
    return bareAddress(image);
}

std::string textWithoutCredentials(std::string_view text)
{
    std::string kept;
    while (!text.empty()) {
        const std::string_view token = text.substr(0, text.find_first_of(" \t\n"));
        // The sentence's own punctuation stays around the URL.
        const std::size_t start = std::min(token.find_first_not_of("\"'(<["), token.size());
        const std::size_t end = std::max(token.find_last_not_of("\"')>],.:;") + 1, start);
        const std::string_view word = token.substr(start, end - start);
        kept.append(token.substr(0, start)).append(looksLikeUrl(word) ? bareAddress(word) : std::string(word));
        kept.append(text.substr(end, token.size() - end + 1));
        text.remove_prefix(std::min(token.size() + 1, text.size()));
    }
    return kept;
}

} // namespace claimboard::cluster
