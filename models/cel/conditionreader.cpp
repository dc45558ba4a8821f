#include "cel/condition.h"

#include "base/text.h"
#include "cel/lexer.h"
#include "cel/library/parts.h"
#include "cel/parser.h"

#include <algorithm>

// Reads CEL back into conditions. A spelling is taken only where the condition means the same on every device whose
// key has the value's type, errors included.
namespace claimboard::cel {

namespace {

bool hasComments(std::string_view expression)
{
    std::size_t end = 0;
    for (const Token& token : tokenize(expression)) {
        if (expression.substr(end, token.begin - end).find('/') != std::string_view::npos)
            return true;
        end = token.end();
    }
    return false;
}

std::optional<TypedValue> readValue(const Node& node)
{
    using ValueType = TypedValue::Type;
    if (node.isOptionalEntry)
        return std::nullopt;
    if (node.isLiteral(Kind::String))
        return TypedValue{ValueType::String, std::string(node.literal.text())};
    if (node.isLiteral(Kind::Int) || node.isLiteral(Kind::Bool))
        return TypedValue{node.isLiteral(Kind::Int) ? ValueType::Int : ValueType::Bool, toText(node.literal).value()};
    if ((node.isCall("quantity") || node.isCall("semver")) && !node.isMethod && node.operands.size() == 1 &&
        node[0].isLiteral(Kind::String))
        return TypedValue{node.name == "semver" ? ValueType::Version : ValueType::Quantity,
                          std::string(node[0].literal.text())};
    return std::nullopt;
}

std::optional<Condition::Operator> operatorOfCall(const Node& call)
{
    const std::span<const OperatorSpelling> spellings = operatorSpellings();
    const auto found = std::ranges::find(spellings, call.name, &OperatorSpelling::cel);
    if (call.form != Node::Form::Call || call.operands.size() != 2 || found == spellings.end() ||
        found->isMethod() != call.isMethod)
        return std::nullopt;
    return static_cast<Condition::Operator>(found - spellings.begin());
}

using OperatorPair = std::pair<Condition::Operator, Condition::Operator>;

std::optional<Condition::Operator> counterpartOf(Condition::Operator op, std::initializer_list<OperatorPair> pairs)
{
    for (const auto& [first, second] : pairs) {
        if (op == first || op == second)
            return op == first ? second : first;
    }
    return std::nullopt;
}

class ConditionReader
{
public:
    std::optional<std::vector<Condition>> readAll(const Node& root)
    {
        return readConjunction(root) ? std::optional(m_conditions) : std::nullopt;
    }

private:
    using Form = Node::Form;
    using Operator = Condition::Operator;
    using Path = std::vector<std::string>; ///< The fields and keys after `device`.
    using Reading = std::optional<Condition>;

    bool readConjunction(const Node& node)
    {
        if (node.form == Form::And)
            return std::ranges::all_of(node.operands,
                                       [this](const NodePointer& operand) { return readConjunction(*operand); });
        if (node.form == Form::Macro && node.macro == Macro::Bind) {
            const std::optional<Path> path = readPath(node[0]);
            if (!path)
                return false;
            m_aliases.emplace_back(node.variables.front(), *path);
            const bool isRead = readConjunction(node[1]);
            m_aliases.pop_back();
            return isRead;
        }
        if (node.isLiteral(Kind::Bool))
            return node.literal.isTrue();

        Reading condition = readTest(node);
        if (!condition || !condition->isValid())
            return false;
        if (!m_conditions.empty() && isGuardOf(m_conditions.back(), *condition)) {
            m_conditions.pop_back();
            condition->isGuarded = true;
        }
        m_conditions.push_back(std::move(*condition));
        return true;
    }

    static bool isGuardOf(const Condition& guard, const Condition& test)
    {
        return guard.op == Operator::Exists && guard.subject == test.subject && guard.key == test.key &&
               !test.values.empty();
    }

    std::optional<Path> readPath(const Node& node) const
    {
        if (node.form == Form::Variable) {
            const auto alias = std::find_if(m_aliases.rbegin(), m_aliases.rend(),
                                            [&](const auto& entry) { return entry.first == node.name; });
            return alias != m_aliases.rend() ? std::optional(alias->second) : std::nullopt;
        }
        const bool isIndex = node.form == Form::Index && node[1].isLiteral(Kind::String);
        if ((node.form != Form::Select && !isIndex) || node.isOptional)
            return std::nullopt;
        std::optional<Path> path = readPath(node[0]);
        if (!path || (isIndex && path->empty()))
            return std::nullopt;
        path->emplace_back(isIndex ? node[1].literal.text() : node.name);
        return path;
    }

