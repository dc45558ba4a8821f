#pragma once

#include "base/atom.h"
#include "cel/values/datum.h"

#include <QCoreApplication>
#include <QString>

namespace re2 {
class RE2;
}

namespace claimboard::cel {

struct Overload;

/// Why an expression is refused. The stages of compilation throw it, and Program::compile() turns it into an Error.
struct Refusal {
    std::size_t offset = 0; ///< In bytes.
    QString message;

    Q_DECLARE_TR_FUNCTIONS(Refusal)
};

/// The calls that bind variables. Each has its range or value as the first operand, and its body after that.
enum class Macro : std::uint8_t {
    All,
    Exists,
    ExistsOne,
    Filter,
    MapToList, ///< This and the next two may have a filter before the body.
    MapToMap,
    MapToEntries,
    SortBy,
    OptionalMap,
    OptionalFlatMap,
    Bind,
};

/// The two maps of a device.
enum class Section : std::uint8_t { Attributes, Capacity };

/// One expression. The parser makes the tree, the checker adds types, and the planner rewrites it for speed.
struct Node {
    enum class Form : std::uint8_t {
        Literal,
        Variable,
        Select, ///< operand.name
        Has,    ///< has(operand.name)
        Index,
        Call, ///< Operators too, under their symbols. The target of a method is its first operand.
        And,
        Or,
        Conditional,
        List,
        Map, ///< Its operands are keys and values, alternating.
        Macro,
        // Only the planner makes the rest, and only they touch the device.
        Driver,
        AllowsSharing,
        Lookup,   ///< The attribute or capacity `key`.
        HasKey,   ///< Whether the device has it.
        Domains,  ///< All of `section`.
        Fallback, ///< or() and orValue(), which evaluate their argument only if they need it.
    };

    Form form = Form::Literal;
    std::string name;
    std::vector<std::unique_ptr<Node>> operands;
    Datum literal;
    bool isMethod = false;
    bool isOptional = false;      ///< .?name and [?index]
    bool isOptionalEntry = false; ///< This item of a list, or value of a map, was marked with a question mark.
    Macro macro = Macro::All;
    std::vector<std::string> variables; ///< Those that a macro binds.

    // In bytes. The span includes enclosing parentheses; `position` is where a message points.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t position = 0;
    int depth = 0;

    Type type;
    int slot = 0;                           ///< Of a variable, or of the first that a macro binds.
    std::vector<const Overload*> overloads; ///< Those that the types of the operands leave possible.

    Section section = Section::Attributes;
    Atom key;
    std::shared_ptr<const re2::RE2> pattern; ///< Of a call whose regular expression is a literal.

    Node& operator[](std::size_t index) { return *operands[index]; }
    const Node& operator[](std::size_t index) const { return *operands[index]; }
    bool isLiteral(Kind kind) const { return form == Form::Literal && literal.kind() == kind; }
    bool isCall(std::string_view function) const { return form == Form::Call && name == function; }
};

using NodePointer = std::unique_ptr<Node>;

/// The slot of the variable `device`.
constexpr int deviceSlot = -1;

} // namespace claimboard::cel
