#include "manifest/yaml/yamlscalar.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

namespace claimboard {

namespace {

using Reading = PlainScalar::Reading;

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, text) != words.end();
}

PlainScalar resolveWord(std::string_view text)
{
    if (isOneOf(text, {"y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE"}))
        return {Reading::Typed, true};
    if (isOneOf(text, {"n", "N", "no", "No", "NO", "off", "Off", "OFF", "false", "False", "FALSE"}))
        return {Reading::Typed, false};
    if (isOneOf(text, {"~", "null", "Null", "NULL"}))
        return {Reading::Typed, Value()};
    return {};
}

std::optional<Value> parseWholeNumber(std::string_view digits, bool isNegative)
{
    int base = 10;
    if (digits.size() > 1 && digits[0] == '0') {
        const std::size_t prefix = std::string_view("xXbBoO").find(digits[1]);
        base = prefix < 2 ? 16 : (prefix < 4 ? 2 : 8);
        digits.remove_prefix(prefix == std::string_view::npos ? 1 : 2);
    }
    std::uint64_t size = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), size, base);
    if (error != std::errc() || end != digits.data() + digits.size())
        return std::nullopt;
    if (size <= std::uint64_t{std::numeric_limits<std::int64_t>::max()} + isNegative)
        return Value(static_cast<std::int64_t>(isNegative ? 0 - size : size));
    return isNegative ? std::nullopt : std::optional(Value(static_cast<double>(size)));
}

std::optional<Value> parseFraction(std::string_view digits, bool isNegative)
{
    if (digits.empty() || digits[0] == '-' || digits.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
        return std::nullopt;
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc() || end != digits.data() + digits.size())
        return std::nullopt;
    number = isNegative ? -number : number;
    // kubectl passes the number on as JSON, where 1.0 is written 1 and then read as an integer.
    if (number == std::trunc(number) && std::abs(number) < 0x1p63)
        return Value(static_cast<std::int64_t>(number));
    return Value(number);
}

PlainScalar resolveNumber(std::string_view text)
{
    const bool isNegative = text[0] == '-';
    std::string_view digits = text.substr(isNegative || text[0] == '+' ? 1 : 0);
    if (isOneOf(digits, {".inf", ".Inf", ".INF"}) || isOneOf(text, {".nan", ".NaN", ".NAN"}))
        return {Reading::NotFinite};

    std::string withoutSeparators;
    if (digits.find('_') != std::string_view::npos) {
        withoutSeparators = digits;
        std::erase(withoutSeparators, '_');
        digits = withoutSeparators;
    }
    std::optional<Value> number = parseWholeNumber(digits, isNegative);
    if (number && number->isInt())
        return {Reading::Typed, std::move(*number)};
    if (!number)
        number = parseFraction(digits, isNegative);
    if (!number)
        return {};
    const Reading reading = number->scalarText() == text ? Reading::Typed : Reading::Respelled;
    return {reading, std::move(*number)};
}

} // namespace

PlainScalar resolvePlainScalar(std::string_view text)
{
    constexpr std::size_t longestWord = 5;
    if (text.empty())
        return {Reading::Typed, Value()};
    const char first = text[0];
    if ((first >= '0' && first <= '9') || first == '-' || first == '+' || first == '.')
        return resolveNumber(text);
    return text.size() <= longestWord ? resolveWord(text) : PlainScalar();
}

} // namespace claimboard
