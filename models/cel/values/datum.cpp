#include "cel/values/datum.h"

#include "cel/values/semver.h"
#include "manifest/quantity.h"

#include <algorithm>
#include <bit>

namespace claimboard::cel {

namespace {

constexpr std::int64_t weightOfItem = 10;

/// Lists may hold one list many times over, so weights grow exponentially and must saturate.
std::int64_t plusItem(std::int64_t weight, const Datum& item)
{
    return std::min(weight + weightOfItem + item.weight(), std::int64_t{1} << 40U);
}

std::partial_ordering compareNumbers(const Datum& left, const Datum& right)
{
    if (left.kind() == Kind::Double || right.kind() == Kind::Double)
        return left.toDouble() <=> right.toDouble();
    const auto widen = [](const Datum& number) {
        return number.kind() == Kind::Int ? __int128_t{number.toInt()} : __int128_t{number.toUint()};
    };
    return widen(left) <=> widen(right);
}

bool areEqualMaps(const Datum& left, const Datum& right)
{
    return left.entries().size() == right.entries().size() &&
           std::ranges::all_of(left.entries(), [&](const MapEntry& entry) {
               const Datum* other = right.find(entry.key);
               return other && areEqual(entry.value, *other);
           });
}

} // namespace

Datum Datum::ofDouble(double value)
{
    return {Kind::Double, std::bit_cast<std::int64_t>(value)};
}

double Datum::toDouble() const
{
    if (m_kind == Kind::Double)
        return std::bit_cast<double>(m_number);
    return m_kind == Kind::Uint ? static_cast<double>(toUint()) : static_cast<double>(m_number);
}

std::int64_t Datum::weight() const
{
    const bool keepsWeight = m_kind == Kind::String || m_kind == Kind::Bytes || m_kind == Kind::List ||
                             m_kind == Kind::Map || m_kind == Kind::Optional;
    return keepsWeight ? m_number : 0;
}

const Datum* Datum::find(const Datum& key) const
{
    for (const MapEntry& entry : entries()) {
        if (areEqual(entry.key, key))
            return &entry.value;
    }
    return nullptr;
}

Datum Datum::withEmptyDefault() const
{
    Datum map = *this;
    map.m_hasEmptyDefault = true;
    return map;
}

bool areEqual(const Datum& left, const Datum& right)
{
    if (left.kind() != right.kind())
        return left.isNumber() && right.isNumber() && compareNumbers(left, right) == 0;
    switch (left.kind()) {
    case Kind::Double:
        return left.toDouble() == right.toDouble();
    case Kind::String:
    case Kind::Bytes:
    case Kind::Url:
        return left.text() == right.text();
    case Kind::Timestamp:
        return left.object<Instant>() == right.object<Instant>();
    case Kind::List:
        return std::ranges::equal(left.items(), right.items(), areEqual);
    case Kind::Map:
        return areEqualMaps(left, right);
    case Kind::Optional:
        return left.held() && right.held() ? areEqual(*left.held(), *right.held()) : left.held() == right.held();
    case Kind::Quantity:
        return left.object<Quantity>() == right.object<Quantity>();
    case Kind::Version:
        return left.object<SemVer>() == right.object<SemVer>();
    case Kind::Address:
    case Kind::Network:
        return left.object<Address>() == right.object<Address>();
    default:
        return left.toInt() == right.toInt();
    }
}

bool contains(const std::vector<Datum>& items, const Datum& wanted)
{
    return std::any_of(items.begin(), items.end(), [&](const Datum& item) { return areEqual(wanted, item); });
}

std::optional<std::partial_ordering> compare(const Datum& left, const Datum& right)
{
    if (left.kind() != right.kind())
        return left.isNumber() && right.isNumber() ? std::optional(compareNumbers(left, right)) : std::nullopt;
    switch (left.kind()) {
    case Kind::Bool:
    case Kind::Int:
    case Kind::Duration:
        return left.toInt() <=> right.toInt();
    case Kind::Uint:
    case Kind::Double:
        return compareNumbers(left, right);
    case Kind::String:
    case Kind::Bytes:
        return left.text() <=> right.text();
    case Kind::Timestamp:
        return left.object<Instant>() <=> right.object<Instant>();
    default:
        return std::nullopt;
    }
}

Datum Arena::text(std::string content, Kind kind)
{
    return Datum::ofText(keep(std::move(content)), kind);
}

Datum Arena::list(std::vector<Datum> items)
{
    std::int64_t weight = 0;
    for (const Datum& item : items)
        weight = plusItem(weight, item);
    return object(Kind::List, std::move(items), weight);
}

Datum Arena::map(std::vector<MapEntry> entries)
{
    std::int64_t weight = 0;
    for (const MapEntry& entry : entries)
        weight = plusItem(weight + entry.key.weight(), entry.value);
    return object(Kind::Map, std::move(entries), weight);
}

Datum Arena::optional(const Datum& value)
{
    return object(Kind::Optional, value, value.weight());
}

} // namespace claimboard::cel
