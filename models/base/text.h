#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace claimboard {

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Joins anything that converts to a string view.
template <typename... Parts>
std::string concat(const Parts&... parts)
{
    std::string text;
    (text.append(std::string_view(parts)), ...);
    return text;
}

/// The texts of a range, with a separator between them.
template <typename Range>
std::string join(const Range& texts, std::string_view separator)
{
    std::string joined;
    std::string_view before;
    for (const auto& text : texts) {
        joined.append(before).append(std::string_view(text));
        before = separator;
    }
    return joined;
}

} // namespace claimboard
