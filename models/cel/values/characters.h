#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// CEL counts strings in code points and stores them as UTF-8. Nothing here depends on the locale.
namespace claimboard::cel {

inline bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

inline bool isLetter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

inline bool isWordCharacter(char character)
{
    return isLetter(character) || isDigit(character) || character == '_';
}

/// The number that all of `text` spells, if it fits.
template <typename Integer>
std::optional<Integer> parseInteger(std::string_view text, int base = 10)
{
    Integer number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Nothing for a number too large; zero for one too small.
std::optional<double> parseDouble(std::string_view text);

bool isValidUtf8(std::string_view text);
std::size_t countCodePoints(std::string_view text);
/// Where code point `index` starts, or the size of `text` if it has no more.
std::size_t offsetOfCodePoint(std::string_view text, std::size_t index);
void appendCodePoint(std::string& text, char32_t codePoint);

/// The parts between separators, of which the last takes the rest once there are `limit`.
std::vector<std::string_view> splitText(std::string_view text, std::string_view separator,
                                        std::size_t limit = std::string_view::npos);

/// `text` as a CEL string literal on one line.
std::string inQuotes(std::string_view text);

} // namespace claimboard::cel
