#include "cel/checker.h"

#include "base/text.h"
#include "cel/library/standardlibrary.h"

#include <algorithm>

namespace claimboard::cel {

namespace {

/// Nested bindings can double a type at each level. One that outgrows this is left to be checked at run time.
constexpr std::size_t largestType = 512;

Type withVariablesFrom(Type type, int first)
{
    type.variable += type.kind == Kind::Variable ? first : 0;
    for (Type& parameter : type.parameters)
        parameter = withVariablesFrom(std::move(parameter), first);
    return type;
}

/// "a.b.c" for a chain of fields on a name, which may be a qualified name instead. Otherwise empty.
std::string dottedName(const Node& node)
{
    if (node.form == Node::Form::Variable)
        return node.name;
    const std::string prefix = node.form == Node::Form::Select && !node.isOptional ? dottedName(node[0]) : "";
    return prefix.empty() ? prefix : concat(prefix, ".", node.name);
}

bool becomeTypeLiteral(Node& node)
{
    const std::optional<Kind> kind = kindNamed(dottedName(node));
    if (!kind || (*kind > Kind::Type && kind != Kind::Address && kind != Kind::Network))
        return false;
    node.form = Node::Form::Literal;
    node.literal = Datum::ofType(*kind);
    node.operands.clear();
    return true;
}

class Checker
{
public:
    explicit Checker(const Environment& environment)
        : m_environment(environment)
    {
    }

    int checkAll(Node& root)
    {
        visit(root);
        finishTypes(root);
        return m_slotCount;
    }

private:
    using Form = Node::Form;

    struct Local {
        std::string_view name;
        Type type;
    };

    QString describe(const Type& type) const { return toQString(m_unifier.finish(type).toString()); }

    void finishTypes(Node& node) const
    {
        node.type = m_unifier.finish(node.type);
        for (const NodePointer& operand : node.operands)
            finishTypes(*operand);
    }

    const Type& visit(Node& node)
    {
        node.type = m_unifier.resolve(infer(node));
        if (node.type.countParts() > largestType)
            node.type = {};
        return node.type;
    }

    void require(Node& node, const Type& wanted)
    {
        if (!m_unifier.unify({wanted}, {visit(node)})) {
            throw Refusal{node.position,
                          Refusal::tr("expected type '%1' but found '%2'").arg(describe(wanted), describe(node.type))};
        }
    }

    /// Visits a node that must be an optional, and returns the type of what it holds.
    Type requireOptional(Node& node)
    {
        const Type held = m_unifier.newVariable();
        require(node, {Kind::Optional, {held}});
        return node.type.isDynamic() ? Type() : m_unifier.resolve(held);
    }

    Type infer(Node& node)
    {
        switch (node.form) {
        case Form::Variable:
            return inferVariable(node);
        case Form::Select:
            return becomeTypeLiteral(node) ? Type{Kind::Type} : inferField(node);
        case Form::Has:
            inferField(node);
            return {Kind::Bool};
        case Form::Index:
        case Form::Call:
        case Form::Conditional:
            return inferCall(node);
        case Form::And:
        case Form::Or:
            for (const NodePointer& operand : node.operands)
                require(*operand, {Kind::Bool});
            return {Kind::Bool};
        case Form::List:
            return {Kind::List, {joinOperands(node, 0, 1)}};
        case Form::Map:
            return {Kind::Map, {joinOperands(node, 0, 2), joinOperands(node, 1, 2)}};
        case Form::Macro:
            return inferMacro(node);
        default:
            return {node.literal.kind()};
        }
    }

    Type inferVariable(Node& node)
    {
        for (node.slot = static_cast<int>(m_locals.size()) - 1; node.slot != deviceSlot; --node.slot) {
            if (m_locals[node.slot].name == node.name)
                return m_locals[node.slot].type;
        }
        if (node.name == "device")
            return {Kind::Device};
        if (becomeTypeLiteral(node))
            return {Kind::Type};
        throw Refusal{node.position, Refusal::tr("undeclared reference to '%1'").arg(toQString(node.name))};
    }

    Type inferField(Node& node)
    {
        const Type& operand = visit(node[0]);
        const Type& target = operand.kind == Kind::Optional ? operand.parameters[0] : operand;
        Type field;
        if (target.kind == Kind::Map) {
            field = target.parameters[1];
        } else if (target.kind == Kind::Device) {
            field = typeOfDeviceField(node);
        } else if (target.kind == Kind::Variable) {
            m_unifier.unify({Type()}, {target});
        } else if (!target.isDynamic()) {
            throw Refusal{node.position,
                          Refusal::tr("type '%1' does not support field selection").arg(describe(target))};
        }
        return node.isOptional || operand.kind == Kind::Optional ? Type{Kind::Optional, {field}} : field;
    }

    Type typeOfDeviceField(const Node& node) const
    {
        const auto byDomainAndName = [](Kind value) {
            return Type{Kind::Map, {{Kind::String}, {Kind::Map, {{Kind::String}, {value}}}}};
        };
        if (node.name == "driver")
            return {Kind::String};
        if (node.name == "attributes")
            return byDomainAndName(m_environment.hasListAttributes ? Kind::Dyn : Kind::Any);
        if (node.name == "capacity")
            return byDomainAndName(Kind::Quantity);
        if (node.name == "allowMultipleAllocations" &&
            (m_environment.hasConsumableCapacity || m_environment.isStoredExpression))
            return {Kind::Bool};
        throw Refusal{node.position, Refusal::tr("undefined field '%1'").arg(toQString(node.name))};
    }

