#include "cluster/sandbox/demoexpansion.h"

#include <QUuid>

namespace claimboard::cluster {

namespace {

Value lookUpVariable(std::string_view name, const Value& variables)
{
    constexpr std::string_view uuidPrefix = "uuid:";
    if (!name.starts_with(uuidPrefix))
        return variables[name];
    const QByteArray seed = QByteArray::fromStdString(std::string(name));
    return QUuid::createUuidV5(QUuid(), seed).toString(QUuid::WithoutBraces).toStdString();
}

Value substituteVariables(std::string text, const Value& variables)
{
    // From the right, so that the variables inside another are replaced first.
    for (std::size_t start = text.rfind("${"); start != std::string::npos; start = text.rfind("${")) {
        const std::size_t length = text.find('}', start) + 1 - start;
        Value value = lookUpVariable(text.substr(start + 2, length - 3), variables);
        if (length == text.size())
            return value;
        text.replace(start, length, value.scalarText());
    }
    return text;
}

void appendExpanded(Value& list, const Value& item, const Value& variables)
{
    if (!item.contains("for")) {
        list.append(expandLoops(item, variables));
        return;
    }
    const Value rows = expandLoops(item["for"], variables);
    for (const Value& row : rows.items()) {
        Value scope = variables;
        for (const Value::Member& variable : row.members())
            scope.set(variable.key, variable.value);
        for (const Value& repeated : item["each"].items())
            appendExpanded(list, repeated, scope);
    }
}

} // namespace

Value expandLoops(const Value& source, const Value& variables)
{
    if (source.isString())
        return substituteVariables(source.string(), variables);
    if (source.isArray()) {
        Value list = Value::array();
        for (const Value& item : source.items())
            appendExpanded(list, item, variables);
        return list;
    }
    if (!source.isObject())
        return source;
    Value::Object members;
    for (const Value::Member& member : source.members())
        members.push_back({member.key, expandLoops(member.value, variables)});
    return members;
}

} // namespace claimboard::cluster
