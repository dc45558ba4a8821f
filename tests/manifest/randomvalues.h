#pragma once

#include "manifest/value.h"

#include <cmath>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace claimboard::testing {

/// Seeded values whose texts are made of the fragments that YAML gives a meaning.
class RandomValues
{
public:
    explicit RandomValues(unsigned seed)
        : m_random(seed)
    {
    }

    std::size_t below(std::size_t limit) { return m_random() % limit; }

    std::string_view fragment()
    {
        // clang-format off
        static const std::vector<std::string_view> fragments{
            " ", " ", "  ", "\n", "\n", "\n  ", "\t", "\r", "\x1b", "\x7f", ":", ": ", "-", "- ", "#", " #", "'", "\"",
            "\\", "\\n", "\\ ", "|", "|-", ">", "&a", "*a", "!", "?", ",", "[", "]", "{", "}", "{}", "%", "@", "`",
            "---", "...", "<<", "~", "null", "yes", "n", "0", "1", "010", ".", "1.10", "e3", "0x", "_", "+", ".inf",
            "ä", "设备", "😀", "\u0085", "\u00a0", "\u2028", "\ufeff"};
        // clang-format on
        return fragments[below(fragments.size())];
    }

    std::string text()
    {
        std::string text;
        for (std::size_t count = below(5); count > 0; --count)
            text += below(3) == 0 ? fragment() : std::string_view("gpu node x").substr(below(8), 1 + below(6));
        return text;
    }

    Value value(int depth)
    {
        switch (depth > 0 && below(3) > 0 ? below(2) : 2 + below(10)) {
        case 0:
            return object(depth);
        case 1: {
            Value array = Value::array();
            for (std::size_t count = below(4); count > 0; --count)
                array.append(value(depth - 1));
            return array;
        }
        case 2:
            return below(3) == 0 ? Value() : Value(below(2) == 0);
        case 3:
            return static_cast<std::int64_t>(m_random()) >> below(64);
        case 4:
            return std::ldexp(static_cast<double>(below(2001)) - 1000.5, static_cast<int>(below(160)) - 80);
        default:
            return text();
        }
    }

    Value object(int depth)
    {
        Value object = Value::object();
        for (std::size_t count = below(4); count > 0; --count) {
            const std::string key = below(4) == 0 ? text() : "key" + std::to_string(below(4));
            object.set(key, value(depth - 1));
        }
        return object;
    }

    /// Inserts a fragment, removes a character, or folds a line at a space.
    void damage(std::string& text)
    {
        const std::size_t at = below(text.size() + 1);
        const std::size_t space = text.find(' ', at);
        const std::size_t how = below(4);
        if (how == 0)
            text.insert(at, fragment());
        else if (how == 1)
            text.erase(at, 1);
        else if (space != std::string::npos)
            text.replace(space, 1, (below(4) == 0 ? "\\\n" : "\n") + std::string(below(12), ' '));
    }

private:
    std::mt19937_64 m_random;
};

} // namespace claimboard::testing
