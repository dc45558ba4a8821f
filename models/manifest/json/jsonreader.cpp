#include "manifest/json/jsonreader.h"

#include "base/files.h"
#include "manifest/json/json.h"

#include <simdjson.h>

namespace claimboard {

namespace {

/// Fills `target` in place, which spares a move for each value. False for a repeated key or too deep a value.
bool convertElement(simdjson::dom::element element, Value& target, std::size_t depth)
{
    using Type = simdjson::dom::element_type;
    switch (element.type()) {
    case Type::OBJECT: {
        const simdjson::dom::object object = element.get_object().value_unsafe();
        Value::Object& members = target.editMembers();
        members.reserve(object.size());
        for (const simdjson::dom::key_value_pair member : object) {
            members.push_back({std::string(member.key), Value()});
            if (!convertElement(member.value, members.back().value, depth + 1))
                return false;
        }
        return depth < limits::depth && !findRepeatedKey(members);
    }
    case Type::ARRAY: {
        const simdjson::dom::array array = element.get_array().value_unsafe();
        Value::Array& items = target.editItems();
        items.reserve(array.size());
        for (const simdjson::dom::element item : array) {
            if (!convertElement(item, items.emplace_back(), depth + 1))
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

std::optional<Value> tryParseJson(std::string_view text)
{
    // A parser holds many times the largest text that it has seen, so only small texts share one.
    thread_local simdjson::dom::parser sharedParser;
    simdjson::dom::parser ownParser;
    simdjson::dom::parser& parser = text.size() <= limits::mebibyte ? sharedParser : ownParser;

    simdjson::dom::element root;
    Value value;
    if (text.empty() || parser.parse(text.data(), text.size()).get(root) != simdjson::SUCCESS ||
        !convertElement(root, value, 0))
        return std::nullopt;
    return value;
}

Result<Value> parseJson(std::string_view text)
{
    if (text.size() > limits::fileBytes)
        return tooLargeError({}, limits::fileBytes);
    if (text.starts_with(utf8ByteOrderMark))
        text.remove_prefix(utf8ByteOrderMark.size());
    if (auto value = tryParseJson(text))
        return std::move(*value);

    const auto source = SourceText::decode(std::string(text), {.line = 1, .column = 1});
    if (!source)
        return source.error();
    const JsonSurvey survey = surveyJson((*source)->text(), 1);
    if (survey.fault)
        return (*source)->errorAt(survey.fault->offset, survey.fault->message, survey.fault->path);
    const std::vector<Outline>& values = survey.outline.children;
    return (*source)->errorAt(values.size() > 1 ? values[1].offset : 0, invalidJsonMessage());
}

} // namespace claimboard
