#pragma once

#include "cel/characters.h"
#include "cel/condition.h"

#include <array>

namespace claimboard::cel {

/// How an operator of a condition is written, in CEL and for people.
struct OperatorSpelling {
    std::string_view cel;
    const char* name;
    const char* sentence;

    bool isMethod() const { return cel != "in" && isLetter(cel.front()); }
};

/// In the order of Condition::Operator.
inline constexpr std::array<OperatorSpelling, 14> operatorSpellings{{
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

inline const OperatorSpelling& spellingOf(Condition::Operator op)
{
    return operatorSpellings.at(static_cast<std::size_t>(op));
}

inline bool isComparedByMethod(TypedValue::Type type)
{
    return type == TypedValue::Type::Version || type == TypedValue::Type::Quantity;
}

} // namespace claimboard::cel
