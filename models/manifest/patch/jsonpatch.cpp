#include "base/text.h"
#include "manifest/patch/patch.h"

#include <QCoreApplication>

#include <algorithm>
#include <charconv>

namespace claimboard {

namespace {

std::optional<std::string> unescapePointerToken(std::string_view token)
{
    std::string key;
    for (std::size_t at = 0; at < token.size(); ++at) {
        if (token[at] != '~')
            key += token[at];
        else if (++at < token.size() && (token[at] == '0' || token[at] == '1'))
            key += token[at] == '0' ? '~' : '/';
        else
            return std::nullopt;
    }
    return key;
}

std::optional<std::size_t> indexInArray(const std::string& token, const Value& array)
{
    if (token == "-")
        return array.items().size();
    std::size_t index = 0;
    std::from_chars(token.data(), token.data() + token.size(), index);
    return std::to_string(index) == token ? std::optional(index) : std::nullopt;
}

/// The path that a pointer names in `root`. All but its last step exist.
std::optional<FieldPath> resolvePointer(const Value& pointer, const Value& root)
{
    std::string_view rest = pointer.text();
    if (!pointer.isString() || (!rest.empty() && rest[0] != '/'))
        return std::nullopt;
    FieldPath path;
    while (!rest.empty()) {
        const std::size_t end = std::min(rest.find('/', 1), rest.size());
        const auto token = unescapePointerToken(rest.substr(1, end - 1));
        rest.remove_prefix(end);
        const Value* parent = path.find(root);
        if (!token || !parent)
            return std::nullopt;
        const auto index = indexInArray(*token, *parent);
        if (parent->isObject())
            path.push(*token);
        else if (parent->isArray() && index && *index <= parent->items().size())
            path.push(*index);
        else
            return std::nullopt;
    }
    return path;
}

bool addAtPointer(Value& root, const Value& pointer, Value value)
{
    const auto path = resolvePointer(pointer, root);
    if (!path)
        return false;
    const auto* index = path->isEmpty() ? nullptr : std::get_if<std::size_t>(&path->steps().back());
    if (!index)
        return path->set(root, std::move(value));
    Value::Array& items = path->parent().find(root)->editItems();
    items.insert(items.begin() + *index, std::move(value));
    return true;
}

bool applyOperation(Value& root, const Value& operation)
{
    const std::string_view verb = operation["op"].text();
    const Value* value = operation.find("value");
    if (verb == "add")
        return value && addAtPointer(root, operation["path"], *value);

    const bool isTransfer = verb == "copy" || verb == "move";
    const auto path = resolvePointer(operation[isTransfer ? "from" : "path"], root);
    Value* existing = path ? path->find(root) : nullptr;
    if (!existing)
        return false;
    if (isTransfer) {
        if (verb == "move" && operation["path"].text().starts_with(concat(operation["from"].text(), "/")))
            return false;
        Value carried = *existing;
        if (verb == "move")
            path->remove(root);
        return addAtPointer(root, operation["path"], std::move(carried));
    }
    if (verb == "remove")
        return path->remove(root);
    if (verb == "replace")
        return value && path->set(root, *value);
    return verb == "test" && value && *existing == *value;
}

} // namespace

Result<Value> applyJsonPatch(Value target, const Value& operations)
{
    if (!operations.isArray())
        return Error::badInput(QCoreApplication::translate("Patch", "A JSON patch must be a list of operations."));
    for (const Value& operation : operations.items()) {
        if (applyOperation(target, operation))
            continue;
        const QString verb = toQString(operation["op"].text());
        return Error{.category = verb == u"test" ? Error::Category::Conflict : Error::Category::BadInput,
                     .message = QCoreApplication::translate("Patch", "The patch operation \"%1\" fails at \"%2\".")
                                    .arg(verb, toQString(operation["path"].text()))};
    }
    return target;
}

} // namespace claimboard
