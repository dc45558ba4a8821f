#include "manifest/value.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace claimboard {

namespace {

const Value nullValue;
const Value::Array noItems;
const Value::Object noMembers;

} // namespace

Value::Value(bool value)
    : m_content(value)
{
}
Value::Value(int value)
    : m_content(std::int64_t{value})
{
}
Value::Value(std::int64_t value)
    : m_content(value)
{
}
Value::Value(double value)
    : m_content(value)
{
}
Value::Value(const char* text)
    : m_content(std::string(text))
{
}
Value::Value(std::string text)
    : m_content(std::move(text))
{
}
Value::Value(std::string_view text)
    : m_content(std::in_place_type<std::string>, text)
{
}
Value::Value(Atom text)
    : Value(text.view())
{
}
Value::Value(Array items)
    : m_content(std::move(items))
{
}
Value::Value(Object members)
    : m_content(std::move(members))
{
}

Value Value::array(std::initializer_list<Value> items)
{
    return Array(items);
}

Value Value::object()
{
    return Object();
}

Value Value::object(std::initializer_list<Member> members)
{
    return Object(members);
}

bool Value::toBool(bool fallback) const
{
    return isBool() ? std::get<bool>(m_content) : fallback;
}

std::int64_t Value::toInt(std::int64_t fallback) const
{
    if (isInt())
        return std::get<std::int64_t>(m_content);
    // Scripts write 2.0 for 2, and kubectl and the schema check take it for that.
    const double* number = std::get_if<double>(&m_content);
    const bool isWhole = number && *number == std::trunc(*number) && std::abs(*number) < 0x1p63;
    return isWhole ? static_cast<std::int64_t>(*number) : fallback;
}

double Value::toDouble(double fallback) const
{
    if (isInt())
        return static_cast<double>(toInt());
    return isNumber() ? std::get<double>(m_content) : fallback;
}

std::string_view Value::text() const
{
    const auto* text = std::get_if<std::string>(&m_content);
    return text ? std::string_view(*text) : std::string_view();
}

std::string Value::scalarText() const
{
    switch (type()) {
    case Type::Bool:
        return toBool() ? "true" : "false";
    case Type::Int:
        return std::to_string(toInt());
    case Type::Double: {
        std::array<char, 32> digits{};
        return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), toDouble()).ptr};
    }
    default:
        return string();
    }
}

const Value::Array& Value::items() const
{
    const auto* items = std::get_if<Array>(&m_content);
    return items ? *items : noItems;
}

const Value::Object& Value::members() const
{
    const auto* members = std::get_if<Object>(&m_content);
    return members ? *members : noMembers;
}

const Value* Value::find(std::string_view key) const
{
    for (const Member& member : members()) {
        if (member.key == key)
            return &member.value;
    }
    return nullptr;
}

Value* Value::find(std::string_view key)
{
    return contains(key) ? &edit(key) : nullptr;
}

const Value& Value::operator[](std::string_view key) const
{
    const Value* found = find(key);
    return found ? *found : nullValue;
}

const Value& Value::at(std::size_t index) const
{
    return index < items().size() ? items()[index] : nullValue;
}

Value::Array& Value::editItems()
{
    return isArray() ? std::get<Array>(m_content) : m_content.emplace<Array>();
}

Value::Object& Value::editMembers()
{
    return isObject() ? std::get<Object>(m_content) : m_content.emplace<Object>();
}

Value& Value::edit(std::string_view key)
{
    Object& members = editMembers();
    const auto found = std::ranges::find(members, key, &Member::key);
    if (found != members.end())
        return found->value;
    members.push_back({std::string(key), Value()});
    return members.back().value;
}

void Value::append(Value value)
{
    editItems().push_back(std::move(value));
}

Value Value::take(std::string_view key)
{
    if (!contains(key))
        return {};
    Object& members = editMembers();
    const auto found = std::ranges::find(members, key, &Member::key);
    Value taken = std::move(found->value);
    members.erase(found);
    return taken;
}

bool Value::operator==(const Value& other) const
{
    if (type() != other.type())
        return isNumber() && other.isNumber() && toDouble() == other.toDouble();

    switch (type()) {
    case Type::Null:
        return true;
    case Type::Bool:
        return toBool() == other.toBool();
    case Type::Int:
        return toInt() == other.toInt();
    case Type::Double:
        return toDouble() == other.toDouble();
    case Type::String:
        return text() == other.text();
    case Type::Array:
        return items() == other.items();
    case Type::Object:
        break;
    }
    if (members().size() != other.members().size())
        return false;
    for (std::size_t index = 0; index < members().size(); ++index) {
        // Mostly both have the same order, and then no search is needed.
        const auto& [key, value] = members()[index];
        const Member& opposite = other.members()[index];
        const Value* counterpart = opposite.key == key ? &opposite.value : other.find(key);
        if (!counterpart || *counterpart != value)
            return false;
    }
    return true;
}

} // namespace claimboard
