#include "cel/selector.h"

#include "base/text.h"
#include "cel/evaluator.h"
#include "cel/program.h"

namespace claimboard::cel {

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
