#include "cel/macros.h"

#include "base/text.h"
#include "cel/library/library.h"

#include <array>

namespace claimboard::cel {

namespace {

struct MacroSpelling {
    std::string_view name;
    Macro macro;
    std::size_t variables;
    std::size_t bodies;
    Availability availability;
};

constexpr std::array<MacroSpelling, 19> macroSpellings{{
    {"all", Macro::All, 1, 1},
    {"exists", Macro::Exists, 1, 1},
    {"exists_one", Macro::ExistsOne, 1, 1},
    {"filter", Macro::Filter, 1, 1},
    {"map", Macro::MapToList, 1, 1},
    {"map", Macro::MapToList, 1, 2},
    {"optMap", Macro::OptionalMap, 1, 1},
    {"optFlatMap", Macro::OptionalFlatMap, 1, 1},
    {"all", Macro::All, 2, 1, {33}},
    {"exists", Macro::Exists, 2, 1, {33}},
    {"existsOne", Macro::ExistsOne, 2, 1, {33}},
    {"exists_one", Macro::ExistsOne, 2, 1, {33}},
    {"transformList", Macro::MapToList, 2, 1, {33}},
    {"transformList", Macro::MapToList, 2, 2, {33}},
    {"transformMap", Macro::MapToMap, 2, 1, {33}},
    {"transformMap", Macro::MapToMap, 2, 2, {33}},
    {"transformMapEntry", Macro::MapToEntries, 2, 1, {33}},
    {"transformMapEntry", Macro::MapToEntries, 2, 2, {33}},
    {"sortBy", Macro::SortBy, 1, 1, {35}},
}};

/// Turns the `count` operands after the first into the macro's variables.
void makeMacro(Node& call, Macro macro, std::size_t count)
{
    for (; count > 0; --count) {
        const Node& variable = call[1];
        if (variable.form != Node::Form::Variable)
            throw Refusal{variable.position, Refusal::tr("%1() needs a simple name here").arg(toQString(call.name))};
        if (!call.variables.empty() && call.variables.front() == variable.name)
            throw Refusal{variable.position, Refusal::tr("duplicate variable name '%1'").arg(toQString(variable.name))};
        call.variables.push_back(variable.name);
        call.operands.erase(call.operands.begin() + 1);
    }
    call.form = Node::Form::Macro;
    call.macro = macro;
}

void makePresenceTest(Node& call)
{
    const NodePointer field = std::move(call.operands.front());
    if (field->form != Node::Form::Select || field->isOptional)
        throw Refusal{field->position,
                      Refusal::tr("has() takes a field, as in has(map.name); for a key, write \"name\" in map")};
    call.form = Node::Form::Has;
    call.name = field->name;
    call.operands = std::move(field->operands);
}

} // namespace

void expandMacro(Node& call, const Environment& environment)
{
    if (!call.isMethod) {
        if (call.name == "has" && call.operands.size() == 1)
            makePresenceTest(call);
        return;
    }
    if (call.name == "bind" && call.operands.size() == 4 && call[0].form == Node::Form::Variable &&
        call[0].name == "cel") {
        makeMacro(call, Macro::Bind, 1);
        call.operands.erase(call.operands.begin());
        return;
    }
    for (const MacroSpelling& spelling : macroSpellings) {
        if (spelling.name == call.name && call.operands.size() == 1 + spelling.variables + spelling.bodies &&
            spelling.availability.includes(environment)) {
            makeMacro(call, spelling.macro, spelling.variables);
            return;
        }
    }
}

std::vector<std::string_view> loopMacroNames(const Environment& environment)
{
    std::vector<std::string_view> names;
    for (const MacroSpelling& spelling : macroSpellings) {
        const bool isLoop = spelling.macro != Macro::OptionalMap && spelling.macro != Macro::OptionalFlatMap;
        if (isLoop && spelling.availability.includes(environment))
            names.push_back(spelling.name);
    }
    return names;
}

} // namespace claimboard::cel
