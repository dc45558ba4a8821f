#include "manifest/json/jsonreader.h"

#include "base/inputlimits.h"
#include "manifest/syntax.h"

#include <simdjson.h>

namespace claimboard {

namespace {

/// Fills `target` in place, which spares a move for each value. False for too deep a value.
bool convertElement(simdjson::dom::element element, Value& target, std::size_t depth, bool& hasRepeatedKey)
{
    using Type = simdjson::dom::element_type;
    switch (element.type()) {
    case Type::OBJECT: {
        const simdjson::dom::object object = element.get_object().value_unsafe();
        Value::Object& members = target.editMembers();
        members.reserve(object.size());
        for (const simdjson::dom::key_value_pair member : object) {
            members.push_back({std::string(member.key), Value()});
            if (!convertElement(member.value, members.back().value, depth + 1, hasRepeatedKey))
                return false;
        }
        hasRepeatedKey |= keepLastOfEachKey(members);
        return depth < limits::depth;
    }
    case Type::ARRAY: {
        const simdjson::dom::array array = element.get_array().value_unsafe();
        Value::Array& items = target.editItems();
        items.reserve(array.size());
        for (const simdjson::dom::element item : array) {
            if (!convertElement(item, items.emplace_back(), depth + 1, hasRepeatedKey))
                return false;
        }
        return depth < limits::depth;
    }
    case Type::STRING:
        target = element.get_string().value_unsafe();
        return true;
    case Type::INT64:
        target = element.get_int64().value_unsafe();
        return true;
    case Type::UINT64:
    case Type::DOUBLE:
        target = element.get_double().value_unsafe();
        return true;
    case Type::BOOL:
        target = element.get_bool().value_unsafe();
        return true;
    default:
        return true;
    }
}

} // namespace

std::optional<Value> tryParseJson(std::string_view text, bool* hasRepeatedKey)
{
    // A parser holds many times the largest text that it has seen, so only small texts share one.
    thread_local simdjson::dom::parser sharedParser;
    simdjson::dom::parser ownParser;
    simdjson::dom::parser& parser = text.size() <= limits::mebibyte ? sharedParser : ownParser;

    simdjson::dom::element root;
    Value value;
    bool ignored = false;
    if (text.empty() || parser.parse(text.data(), text.size()).get(root) != simdjson::SUCCESS ||
        !convertElement(root, value, 0, hasRepeatedKey ? *hasRepeatedKey : ignored))
        return std::nullopt;
    return value;
}

} // namespace claimboard
