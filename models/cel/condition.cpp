#include "cel/condition.h"

#include "base/text.h"
#include "cel/lexer.h"
#include "cel/library/parts.h"
#include "cel/values/characters.h"
#include "cel/values/semver.h"

#include <algorithm>
#include <array>

namespace claimboard::cel {

namespace {

/// In the order of Condition::Operator.
constexpr std::array<OperatorSpelling, 14> operatorTable{{
    {"==", QT_TRANSLATE_NOOP("Phrase", "is"), QT_TRANSLATE_NOOP("Phrase", "%1 is %2")},
    {"!=", QT_TRANSLATE_NOOP("Phrase", "is not"), QT_TRANSLATE_NOOP("Phrase", "%1 is not %2")},
    {"in", QT_TRANSLATE_NOOP("Phrase", "is one of"), QT_TRANSLATE_NOOP("Phrase", "%1 is one of %2")},
    {">=", QT_TRANSLATE_NOOP("Phrase", "at least"), QT_TRANSLATE_NOOP("Phrase", "%1 at least %2")},
    {"<=", QT_TRANSLATE_NOOP("Phrase", "at most"), QT_TRANSLATE_NOOP("Phrase", "%1 at most %2")},
    {">", QT_TRANSLATE_NOOP("Phrase", "more than"), QT_TRANSLATE_NOOP("Phrase", "%1 more than %2")},
    {"<", QT_TRANSLATE_NOOP("Phrase", "less than"), QT_TRANSLATE_NOOP("Phrase", "%1 less than %2")},
    {"contains", QT_TRANSLATE_NOOP("Phrase", "contains"), QT_TRANSLATE_NOOP("Phrase", "%1 contains %2")},
    {"startsWith", QT_TRANSLATE_NOOP("Phrase", "starts with"), QT_TRANSLATE_NOOP("Phrase", "%1 starts with %2")},
    {"endsWith", QT_TRANSLATE_NOOP("Phrase", "ends with"), QT_TRANSLATE_NOOP("Phrase", "%1 ends with %2")},
    {"matches", QT_TRANSLATE_NOOP("Phrase", "matches"), QT_TRANSLATE_NOOP("Phrase", "%1 matches %2")},
    {"includes", QT_TRANSLATE_NOOP("Phrase", "includes"), QT_TRANSLATE_NOOP("Phrase", "%1 includes %2")},
    {"has", QT_TRANSLATE_NOOP("Phrase", "exists"), QT_TRANSLATE_NOOP("Phrase", "%1 exists")},
    {"has", QT_TRANSLATE_NOOP("Phrase", "is absent"), QT_TRANSLATE_NOOP("Phrase", "%1 is absent")},
}};

const OperatorSpelling& spellingOf(Condition::Operator op)
{
    return operatorTable.at(static_cast<std::size_t>(op));
}

std::string_view nameInKey(std::string_view key)
{
    return key.substr(key.find('/') + 1);
}

std::string sourceOfDomain(const Condition& condition)
{
    return concat(condition.subject == Condition::Subject::Capacity ? "device.capacity[" : "device.attributes[",
                  inQuotes(condition.key.substr(0, condition.key.find('/'))), "]");
}

std::string sourceOfSubject(const Condition& condition)
{
    if (condition.subject == Condition::Subject::Driver)
        return "device.driver";
    const std::string_view name = nameInKey(condition.key);
    return sourceOfDomain(condition) + (isFieldName(name) ? concat(".", name) : concat("[", inQuotes(name), "]"));
}

std::string sourceOfPresence(const Condition& condition, bool isPresent)
{
    const std::string_view name = nameInKey(condition.key);
    if (isFieldName(name))
        return concat(isPresent ? "" : "!", "has(", sourceOfSubject(condition), ")");
    const std::string test = concat(inQuotes(name), " in ", sourceOfDomain(condition));
    return isPresent ? test : concat("!(", test, ")");
}

std::string sourceOfTest(const Condition& condition)
{
    const std::string subject = sourceOfSubject(condition);
    std::vector<std::string> values(condition.values.size());
    std::ranges::transform(condition.values, values.begin(), &TypedValue::toCel);
    const std::string operand = join(values, ", ");
    const OperatorSpelling& spelling = spellingOf(condition.op);

    if (condition.op == Condition::Operator::IsOneOf)
        return concat(subject, " in [", operand, "]");
    if (spelling.isMethod())
        return concat(subject, ".", spelling.cel, "(", operand, ")");
    // Quantities and versions have no `<`, and the API server finds `!=` between quantities too costly.
    if (!condition.values.empty() && isComparedByMethod(condition.values.front().type))
        return concat(subject, ".compareTo(", operand, ") ", spelling.cel, " 0");
    return concat(subject, " ", spelling.cel, " ", operand);
}

bool isPresenceTest(const Condition& condition)
{
    return condition.op == Condition::Operator::Exists || condition.op == Condition::Operator::Absent;
}

bool suits(const TypedValue& value, const Condition& condition)
{
    const auto operators = operatorsFor(condition.subject, value.type, condition.op == Condition::Operator::Includes);
    std::string fault;
    return value.isValid() && value.type == condition.values.front().type &&
           std::ranges::find(operators, condition.op) != operators.end() &&
           (condition.op != Condition::Operator::Matches || compilePattern(value.text, fault));
}

} // namespace

bool OperatorSpelling::isMethod() const
{
    return cel != "in" && isLetter(cel.front());
}

std::span<const OperatorSpelling> operatorSpellings()
{
    return operatorTable;
}

bool isComparedByMethod(TypedValue::Type type)
{
    return type == TypedValue::Type::Version || type == TypedValue::Type::Quantity;
}

TypedValue TypedValue::of(const Scalar& scalar)
{
    if (const auto* number = std::get_if<std::int64_t>(&scalar))
        return {Type::Int, std::to_string(*number)};
    if (const auto* flag = std::get_if<bool>(&scalar))
        return {Type::Bool, *flag ? "true" : "false"};
    if (const auto* version = std::get_if<VersionText>(&scalar))
        return {Type::Version, version->text.string()};
    return {Type::String, std::get<Atom>(scalar).string()};
}

TypedValue TypedValue::of(const Quantity& quantity)
{
    return {Type::Quantity, quantity.toString()};
}

bool TypedValue::isValid() const
{
    switch (type) {
    case Type::Int:
        return std::to_string(parseInteger<std::int64_t>(text).value_or(0)) == text;
    case Type::Bool:
        return text == "true" || text == "false";
    case Type::Version:
        return SemVer::parse(text).has_value();
    case Type::Quantity:
        return Quantity::parse(text).has_value();
    case Type::String:
        break;
    }
    return isValidUtf8(text);
}

std::string TypedValue::toCel() const
{
    switch (type) {
    case Type::Int:
    case Type::Bool:
        return isValid() ? text : concat(type == Type::Int ? "int(" : "bool(", inQuotes(text), ")");
    case Type::Version:
        return concat("semver(", inQuotes(text), ")");
    case Type::Quantity:
        return concat("quantity(", inQuotes(text), ")");
    case Type::String:
        break;
    }
    return inQuotes(text);
}

bool Condition::isValid() const
{
    const std::vector<std::string_view> parts = splitText(key, "/");
    if (subject == Subject::Driver ? !key.empty() : parts.size() != 2 || parts[0].empty() || parts[1].empty())
        return false;
    if (isPresenceTest(*this))
        return values.empty() && subject != Subject::Driver;
    return (op == Operator::IsOneOf ? !values.empty() : values.size() == 1) &&
           std::ranges::all_of(values, [this](const TypedValue& value) { return suits(value, *this); });
}

Phrase Condition::describe() const
{
    const std::string_view name = subject == Subject::Driver ? "driver" : nameInKey(key);
    if (isPresenceTest(*this))
        return Phrase(spellingOf(op).sentence, name);
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const TypedValue& value : values)
        texts.push_back(value.text.empty() ? inQuotes("") : value.text);
    return Phrase(spellingOf(op).sentence, name, join(texts, ", "));
}

