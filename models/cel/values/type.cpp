#include "cel/values/type.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace claimboard::cel {

namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(Kind::Variable) + 1> kindNames{
    "null_type",
    "bool",
    "int",
    "uint",
    "double",
    "string",
    "bytes",
    "google.protobuf.Duration",
    "google.protobuf.Timestamp",
    "list",
    "map",
    "optional_type",
    "type",
    "kubernetes.Quantity",
    "kubernetes.Semver",
    "net.IP",
    "net.CIDR",
    "kubernetes.URL",
    "kubernetes.NamedFormat",
    "kubernetes.DRADevice",
    "error",
    "google.protobuf.Any",
    "dyn",
    "_"};

bool isNullable(Kind kind)
{
    return kind == Kind::Null ||
           (kind >= Kind::Duration && kind != Kind::List && kind != Kind::Map && kind != Kind::Type);
}

bool saysNoMoreThan(const Type& left, const Type& right)
{
    if (left.isDynamic() || left.kind == Kind::Variable)
        return true;
    return left.kind == right.kind && std::ranges::equal(left.parameters, right.parameters, saysNoMoreThan);
}

bool mentions(const Type& type, const Type& variable)
{
    return type == variable ||
           std::ranges::any_of(type.parameters, [&](const Type& part) { return mentions(part, variable); });
}

} // namespace

std::string_view nameOf(Kind kind)
{
    return kindNames.at(static_cast<std::size_t>(kind));
}

std::optional<Kind> kindNamed(std::string_view name)
{
    const auto* found = std::ranges::find(kindNames, name);
    return found != kindNames.end() ? std::optional(static_cast<Kind>(found - kindNames.begin())) : std::nullopt;
}

std::size_t Type::countParts() const
{
    std::size_t count = 1;
    for (const Type& parameter : parameters)
        count += parameter.countParts();
    return count;
}

std::string Type::toString() const
{
    std::vector<std::string> names;
    names.reserve(parameters.size());
    for (const Type& parameter : parameters)
        names.push_back(parameter.toString());
    return names.empty() ? std::string(nameOf(kind)) : concat(nameOf(kind), "(", join(names, ", "), ")");
}

Type Unifier::newVariable()
{
    return {Kind::Variable, {}, reserveVariables(1)};
}

int Unifier::reserveVariables(int count)
{
    m_meanings.resize(m_meanings.size() + count);
    return static_cast<int>(m_meanings.size()) - count;
}

bool Unifier::unify(const std::vector<Type>& left, const std::vector<Type>& right)
{
    m_undoLog.clear();
    if (std::ranges::equal(left, right, [this](const Type& a, const Type& b) { return unifyPair(a, b); }))
        return true;
    for (; !m_undoLog.empty(); m_undoLog.pop_back())
        m_meanings[m_undoLog.back().first] = std::move(m_undoLog.back().second);
    return false;
}

bool Unifier::unifyPair(const Type& left, const Type& right)
{
    if (right.kind == Kind::Variable)
        return bind(right, left);
    if (left.kind == Kind::Variable)
        return bind(left, right);
    if (left.isDynamic() || right.isDynamic())
        return true;
    if (left.kind == Kind::Null || right.kind == Kind::Null)
        return isNullable(left.kind) && isNullable(right.kind);
    return left.kind == right.kind &&
           std::ranges::equal(left.parameters, right.parameters,
                              [this](const Type& a, const Type& b) { return unifyPair(a, b); });
}

bool Unifier::bind(const Type& variable, const Type& type)
{
    if (resolve(type) == resolve(variable))
        return true;
    const std::optional<Type> known = m_meanings[variable.variable];
    if (known && !unifyPair(type, *known))
        return false;
    const Type& meaning = known ? moreGeneral(type, *known) : type;
    m_undoLog.emplace_back(variable.variable, std::exchange(m_meanings[variable.variable], std::nullopt));
    const bool isCircular = mentions(resolve(meaning), variable);
    m_meanings[variable.variable] = isCircular ? known : meaning;
    return known || !isCircular;
}

Type Unifier::resolve(const Type& type) const
{
    if (type.kind == Kind::Variable)
        return m_meanings[type.variable] ? resolve(*m_meanings[type.variable]) : type;
    Type resolved{type.kind};
    for (const Type& parameter : type.parameters)
        resolved.parameters.push_back(resolve(parameter));
    return resolved;
}

Type Unifier::finish(const Type& type) const
{
    if (type.kind == Kind::Variable)
        return m_meanings[type.variable] ? finish(*m_meanings[type.variable]) : Type();
    Type finished{type.kind};
    for (const Type& parameter : type.parameters)
        finished.parameters.push_back(finish(parameter));
    return finished;
}

const Type& Unifier::moreGeneral(const Type& left, const Type& right)
{
    return saysNoMoreThan(left, right) ? left : right;
}

} // namespace claimboard::cel
