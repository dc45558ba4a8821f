#include "manifest/quantity.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace claimboard {

namespace {

using Wide = __int128_t;

constexpr Wide largestNanos = Wide{1} << 124U;
constexpr std::int64_t largestUnits = std::numeric_limits<std::int64_t>::max();
constexpr std::array<std::string_view, 10> decimalSuffixes{"n", "u", "m", "", "k", "M", "G", "T", "P", "E"};
constexpr std::array<std::string_view, 7> binarySuffixes{"", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"};

Wide saturatedProduct(Wide left, Wide right)
{
    Wide product = 0;
    if (__builtin_mul_overflow(left, right, &product))
        return (left < 0) == (right < 0) ? largestNanos : -largestNanos;
    return std::clamp(product, -largestNanos, largestNanos);
}

Wide divideAwayFromZero(Wide amount, Wide divisor)
{
    return (amount + (amount < 0 ? 1 - divisor : divisor - 1)) / divisor;
}

Wide scaleByPowerOfTen(Wide amount, std::int64_t exponent)
{
    // Scaling by more than 10^40 either way changes nothing further: the amount has saturated or run out.
    exponent = std::clamp<std::int64_t>(exponent, -40, 40);
    for (; exponent > 0; --exponent)
        amount = saturatedProduct(amount, 10);
    for (; exponent < 0; ++exponent)
        amount = divideAwayFromZero(amount, 10);
    return amount;
}

std::string wideToString(Wide number)
{
    std::string digits;
    for (Wide rest = number < 0 ? -number : number; rest > 0 || digits.empty(); rest /= 10)
        digits.insert(digits.begin(), static_cast<char>('0' + static_cast<int>(rest % 10)));
    return number < 0 ? '-' + digits : digits;
}

struct Mantissa {
    Wide digits = 0;
    std::int64_t exponent = 0;
};

/// Consumes digits and at most one point from the start of `text`.
Mantissa takeMantissa(std::string_view& text)
{
    Mantissa mantissa;
    bool afterPoint = false;
    bool droppedDigits = false;
    for (; !text.empty(); text.remove_prefix(1)) {
        const char character = text.front();
        if (character == '.' && !afterPoint) {
            afterPoint = true;
        } else if (character < '0' || character > '9') {
            break;
        } else if (mantissa.digits < largestNanos / 100) {
            mantissa.digits = mantissa.digits * 10 + (character - '0');
            mantissa.exponent -= afterPoint ? 1 : 0;
        } else {
            droppedDigits |= character != '0';
            mantissa.exponent += afterPoint ? 0 : 1;
        }
    }
    mantissa.digits += droppedDigits ? 1 : 0;
    return mantissa;
}

std::optional<int> parseExponent(std::string_view suffix)
{
    if (!suffix.starts_with('e') && !suffix.starts_with('E'))
        return std::nullopt;
    suffix.remove_prefix(suffix.substr(1).starts_with('+') && !suffix.substr(1).starts_with("+-") ? 2 : 1);
    int exponent = 0;
    const auto [end, fault] = std::from_chars(suffix.data(), suffix.data() + suffix.size(), exponent);
    return fault == std::errc() && end == suffix.data() + suffix.size() ? std::optional(exponent) : std::nullopt;
}

} // namespace

std::optional<Quantity> Quantity::parse(std::string_view text)
{
    if (text.empty())
        return std::nullopt;
    const int sign = text.front() == '-' ? -1 : 1;
    if (text.front() == '-' || text.front() == '+')
        text.remove_prefix(1);

    const Mantissa mantissa = takeMantissa(text);
    const auto scaled = [&](Wide digits, std::int64_t exponent) {
        return sign * scaleByPowerOfTen(digits, mantissa.exponent + exponent + 9);
    };

    if (const auto* suffix = std::ranges::find(decimalSuffixes, text); suffix != decimalSuffixes.end())
        return Quantity(scaled(mantissa.digits, 3 * (suffix - decimalSuffixes.begin()) - 9), Notation::Decimal);
    if (const auto* suffix = std::ranges::find(binarySuffixes, text); suffix != binarySuffixes.end()) {
        const Wide factor = Wide{1} << (10 * (suffix - binarySuffixes.begin()));
        // The API server caps binary quantities, and no others, at the largest 64-bit integer.
        const Wide cap = Wide{largestUnits} * nanosPerUnit;
        return Quantity(std::clamp(scaled(saturatedProduct(mantissa.digits, factor), 0), -cap, cap), Notation::Binary);
    }
    if (const std::optional<int> exponent = parseExponent(text))
        return Quantity(scaled(mantissa.digits, *exponent), Notation::Exponent);
    return std::nullopt;
}

std::string Quantity::toString() const
{
    if (isZero())
        return "0";

    std::size_t steps = 0;
    if (Wide units = m_nanos / nanosPerUnit;
        m_notation == Notation::Binary && m_nanos % nanosPerUnit == 0 && (units >= 1024 || units <= -1024)) {
        for (; units % 1024 == 0 && steps + 1 < binarySuffixes.size(); ++steps)
            units /= 1024;
        return wideToString(units).append(binarySuffixes[steps]);
    }

    Wide digits = m_nanos;
    for (; digits % 1000 == 0 && (m_notation == Notation::Exponent || steps + 1 < decimalSuffixes.size()); ++steps)
        digits /= 1000;
    if (m_notation != Notation::Exponent)
        return wideToString(digits).append(decimalSuffixes[steps]);
    const int exponent = 3 * static_cast<int>(steps) - 9;
    return exponent == 0 ? wideToString(digits) : wideToString(digits) + 'e' + std::to_string(exponent);
}

double Quantity::toDouble() const
{
    return static_cast<double>(static_cast<long double>(m_nanos) / nanosPerUnit);
}

std::int64_t Quantity::wholeUnits() const
{
    return static_cast<std::int64_t>(
        std::clamp<Wide>(divideAwayFromZero(m_nanos, nanosPerUnit), -largestUnits - 1, largestUnits));
}

std::uint64_t Quantity::hash() const
{
    return static_cast<std::uint64_t>(m_nanos) ^ (static_cast<std::uint64_t>(m_nanos >> 64U) * 0x9e3779b97f4a7c15U);
}

Quantity& Quantity::operator+=(const Quantity& other)
{
    if (isZero())
        m_notation = other.m_notation;
    m_nanos = std::clamp(m_nanos + other.m_nanos, -largestNanos, largestNanos);
    return *this;
}

Quantity Quantity::operator*(const Quantity& factor) const
{
    const Wide ofWholeUnits = saturatedProduct(m_nanos, factor.m_nanos / nanosPerUnit);
    // In two parts, so that no step overflows on the way to a result that fits.
    const Wide fraction = factor.m_nanos % nanosPerUnit;
    const Wide ofFraction =
        m_nanos / nanosPerUnit * fraction + divideAwayFromZero(m_nanos % nanosPerUnit * fraction, nanosPerUnit);
    return {std::clamp(ofWholeUnits + ofFraction, -largestNanos, largestNanos), m_notation};
}

} // namespace claimboard
