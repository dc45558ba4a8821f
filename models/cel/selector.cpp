#include "cel/selector.h"

#include "base/text.h"
#include "cel/evaluator.h"
#include "cel/program.h"
#include "cel/values/semver.h"

namespace claimboard::cel {

namespace {

std::optional<Scalar> attributeValueOf(const Datum& datum)
{
    switch (datum.kind()) {
    case Kind::Bool:
        return datum.isTrue();
    case Kind::Int:
        return datum.toInt();
    case Kind::String:
        return Atom(datum.text());
    case Kind::Version:
        return VersionText{Atom(datum.object<SemVer>().toString())};
    default:
        return std::nullopt;
    }
}

Outcome derivedOutcome(const Datum& result)
{
    Outcome outcome{Outcome::Kind::Match};
    const std::span<const Datum> items =
        result.kind() == Kind::List ? std::span(result.items()) : std::span(&result, 1);
    for (const Datum& item : items) {
        const std::optional<Scalar> value = attributeValueOf(item);
        if (!value || item.kind() != items.front().kind())
            return {Outcome::Kind::Error, concat("unsupported attribute value of type ", nameOf(item.kind()))};
        outcome.values.push_back(*value);
    }
    return outcome;
}

} // namespace

Selector::Selector(std::shared_ptr<const Program> program)
    : m_program(std::move(program))
{
}

Result<Selector> Selector::compile(std::string_view expression, const Environment& environment)
{
    auto program = Program::compile(expression, environment);
    if (!program)
        return program.error();
    return Selector(std::move(*program));
}

Outcome Selector::evaluate(const DeviceView& device) const
{
    Arena arena;
    const Datum result = m_program->evaluate(device, arena);
    if (m_program->isDerivedAttribute() && !result.isError())
        return derivedOutcome(result);
    if (result.kind() == Kind::Bool)
        return {result.isTrue() ? Outcome::Kind::Match : Outcome::Kind::Miss};
    if (!result.isError())
        return {Outcome::Kind::Error,
                concat("CEL result of type ", nameOf(result.kind()), " could not be converted to bool")};
    const std::string_view error = result.text();
    return {Outcome::Kind::Error, std::string(error),
            std::string(error.starts_with(noSuchKey) ? error.substr(noSuchKey.size()) : "")};
}

const Reads& Selector::reads() const
{
    return m_program->reads();
}

std::vector<std::string> Selector::clauses() const
{
    return m_program->clauses();
}

} // namespace claimboard::cel
