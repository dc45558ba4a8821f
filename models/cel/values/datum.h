#pragma once

#include "cel/values/type.h"

#include <compare>
#include <memory>
#include <span>

namespace claimboard::cel {

struct MapEntry;

/// A value during evaluation, or the error that took its place. Trivial to copy: whatever does not fit in it is
/// borrowed from an Arena or from the device.
class Datum
{
public:
    Datum() = default;

    static Datum ofBool(bool value) { return {Kind::Bool, value ? 1 : 0}; }
    static Datum ofInt(std::int64_t value) { return {Kind::Int, value}; }
    static Datum ofUint(std::uint64_t value) { return {Kind::Uint, static_cast<std::int64_t>(value)}; }
    static Datum ofDouble(double value);
    static Datum ofDuration(std::int64_t nanoseconds) { return {Kind::Duration, nanoseconds}; }
    static Datum ofType(Kind kind) { return {Kind::Type, static_cast<std::int64_t>(kind)}; }
    static Datum none() { return {Kind::Optional, 0}; }

    // These borrow their argument.
    static Datum ofText(std::string_view text, Kind kind = Kind::String)
    {
        return {kind, static_cast<std::int64_t>(text.size()), text.data()};
    }
    static Datum ofError(std::string_view message) { return ofText(message, Kind::Error); }
    /// `tag` is extra data whose meaning depends on the kind. toInt() returns it.
    static Datum ofObject(Kind kind, const void* object, std::int64_t tag = 0) { return {kind, tag, object}; }

    static Datum noSuchOverload() { return ofError("no such overload"); }

    Kind kind() const { return m_kind; }
    bool isError() const { return m_kind == Kind::Error; }
    bool isTrue() const { return m_kind == Kind::Bool && m_number != 0; }
    bool isNumber() const { return m_kind >= Kind::Int && m_kind <= Kind::Double; }
    bool isKey() const { return m_kind >= Kind::Bool && m_kind <= Kind::String; }

    // Call each accessor only on a value of the matching kind.
    std::int64_t toInt() const { return m_number; }
    std::uint64_t toUint() const { return static_cast<std::uint64_t>(m_number); }
    double toDouble() const;
    std::string_view text() const { return {static_cast<const char*>(m_object), toUint()}; }
    template <typename T>
    const T& object() const
    {
        return *static_cast<const T*>(m_object);
    }
    const std::vector<Datum>& items() const { return object<std::vector<Datum>>(); }
    const std::vector<MapEntry>& entries() const { return object<std::vector<MapEntry>>(); }
    /// What an optional holds, or null.
    const Datum* held() const { return static_cast<const Datum*>(m_object); }

    /// The cost of traversing the value, in tenths of a unit of cost: one for a byte, ten for an item.
    std::int64_t weight() const;

    /// The value under a key of a map, or null.
    const Datum* find(const Datum& key) const;
    /// Makes a map answer an empty map for every key that it lacks, as the maps of a device's domains do.
    Datum withEmptyDefault() const;
    bool hasEmptyDefault() const { return m_hasEmptyDefault; }

private:
    Datum(Kind kind, std::int64_t number, const void* object = nullptr)
        : m_kind(kind)
        , m_number(number)
        , m_object(object)
    {
    }

    Kind m_kind = Kind::Null;
    bool m_hasEmptyDefault = false;
    std::int64_t m_number = 0;
    const void* m_object = nullptr;
};

struct MapEntry {
    Datum key;
    Datum value;
};

/// A timestamp, in nanoseconds since 1970.
using Instant = __int128_t;

/// An IP address, or with `prefixLength` a network.
struct Address {
    std::string bytes; ///< Four or sixteen.
    int prefixLength = 0;

    bool operator==(const Address&) const = default;
};

/// Values of different kinds are unequal, except that numbers compare by value.
bool areEqual(const Datum& left, const Datum& right);
bool contains(const std::vector<Datum>& items, const Datum& wanted);
/// Nothing for values that have no order between them.
std::optional<std::partial_ordering> compare(const Datum& left, const Datum& right);

/// Owns what Datums borrow, until it is destroyed.
class Arena
{
public:
    template <typename T>
    Datum object(Kind kind, T content, std::int64_t tag = 0)
    {
        return Datum::ofObject(kind, &keep(std::move(content)), tag);
    }

    Datum text(std::string content, Kind kind = Kind::String);
    Datum error(std::string message) { return text(std::move(message), Kind::Error); }
    Datum list(std::vector<Datum> items);
    Datum map(std::vector<MapEntry> entries);
    Datum optional(const Datum& value);

    template <typename T>
    const T& keep(T content)
    {
        m_objects.push_back(std::make_shared<const T>(std::move(content)));
        return *static_cast<const T*>(m_objects.back().get());
    }

private:
    std::vector<std::shared_ptr<const void>> m_objects;
};

} // namespace claimboard::cel
