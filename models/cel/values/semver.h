#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace claimboard::cel {

/// A version by SemVer 2.0.0. Versions compare by precedence, which ignores build metadata.
struct SemVer {
    std::uint64_t major = 0;
    std::uint64_t minor = 0;
    std::uint64_t patch = 0;
    std::string prerelease;
    std::string build;

    /// Strict: three numbers, no leading "v", no leading zeros.
    static std::optional<SemVer> parse(std::string_view text);
    /// Also takes a leading "v", leading zeros, and a missing minor or patch number.
    static std::optional<SemVer> parseLoosely(std::string_view text);

    std::string toString() const;

    bool operator==(const SemVer& other) const { return std::is_eq(*this <=> other); }
    std::strong_ordering operator<=>(const SemVer& other) const;
};

} // namespace claimboard::cel
