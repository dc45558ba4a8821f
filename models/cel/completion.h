#pragma once

#include "cel/condition.h"
#include "cel/library/environment.h"

#include <string>
#include <string_view>
#include <vector>

namespace claimboard::cel {

/// An attribute or capacity that some device has.
struct KnownKey {
    std::string key;                ///< DOMAIN/NAME
    std::vector<TypedValue> values; ///< In the order in which to offer them. For a list, its items.
    bool isList = false;
};

/// What the devices of a cluster give a selector to work with.
struct Vocabulary {
    std::vector<std::string> drivers;
    std::vector<KnownKey> attributes;
    std::vector<KnownKey> capacities;
};

struct Completion {
    enum class Kind { Variable, Field, Domain, Key, Value, Function };

    Kind kind = Kind::Field;
    std::string label; ///< What the list shows.
    std::string text;  ///< What replaces the span, with the dot, brackets and quotes that it needs.

    bool operator==(const Completion&) const = default;
};

struct Completions {
    /// The span to replace, in bytes of the expression. It holds the cursor.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Those that start with what was typed, then those that contain it, ignoring case.
    std::vector<Completion> items;
};

/// What can be written at `cursor`, a byte offset in an expression that need not be whole.
Completions complete(std::string_view expression, std::size_t cursor, const Vocabulary& vocabulary,
                     const Environment& environment = {});

} // namespace claimboard::cel
