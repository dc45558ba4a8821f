#pragma once

// Private to this folder.

#include "manifest/value.h"

#include <string_view>

namespace claimboard {

/// What kubectl makes of a scalar without quotes or a tag. It follows YAML 1.1, where `no` is false and `010` is 8.
struct PlainScalar {
    enum class Reading {
        Text,
        Typed,
        Respelled, ///< A number that prints otherwise than it was written, as 1.10 does.
        NotFinite, ///< .inf or .nan, which JSON cannot hold.
    };

    Reading reading = Reading::Text;
    Value value; ///< Null for text, which the caller has already.
};

PlainScalar resolvePlainScalar(std::string_view text);

/// Whether a character may mean something else than text at the start of a scalar.
inline bool isYamlIndicator(char letter)
{
    return std::string_view("-?:,[]{}#&*!|>'\"%@`").find(letter) != std::string_view::npos;
}

/// YAML readers look only a little further than this for a key's colon.
constexpr std::size_t longestImplicitYamlKey = 1000;

} // namespace claimboard
