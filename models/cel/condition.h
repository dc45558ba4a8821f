#pragma once

#include "base/phrase.h"
#include "cel/device.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace claimboard::cel {

/// A value that an attribute or capacity has, or is compared with.
struct TypedValue {
    enum class Type { String, Int, Bool, Version, Quantity };

    Type type = Type::String;
    std::string text; ///< As a person writes it, without quotes: A100, 3, true, 1.2.0, 80Gi.

    static TypedValue of(const Scalar& scalar);
    static TypedValue of(const Quantity& quantity);

    /// Whether `text` is a value of `type`.
    bool isValid() const;
    /// As CEL source. Whatever the text, it stays one value: an invalid one is refused, or fails when it is run.
    std::string toCel() const;

    bool operator==(const TypedValue&) const = default;
};

/// One test of one attribute or capacity: a row of a form, which a person can fill in without knowing CEL.
struct Condition {
    enum class Subject { Attribute, Capacity, Driver };
    enum class Operator {
        Is,
        IsNot,
        IsOneOf,
        AtLeast,
        AtMost,
        MoreThan,
        LessThan,
        Contains,
        StartsWith,
        EndsWith,
        Matches,  ///< A regular expression.
        Includes, ///< For list attributes, and so only with their feature gate.
        Exists,
        Absent,
    };

    Subject subject = Subject::Attribute;
    std::string key; ///< DOMAIN/NAME. Empty for the driver.
    Operator op = Operator::Is;
    std::vector<TypedValue> values; ///< None for Exists and Absent, one or more of one type for IsOneOf, else one.
    /// A device that lacks the key does not match. Unguarded, it stops the scheduler with an error.
    /// Means nothing for the driver, Exists and Absent, and reads back as false there.
    bool isGuarded = false;

    /// Whether the key is whole, and the values are valid and suit the operator.
    bool isValid() const;
    /// "memory at least 80Gi"
    Phrase describe() const;

    bool operator==(const Condition&) const = default;
};

/// How an operator of a condition is written, in CEL and for people.
struct OperatorSpelling {
    std::string_view cel;
    const char* name;
    const char* sentence;

    bool isMethod() const;
};

/// In the order of Condition::Operator.
std::span<const OperatorSpelling> operatorSpellings();
/// Whether CEL compares values of the type with compareTo() instead of operators.
bool isComparedByMethod(TypedValue::Type type);

/// The operators that suit values of one type, in the order for a menu.
std::vector<Condition::Operator> operatorsFor(Condition::Subject subject, TypedValue::Type type, bool isList = false);

/// "at least"
Phrase nameOf(Condition::Operator op);

/// A selector that matches where all the conditions hold, one to a line. Without any, it is `true`.
/// Valid conditions read back unchanged, except that Exists, followed by an unguarded test of its key, is a guard.
std::string toCel(const std::vector<Condition>& conditions);

/// The conditions of a selector that is nothing but conditions joined by `&&`, in any of their common spellings.
/// Nothing for any other, and for one with comments, which a form would lose.
std::optional<std::vector<Condition>> toConditions(std::string_view expression);

} // namespace claimboard::cel
