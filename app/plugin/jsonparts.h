#pragma once

#include "base/phrase.h"
#include "manifest/value.h"

// Helpers for the commands' JSON output.

namespace claimboard::app {

template <typename Range, typename Convert>
Value arrayOf(const Range& range, Convert convert)
{
    Value::Array items;
    items.reserve(std::size(range));
    for (const auto& item : range)
        items.emplace_back(convert(item));
    return items;
}

inline Value english(const Phrase& phrase)
{
    return phrase.toString(Language::English).toStdString();
}

inline Value textOrNull(std::string_view text)
{
    return text.empty() ? Value() : Value(text);
}

} // namespace claimboard::app