    /// The type that the items, keys or values of a literal have in common.
    Type joinOperands(Node& node, std::size_t first, std::size_t stride)
    {
        std::optional<Type> common;
        for (std::size_t i = first; i < node.operands.size(); i += stride) {
            const Type type = node[i].isOptionalEntry ? requireOptional(node[i]) : visit(node[i]);
            if (!common)
                common = type;
            else
                common = m_unifier.unify({*common}, {type}) ? Unifier::moreGeneral(*common, type) : Type();
        }
        return common ? *common : m_unifier.newVariable();
    }

    /// Also turns what was parsed as a method into a function of a namespace, as in sets.contains(a, b).
    std::vector<const Overload*> findOverloads(Node& call) const
    {
        if (call.isMethod && call[0].form == Form::Variable) {
            const std::string qualified = concat(call[0].name, ".", call.name);
            if (auto overloads = standardLibrary().find(qualified, m_environment); !overloads.empty()) {
                call.name = qualified;
                call.isMethod = false;
                call.operands.erase(call.operands.begin());
                return overloads;
            }
        }
        return standardLibrary().find(call.name, m_environment);
    }

    Type inferCall(Node& call)
    {
        const std::vector<const Overload*> overloads = findOverloads(call);
        std::vector<Type> arguments;
        for (const NodePointer& operand : call.operands)
            arguments.push_back(visit(*operand));
        if (overloads.empty())
            throw Refusal{call.position, Refusal::tr("undeclared reference to '%1'").arg(toQString(call.name))};

        std::optional<Type> result;
        for (const Overload* overload : overloads) {
            if (const std::optional<Type> type = apply(*overload, call.isMethod, arguments)) {
                call.overloads.push_back(overload);
                result = !result || result == type ? *type : Type();
            }
        }
        if (result)
            return *result;
        QStringList names;
        for (const Type& argument : arguments)
            names += describe(argument);
        const QString target = call.isMethod ? names.takeFirst() + u'.' : QString();
        throw Refusal{call.position, Refusal::tr("found no matching overload for '%1' applied to '%2(%3)'")
                                         .arg(toQString(call.name), target, names.join(u", "))};
    }

    /// The result of an overload, if it takes these arguments.
    std::optional<Type> apply(const Overload& overload, bool isMethod, const std::vector<Type>& arguments)
    {
        if (overload.isMethod != isMethod || overload.parameters.size() != arguments.size())
            return std::nullopt;
        const int first = m_unifier.reserveVariables(2);
        std::vector<Type> parameters;
        for (const Type& parameter : overload.parameters)
            parameters.push_back(withVariablesFrom(parameter, first));
        if (!m_unifier.unify(arguments, parameters))
            return std::nullopt;
        return m_unifier.resolve(withVariablesFrom(overload.result, first));
    }

    std::vector<Type> typesOfVariables(Node& macro)
    {
        if (macro.macro == Macro::OptionalMap || macro.macro == Macro::OptionalFlatMap)
            return {requireOptional(macro[0])};
        const Type& range = visit(macro[0]);
        if (macro.macro == Macro::Bind)
            return {range};
        if (range.kind == Kind::List)
            return macro.variables.size() == 1 ? range.parameters : std::vector<Type>{{Kind::Int}, range.parameters[0]};
        if (range.kind == Kind::Map && macro.macro != Macro::SortBy)
            return range.parameters;
        if (range.kind == Kind::Dyn || range.kind == Kind::Variable)
            return {{}, {}};
        throw Refusal{macro[0].position,
                      Refusal::tr("%1() needs a list or a map, not '%2'").arg(toQString(macro.name), describe(range))};
    }

    Type inferMacro(Node& macro)
    {
        const std::vector<Type> types = typesOfVariables(macro);
        macro.slot = static_cast<int>(m_locals.size());
        for (std::size_t i = 0; i < macro.variables.size(); ++i)
            m_locals.push_back({macro.variables[i], types[i]});
        m_slotCount = std::max(m_slotCount, static_cast<int>(m_locals.size()));

        if (macro.operands.size() == 3)
            require(macro[1], {Kind::Bool});
        Type result = inferFromBody(macro.macro, *macro.operands.back(), types[0]);
        m_locals.resize(macro.slot);
        return result;
    }

    Type inferFromBody(Macro macro, Node& body, const Type& firstVariable)
    {
        switch (macro) {
        case Macro::All:
        case Macro::Exists:
        case Macro::ExistsOne:
            require(body, {Kind::Bool});
            return {Kind::Bool};
        case Macro::Filter:
            require(body, {Kind::Bool});
            return {Kind::List, {firstVariable}};
        case Macro::MapToList:
            return {Kind::List, {visit(body)}};
        case Macro::MapToMap:
            return {Kind::Map, {firstVariable, visit(body)}};
        case Macro::MapToEntries: {
            Type entries{Kind::Map, {m_unifier.newVariable(), m_unifier.newVariable()}};
            require(body, entries);
            return entries;
        }
        case Macro::SortBy:
            if (const Kind key = visit(body).kind; key == Kind::Null || (key > Kind::Timestamp && key < Kind::Any))
                throw Refusal{body.position, Refusal::tr("values of type '%1' have no order").arg(describe(body.type))};
            return {Kind::List, {firstVariable}};
        case Macro::OptionalMap:
            return {Kind::Optional, {visit(body)}};
        case Macro::OptionalFlatMap:
            return {Kind::Optional, {requireOptional(body)}};
        case Macro::Bind:
            break;
        }
        return visit(body);
    }

    const Environment& m_environment;
    Unifier m_unifier;
    std::vector<Local> m_locals;
    int m_slotCount = 0;
};

} // namespace

int check(Node& root, const Environment& environment)
{
    return Checker(environment).checkAll(root);
}

} // namespace claimboard::cel