std::vector<Condition::Operator> operatorsFor(Condition::Subject subject, TypedValue::Type type, bool isList)
{
    using Operator = Condition::Operator;
    using Subject = Condition::Subject;
    if ((subject == Subject::Capacity) != (type == TypedValue::Type::Quantity) ||
        (subject == Subject::Driver && type != TypedValue::Type::String) || (isList && subject != Subject::Attribute))
        return {};

    std::vector<Operator> operators;
    if (isList)
        operators = {Operator::Includes};
    else if (type == TypedValue::Type::Bool)
        operators = {Operator::Is, Operator::IsNot};
    else if (type == TypedValue::Type::String)
        operators = {Operator::Is,         Operator::IsNot,    Operator::IsOneOf, Operator::Contains,
                     Operator::StartsWith, Operator::EndsWith, Operator::Matches};
    else if (type == TypedValue::Type::Int)
        operators = {Operator::Is,     Operator::IsNot,    Operator::IsOneOf, Operator::AtLeast,
                     Operator::AtMost, Operator::MoreThan, Operator::LessThan};
    else
        operators = {Operator::AtLeast, Operator::AtMost, Operator::MoreThan, Operator::LessThan,
                     Operator::Is,      Operator::IsNot,  Operator::IsOneOf};
    if (subject != Subject::Driver)
        operators.insert(operators.end(), {Operator::Exists, Operator::Absent});
    return operators;
}

Phrase nameOf(Condition::Operator op)
{
    return Phrase(spellingOf(op).name);
}

std::string toCel(const std::vector<Condition>& conditions)
{
    std::vector<std::string> lines;
    for (const Condition& condition : conditions) {
        if (isPresenceTest(condition)) {
            lines.push_back(sourceOfPresence(condition, condition.op == Condition::Operator::Exists));
        } else if (condition.isGuarded && condition.subject != Condition::Subject::Driver) {
            lines.push_back(concat(sourceOfPresence(condition, true), " && ", sourceOfTest(condition)));
        } else {
            lines.push_back(sourceOfTest(condition));
        }
    }
    return lines.empty() ? "true" : join(lines, " &&\n");
}

} // namespace claimboard::cel