    /// A test of what `node` names, or of its field `name`.
    Reading readSubject(const Node& node, Operator op, std::optional<std::string_view> name = {}) const
    {
        Path path = readPath(node).value_or(Path());
        if (name)
            path.emplace_back(*name);
        if (path == Path{"driver"})
            return Condition{Condition::Subject::Driver, {}, op};
        if (path.size() != 3 || (path[0] != "attributes" && path[0] != "capacity"))
            return std::nullopt;
        return Condition{path[0] == "capacity" ? Condition::Subject::Capacity : Condition::Subject::Attribute,
                         concat(path[1], "/", path[2]), op};
    }

    Reading readSubjectAndValue(const Node& subject, Operator op, const Node& operand) const
    {
        Reading condition = readSubject(subject, op);
        const std::optional<TypedValue> value = readValue(operand);
        if (!condition || !value)
            return std::nullopt;
        condition->values = {*value};
        return condition;
    }

    Reading readTest(const Node& node) const
    {
        if (node.form == Form::Has)
            return readSubject(node[0], Operator::Exists, node.name);
        if (node.form == Form::Or)
            return readAlternatives(node);
        if (node.isCall("!"))
            return negated(readTest(node[0]));
        if ((node.isCall("isGreaterThan") || node.isCall("isLessThan")) && node.isMethod && node.operands.size() == 2)
            return readMethodComparison(node, node.name == "isLessThan" ? Operator::LessThan : Operator::MoreThan);
        if (const std::optional<Operator> op = operatorOfCall(node)) {
            if (op == Operator::IsOneOf)
                return readMembership(node);
            return node.isMethod ? readSubjectAndValue(node[0], *op, node[1]) : readRelation(node, *op);
        }
        Reading flag = readSubject(node, Operator::Is);
        if (flag)
            flag->values = {TypedValue::of(Scalar(true))};
        return flag;
    }

    static Reading negated(Reading condition)
    {
        const auto op = condition ? counterpartOf(condition->op, {{Operator::Is, Operator::IsNot},
                                                                  {Operator::AtLeast, Operator::LessThan},
                                                                  {Operator::AtMost, Operator::MoreThan},
                                                                  {Operator::Exists, Operator::Absent}})
                                  : std::nullopt;
        if (!op)
            return std::nullopt;
        if (condition->op == Operator::Is && condition->values.front().type == TypedValue::Type::Bool)
            condition->values = {TypedValue::of(Scalar(condition->values.front().text != "true"))};
        else
            condition->op = *op;
        return condition;
    }

    Reading readMethodComparison(const Node& call, Operator op) const
    {
        const Reading condition = readSubjectAndValue(call[0], op, call[1]);
        return condition && isComparedByMethod(condition->values.front().type) ? condition : std::nullopt;
    }

    Reading readRelation(const Node& call, Operator op) const
    {
        const bool isMirrored = readValue(call[0]).has_value();
        if (isMirrored)
            op = counterpartOf(op, {{Operator::AtLeast, Operator::AtMost}, {Operator::MoreThan, Operator::LessThan}})
                     .value_or(op);
        const Node& left = call[isMirrored ? 1 : 0];
        const Node& right = call[isMirrored ? 0 : 1];
        if (left.isCall("compareTo") && left.isMethod && left.operands.size() == 2)
            return right.isLiteral(Kind::Int) && right.literal.toInt() == 0 ? readMethodComparison(left, op)
                                                                            : std::nullopt;

        const Reading condition = readSubjectAndValue(left, op, right);
        const bool isOrdering = op != Operator::Is && op != Operator::IsNot;
        return condition && isOrdering && isComparedByMethod(condition->values.front().type) ? std::nullopt : condition;
    }

    Reading readMembership(const Node& call) const
    {
        if (call[0].isLiteral(Kind::String))
            return readSubject(call[1], Operator::Exists, call[0].literal.text());
        Reading condition = readSubject(call[0], Operator::IsOneOf);
        if (!condition || call[1].form != Form::List)
            return std::nullopt;
        for (const NodePointer& item : call[1].operands) {
            const std::optional<TypedValue> value = readValue(*item);
            if (!value)
                return std::nullopt;
            condition->values.push_back(*value);
        }
        return condition;
    }

    Reading readAlternatives(const Node& node) const
    {
        Reading all;
        for (const NodePointer& operand : node.operands) {
            const Reading one = readTest(*operand);
            if (!one || (one->op != Operator::Is && one->op != Operator::IsOneOf) ||
                (all && (all->subject != one->subject || all->key != one->key)))
                return std::nullopt;
            if (!all)
                all = Condition{one->subject, one->key, Operator::IsOneOf};
            all->values.insert(all->values.end(), one->values.begin(), one->values.end());
        }
        return all;
    }

    std::vector<std::pair<std::string, Path>> m_aliases{{"device", {}}};
    std::vector<Condition> m_conditions;
};

} // namespace

std::optional<std::vector<Condition>> toConditions(std::string_view expression)
{
    if (hasComments(expression))
        return std::nullopt;
    try {
        Arena arena;
        return ConditionReader().readAll(*parse(expression, {}, arena));
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace claimboard::cel
