#include "views/forms/fieldtexts.h"

#include "base/text.h"
#include "manifest/yaml/yaml.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::views {

namespace {

struct FieldTexts {
    Q_DECLARE_TR_FUNCTIONS(FieldTexts)
};

cel::TypedValue::Type valueTypeOf(const cel::Condition& condition, const ClassCatalog& devices)
{
    if (!condition.values.empty())
        return condition.values.front().type;
    if (const CatalogKey* key = devices.find(condition.subject, condition.key))
        return key->type();
    return condition.subject == cel::Condition::Subject::Capacity ? cel::TypedValue::Type::Quantity
                                                                  : cel::TypedValue::Type::String;
}

} // namespace

Value countFrom(const QString& text)
{
    // The server would accept the number 0 and default it to 1, so it stays text and is refused.
    const std::int64_t count = text.toLongLong();
    return count > 0 ? Value(count) : Value(text.toStdString());
}

QString checkCount(const Value& count)
{
    return count.isString() ? FieldTexts::tr("Must be a whole number, at least 1.") : QString();
}

Value parametersFrom(const QString& text)
{
    const Result<Value> parsed = parseYaml(text.toStdString());
    return parsed && parsed->isObject() ? *parsed : Value(text.toStdString());
}

QString parametersText(const Value& parameters)
{
    if (parameters.isNull() || parameters.isString())
        return toQString(parameters.text());
    return toQString(toYaml(parameters));
}

QString checkParameters(const Value& parameters)
{
    if (!parameters.isString())
        return {};
    const Result<Value> parsed = parseYaml(parameters.text());
    if (parsed || parameters.text().empty())
        return FieldTexts::tr("Write the driver's settings as YAML, with a key and its value on each line.");
    return FieldTexts::tr("Line %1: %2").arg(parsed.error().place.line).arg(parsed.error().message);
}

QString checkEntryKey(const Value& map, std::size_t position)
{
    const Value::Object& entries = map.members();
    if (position >= entries.size())
        return {};
    const std::string& key = entries[position].key;
    const bool isRepeated = std::ranges::count(std::span(entries).first(position), key, &Value::Member::key) > 0;
    return isRepeated ? FieldTexts::tr("An earlier row has the same key.") : QString();
}

std::vector<cel::Condition::Operator> operatorsOf(const cel::Condition& condition, const ClassCatalog& devices)
{
    const CatalogKey* key = devices.find(condition.subject, condition.key);
    const bool isList = key ? key->isList : condition.op == cel::Condition::Operator::Includes;
    auto operators = cel::operatorsFor(condition.subject, valueTypeOf(condition, devices), isList);
    if (std::ranges::count(operators, condition.op) == 0)
        operators.push_back(condition.op);
    return operators;
}

cel::Condition withOperator(cel::Condition condition, cel::Condition::Operator op, const ClassCatalog& devices)
{
    using Operator = cel::Condition::Operator;
    condition.op = op;
    if (op == Operator::Exists || op == Operator::Absent) {
        condition.values.clear();
    } else if (condition.values.empty()) {
        const CatalogKey* key = devices.find(condition.subject, condition.key);
        condition.values = {key ? key->values.front().value : cel::TypedValue{valueTypeOf(condition, devices)}};
    } else if (op != Operator::IsOneOf) {
        condition.values.resize(1);
    }
    return condition;
}

cel::Condition withValues(cel::Condition condition, const QStringList& texts, const ClassCatalog& devices)
{
    const cel::TypedValue::Type type = valueTypeOf(condition, devices);
    condition.values.clear();
    for (const QString& text : texts)
        condition.values.push_back(
            {type, (type == cel::TypedValue::Type::String ? text : text.trimmed()).toStdString()});
    return condition;
}

QString checkCondition(const cel::Condition& condition)
{
    if (condition.isValid())
        return {};
    if (condition.values.empty())
        return FieldTexts::tr("Choose at least one value.");
    switch (condition.values.front().type) {
    case cel::TypedValue::Type::Int:
        return FieldTexts::tr("The value must be a whole number.");
    case cel::TypedValue::Type::Bool:
        return FieldTexts::tr("The value must be true or false.");
    case cel::TypedValue::Type::Version:
        return FieldTexts::tr("The value must be a version, such as 1.2.0.");
    case cel::TypedValue::Type::Quantity:
        return FieldTexts::tr("The value must be an amount, such as 80Gi or 25G.");
    case cel::TypedValue::Type::String:
        break;
    }
    return condition.op == cel::Condition::Operator::Matches ? FieldTexts::tr("The value must be a regular expression.")
                                                             : FieldTexts::tr("The value must be text.");
}

} // namespace claimboard::views
