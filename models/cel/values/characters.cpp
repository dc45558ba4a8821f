#include "cel/values/characters.h"

#include <QByteArrayView>

#include <algorithm>

namespace claimboard::cel {

namespace {

bool startsCodePoint(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

} // namespace

std::optional<double> parseDouble(std::string_view text)
{
    double number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (fault == std::errc::invalid_argument || end != text.data() + text.size())
        return std::nullopt;
    if (fault == std::errc())
        return number;
    if (text.find('-', 1) == std::string_view::npos)
        return std::nullopt;
    return text.starts_with('-') ? -0.0 : 0.0;
}

bool isValidUtf8(std::string_view text)
{
    return QByteArrayView(text.data(), static_cast<qsizetype>(text.size())).isValidUtf8();
}

std::size_t countCodePoints(std::string_view text)
{
    return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), startsCodePoint));
}

std::size_t offsetOfCodePoint(std::string_view text, std::size_t index)
{
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (startsCodePoint(text[offset]) && index-- == 0)
            return offset;
    }
    return text.size();
}

void appendCodePoint(std::string& text, char32_t codePoint)
{
    if (codePoint < 0x80) {
        text += static_cast<char>(codePoint);
        return;
    }
    unsigned following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xff80U >> following) | (codePoint >> (6 * following)));
    while (following-- > 0)
        text += static_cast<char>(0x80U | ((codePoint >> (6 * following)) & 0x3fU));
}

std::vector<std::string_view> splitText(std::string_view text, std::string_view separator, std::size_t limit)
{
    std::vector<std::string_view> parts;
    if (limit == 0 || (text.empty() && separator.empty()))
        return parts;
    while (parts.size() + 1 < limit) {
        const std::size_t end = separator.empty() ? offsetOfCodePoint(text, 1) : text.find(separator);
        if (end >= text.size())
            break;
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + separator.size());
    }
    parts.push_back(text);
    return parts;
}

std::string inQuotes(std::string_view text)
{
    constexpr std::string_view special = "\a\b\f\n\r\t\v\\\"";
    constexpr std::string_view letters = "abfnrtv\\\"";
    constexpr std::string_view hexDigits = "0123456789abcdef";

    std::string literal = "\"";
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (const std::size_t found = special.find(character); found != std::string_view::npos)
            literal += {'\\', letters[found]};
        else if (byte < 0x20 || byte == 0x7f)
            literal += {'\\', 'x', hexDigits[byte / 16], hexDigits[byte % 16]};
        else
            literal += character;
    }
    return literal + '"';
}

} // namespace claimboard::cel
