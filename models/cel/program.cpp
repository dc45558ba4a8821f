#include "cel/program.h"

#include "base/text.h"
#include "cel/checker.h"
#include "cel/costestimate.h"
#include "cel/devicelookups.h"
#include "cel/evaluator.h"
#include "cel/folding.h"
#include "cel/literalrules.h"
#include "cel/parser.h"
#include "cel/values/characters.h"

#include <algorithm>

namespace claimboard::cel {

namespace {

constexpr std::size_t longestExpression = 10240;

Error errorAt(std::string_view expression, std::size_t offset, const QString& message)
{
    const std::string_view before = expression.substr(0, offset);
    Place place;
    place.line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
    place.column = 1 + static_cast<int>(countCodePoints(before.substr(before.rfind('\n') + 1)));
    return Error::badInput(message, place);
}

bool mayBeBool(const Type& type, const Environment& environment)
{
    return type.kind == Kind::Bool || type.kind == Kind::Any ||
           (type.kind == Kind::Dyn && environment.hasListAttributes);
}

bool mayBeAttribute(const Type& type)
{
    const Type& item = type.kind == Kind::List && !type.parameters.empty() ? type.parameters.front() : type;
    return item.isDynamic() || item.kind == Kind::Bool || item.kind == Kind::Int || item.kind == Kind::String ||
           item.kind == Kind::Version;
}

std::vector<std::string> clausesOf(const Node& root, std::string_view expression, const Environment& environment)
{
    if (root.form != Node::Form::And)
        return {std::string(expression)};
    std::vector<std::string> clauses;
    for (const NodePointer& operand : root.operands) {
        const std::string_view source = expression.substr(operand->begin, operand->end - operand->begin);
        clauses.push_back(concat(source, mayBeBool(operand->type, environment) ? "" : " && true"));
    }
    return clauses;
}

} // namespace

Result<std::shared_ptr<const Program>> Program::compile(std::string_view expression, const Environment& environment)
{
    if (expression.size() > longestExpression)
        return errorAt(expression, 0, Refusal::tr("too long: may not be more than %1 bytes").arg(longestExpression));
    auto program = std::make_shared<Program>();
    try {
        if (const Result<> built = program->build(expression, environment); !built)
            return built.error();
    } catch (const Refusal& refusal) {
        return errorAt(expression, refusal.offset, Refusal::tr("compilation failed: %1").arg(refusal.message));
    }
    return std::shared_ptr<const Program>(std::move(program));
}

Result<> Program::build(std::string_view expression, const Environment& environment)
{
    m_root = parse(expression, environment, m_constants);
    m_slotCount = check(*m_root, environment);
    checkLiterals(*m_root);
    m_isDerivedAttribute = environment.isDerivedAttribute;
    if (m_isDerivedAttribute && !mayBeAttribute(m_root->type)) {
        return errorAt(expression, m_root->begin,
                       Refusal::tr("must evaluate to a string, int, bool or version, or a list of one of them, not %1")
                           .arg(toQString(m_root->type.toString())));
    }
    if (!m_isDerivedAttribute && !mayBeBool(m_root->type, environment)) {
        return errorAt(
            expression, m_root->begin,
            Refusal::tr("must evaluate to bool or the unknown type, not %1").arg(toQString(m_root->type.toString())));
    }
    if (!environment.isStoredExpression) {
        if (const CostEstimate estimate = estimateCost(*m_root, m_slotCount, environment); estimate.cost > costLimit)
            return errorAt(expression, estimate.culprit, Refusal::tr("too complex, exceeds cost limit"));
    }
    m_clauses = clausesOf(*m_root, expression, environment);
    m_reads = planDeviceLookups(*m_root, m_slotCount, environment, m_constants);
    foldConstants(*m_root, m_constants);
    return {};
}

Datum Program::evaluate(const DeviceView& device, Arena& arena) const
{
    if (m_reads.failsOnListAttributes) {
        for (const Attribute& attribute : device.attributes) {
            if (attribute.list)
                return arena.error(concat("attribute ", attribute.name, ": unsupported attribute value"));
        }
    }
    try {
        return Evaluator(device, m_slotCount, arena).evaluate(*m_root);
    } catch (const Abort& abort) {
        return Datum::ofError(abort.message);
    }
}

} // namespace claimboard::cel
