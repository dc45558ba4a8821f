#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace claimboard::cel {

/// The run-time type of a value. The last four occur only in the static types of expressions.
enum class Kind : std::uint8_t {
    Null,
    Bool,
    Int,
    Uint,
    Double,
    String,
    Bytes,
    Duration,
    Timestamp,
    List,
    Map,
    Optional,
    Type,
    Quantity,
    Version,
    Address,
    Network,
    Url,
    Format,
    Device,
    Error,
    Any, ///< An attribute, whose type is known only when it is read. Unlike Dyn, it cannot be iterated.
    Dyn,
    Variable,
};

/// The name that CEL has for a kind, and back.
std::string_view nameOf(Kind kind);
std::optional<Kind> kindNamed(std::string_view name);

/// The static type of an expression.
struct Type {
    Kind kind = Kind::Dyn;
    std::vector<Type> parameters; ///< The item of a list or optional; the key and value of a map.
    int variable = 0;             ///< Tells one Kind::Variable from another.

    bool isDynamic() const { return kind == Kind::Dyn || kind == Kind::Any; }
    std::size_t countParts() const;
    std::string toString() const;

    bool operator==(const Type&) const = default;
};

/// Infers what type variables stand for from the places where they meet other types.
class Unifier
{
public:
    Type newVariable();
    /// Reserves `count` variables and returns the number of the first.
    int reserveVariables(int count);

    /// Whether each type unifies with its counterpart. Variables are bound only if all do.
    bool unify(const std::vector<Type>& left, const std::vector<Type>& right);

    /// The type with its bound variables substituted.
    Type resolve(const Type& type) const;
    /// The same, with dyn for the unbound ones.
    Type finish(const Type& type) const;

    /// Of two types that unify, the more general.
    static const Type& moreGeneral(const Type& left, const Type& right);

private:
    bool unifyPair(const Type& left, const Type& right);
    bool bind(const Type& variable, const Type& type);

    std::vector<std::optional<Type>> m_meanings;
    std::vector<std::pair<int, std::optional<Type>>> m_undoLog;
};

} // namespace claimboard::cel
