#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace claimboard {

/// A Kubernetes quantity such as 80Gi or 250m, exact to a billionth. It saturates near 10^28.
class Quantity
{
public:
    constexpr Quantity() = default;
    constexpr explicit Quantity(std::int64_t units)
        : m_nanos(Nanos{units} * nanosPerUnit)
    {
    }

    /// Reads what the API server reads, rounding a finer amount away from zero as it does.
    static std::optional<Quantity> parse(std::string_view text);

    /// The canonical spelling, in the notation that the quantity was written in.
    std::string toString() const;
    double toDouble() const;
    /// Rounded away from zero, and clamped to the range of the result.
    std::int64_t wholeUnits() const;
    /// Whether wholeUnits() loses nothing.
    bool isInteger() const { return *this == Quantity(wholeUnits()); }
    /// Whether it is equal, and is printed alike too.
    bool isIdenticalTo(const Quantity& other) const { return *this == other && m_notation == other.m_notation; }
    bool isZero() const { return m_nanos == 0; }
    int sign() const { return static_cast<int>(m_nanos > 0) - static_cast<int>(m_nanos < 0); }
    /// Equal for equal amounts.
    std::uint64_t hash() const;

    Quantity& operator+=(const Quantity& other);
    Quantity& operator-=(const Quantity& other) { return *this += -other; }
    Quantity operator-() const { return {-m_nanos, m_notation}; }
    Quantity operator*(const Quantity& factor) const;
    friend Quantity operator+(Quantity left, const Quantity& right) { return left += right; }
    friend Quantity operator-(Quantity left, const Quantity& right) { return left -= right; }

    bool operator==(const Quantity& other) const { return m_nanos == other.m_nanos; }
    std::strong_ordering operator<=>(const Quantity& other) const { return m_nanos <=> other.m_nanos; }

private:
    using Nanos = __int128_t;
    enum class Notation : std::uint8_t { Decimal, Binary, Exponent };
    static constexpr std::int64_t nanosPerUnit = 1'000'000'000;

    constexpr Quantity(Nanos nanos, Notation notation)
        : m_nanos(nanos)
        , m_notation(notation)
    {
    }

    // The notation uses spare bits, since amounts saturate at 2^124. A field of its own would double the size.
    Nanos m_nanos : 126 = 0;
    Notation m_notation : 2 = Notation::Decimal;
};

} // namespace claimboard
