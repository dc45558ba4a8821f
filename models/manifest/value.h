#pragma once

#include "base/atom.h"

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace claimboard {

/// A JSON value whose objects keep their order. Strings are UTF-8, and copies are deep.
///
/// Reading is forgiving: an absent field, or one of another type, reads as null, empty or the fallback, so that
/// `value["spec"]["driver"].text()` needs no checks. Validation is what reports wrong types.
class Value
{
public:
    struct Member;
    using Array = std::vector<Value>;
    using Object = std::vector<Member>;
    enum class Type { Null, Bool, Int, Double, String, Array, Object };

    Value() = default;
    Value(bool value);
    Value(int value);
    Value(std::int64_t value);
    Value(double value);
    Value(const char* text);
    Value(std::string text);
    Value(std::string_view text);
    Value(Atom text);
    Value(Array items);
    Value(Object members);

    static Value array(std::initializer_list<Value> items = {});
    static Value object();
    static Value object(std::initializer_list<Member> members);

    Type type() const { return static_cast<Type>(m_content.index()); }
    bool isNull() const { return type() == Type::Null; }
    bool isBool() const { return type() == Type::Bool; }
    bool isInt() const { return type() == Type::Int; }
    bool isNumber() const { return isInt() || type() == Type::Double; }
    bool isString() const { return type() == Type::String; }
    bool isArray() const { return type() == Type::Array; }
    bool isObject() const { return type() == Type::Object; }

    bool toBool(bool fallback = false) const;
    std::int64_t toInt(std::int64_t fallback = 0) const;
    double toDouble(double fallback = 0) const;
    std::string_view text() const;
    std::string string() const { return std::string(text()); }
    Atom atom() const { return Atom(text()); }
    /// A string as it is, a number or bool as JSON spells it, and nothing for the rest.
    std::string scalarText() const;

    const Array& items() const;
    const Object& members() const;
    bool contains(std::string_view key) const { return find(key) != nullptr; }
    const Value* find(std::string_view key) const;
    Value* find(std::string_view key);
    const Value& operator[](std::string_view key) const;
    const Value& at(std::size_t index) const;

    // Each of these first turns a value of another type into an empty array or object.
    Array& editItems();
    Object& editMembers();
    /// The member of that name, which is added as null if absent.
    Value& edit(std::string_view key);
    void set(std::string_view key, Value value);
    void append(Value value);

    /// Removes a member and returns it.
    Value take(std::string_view key);

    /// Objects are equal whatever the order of their members, and numbers by value.
    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, std::int64_t, double, std::string, Array, Object> m_content;
};

struct Value::Member {
    std::string key;
    Value value;
};

// Down here because clang needs Member to be complete before a Value is assigned.
inline void Value::set(std::string_view key, Value value)
{
    edit(key) = std::move(value);
}

} // namespace claimboard
