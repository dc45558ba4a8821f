#include "cel/evaluator.h"

#include "base/text.h"
#include "cel/devicedata.h"
#include "cel/library/parts.h"

#include <algorithm>
#include <cmath>

namespace claimboard::cel {

namespace {

constexpr std::size_t mostArguments = 4;

bool takesKindsOf(const Overload& overload, const Call& call)
{
    const Type* parameters = overload.parameters.data();
    for (std::size_t i = 0; i < call.count; ++i) {
        if (parameters[i].kind < Kind::Any && parameters[i].kind != call[i].kind())
            return false;
    }
    return true;
}

/// How much data a call traverses. Functions whose result can outgrow their arguments charge for that themselves.
double weightOfWork(Cost cost, const Call& call)
{
    const auto first = static_cast<double>(call[0].weight());
    const auto last = static_cast<double>(call[call.count - 1].weight());
    switch (cost) {
    case Cost::ScanShorter:
        return std::min(first, last);
    case Cost::ScanSecond:
    case Cost::Membership:
    case Cost::Validate:
        return last;
    case Cost::Concatenate:
        return first + last;
    case Cost::Search:
        return first * std::ceil(last / 10);
    case Cost::Match:
        return first * std::ceil(static_cast<double>(call[1].weight()) / 4);
    case Cost::EachPair:
        return call[call.count - 1].kind() == Kind::List
                   ? first * static_cast<double>(call[call.count - 1].items().size())
                   : first;
    default:
        return first;
    }
}

} // namespace

Evaluator::Evaluator(const DeviceView& device, int slotCount, Arena& arena)
    : m_device(device)
    , m_arena(arena)
{
    if (slotCount > 0)
        m_slots.resize(slotCount);
}

Datum Evaluator::evaluate(const Node& node)
{
    using Form = Node::Form;
    switch (node.form) {
    case Form::Literal:
        break;
    case Form::Variable:
        m_budget.spend(1);
        return m_slots[node.slot];
    case Form::Select:
    case Form::Has:
    case Form::Index:
        return evaluateAccess(node);
    case Form::Call:
        return evaluateCall(node);
    case Form::And:
    case Form::Or:
        return evaluateLogic(node, node.form == Form::Or);
    case Form::Conditional:
        return evaluateConditional(node);
    case Form::List:
        return evaluateList(node);
    case Form::Map:
        return evaluateMap(node);
    case Form::Macro:
        return evaluateMacro(node);
    case Form::Driver:
        return Datum::ofText(m_device.driver.view());
    case Form::AllowsSharing:
        return Datum::ofBool(m_device.allowMultipleAllocations);
    case Form::Lookup:
    case Form::HasKey:
        return evaluateLookup(node);
    case Form::Domains:
        return evaluateDomains(node.section);
    case Form::Fallback:
        return evaluateFallback(node);
    }
    return node.literal;
}

Datum Evaluator::evaluateCall(const Node& call)
{
    Datum arguments[mostArguments];
    const Call given{arguments, call.operands.size(), m_arena, m_budget, call.pattern.get()};
    for (std::size_t i = 0; i < given.count; ++i) {
        arguments[i] = evaluate(call[i]);
        if (arguments[i].isError())
            return arguments[i];
    }
    m_budget.spend(1);
    for (const Overload* overload : call.overloads) {
        if (!takesKindsOf(*overload, given))
            continue;
        if (overload->cost != Cost::Constant)
            m_budget.spendOnWeight(weightOfWork(overload->cost, given));
        return overload->function(given);
    }
    return Datum::noSuchOverload();
}

Datum Evaluator::evaluateLogic(const Node& node, bool decisive)
{
    Datum result = Datum::ofBool(!decisive);
    for (const NodePointer& operand : node.operands) {
        const Datum value = evaluateTest(*operand);
        if (!value.isError() && value.isTrue() == decisive)
            return value;
        if (!result.isError())
            result = value;
    }
    return result;
}

Datum Evaluator::evaluateTest(const Node& node)
{
    const Datum value = evaluate(node);
    return value.kind() == Kind::Bool || value.isError() ? value : Datum::noSuchOverload();
}

Datum Evaluator::evaluateConditional(const Node& node)
{
    const Datum condition = evaluateTest(node[0]);
    return condition.isError() ? condition : evaluate(node[condition.isTrue() ? 1 : 2]);
}

Datum Evaluator::evaluateFallback(const Node& node)
{
    const Datum optional = evaluate(node[0]);
    if (optional.kind() != Kind::Optional)
        return optional;
    if (!optional.held())
        return evaluate(node[1]);
    return node.name == "or" ? optional : *optional.held();
}

Datum Evaluator::evaluateList(const Node& node)
{
    m_budget.spend(static_cast<std::int64_t>(node.operands.size()));
    std::vector<Datum> items;
    for (const NodePointer& operand : node.operands) {
        const Datum item = evaluate(*operand);
        if (item.isError())
            return item;
        if (!operand->isOptionalEntry)
            items.push_back(item);
        else if (item.kind() != Kind::Optional)
            return Datum::noSuchOverload();
        else if (item.held())
            items.push_back(*item.held());
    }
    return m_arena.list(std::move(items));
}

Datum Evaluator::evaluateMap(const Node& node)
{
    m_budget.spend(static_cast<std::int64_t>(node.operands.size()));
    std::vector<MapEntry> entries;
    for (std::size_t i = 0; i < node.operands.size(); i += 2) {
        const Datum key = evaluate(node[i]);
        const Datum value = key.isError() ? key : evaluate(node[i + 1]);
        if (value.isError())
            return value;
        const bool isOptional = node[i + 1].isOptionalEntry;
        if (isOptional && value.kind() != Kind::Optional)
            return Datum::noSuchOverload();
        m_budget.spendOnWeight(static_cast<double>(key.weight()));
        std::erase_if(
            entries, [&](const MapEntry& entry) { return entry.key.kind() == key.kind() && areEqual(entry.key, key); });
        if (!isOptional || value.held())
            entries.push_back({key, isOptional ? *value.held() : value});
    }
    return m_arena.map(std::move(entries));
}

Datum Evaluator::evaluateLookup(const Node& node)
{
    m_budget.spend(2);
    const std::optional<Datum> value = lookUp(m_device, node.section, node.key, m_arena);
    if (node.form == Node::Form::HasKey)
        return Datum::ofBool(value.has_value());
    if (!value)
        return node.isOptional ? Datum::none() : m_arena.error(concat(noSuchKey, node.name));
    return node.isOptional && !value->isError() ? m_arena.optional(*value) : *value;
}

Datum Evaluator::evaluateDomains(Section section)
{
    Datum& domains = m_domains.at(static_cast<std::size_t>(section));
    if (domains.kind() == Kind::Null)
        domains = mapOfDomains(m_device, section, m_arena);
    return domains;
}

Datum Evaluator::evaluateAccess(const Node& node)
{
    m_budget.spend(1);
    const Datum target = evaluate(node[0]);
    if (target.isError())
        return target;
    const bool isPresenceTest = node.form == Node::Form::Has;
    const bool isChained = target.kind() == Kind::Optional;
    if (isChained && !target.held())
        return isPresenceTest ? Datum::ofBool(false) : target;
    const Datum key = node.form == Node::Form::Index ? evaluate(node[1]) : Datum::ofText(node.name);
    if (key.isError())
        return key;
    const Datum result =
        access(isChained ? *target.held() : target, key, node.isOptional || isChained || isPresenceTest);
    return isPresenceTest && !result.isError() ? Datum::ofBool(result.held() != nullptr) : result;
}

Datum Evaluator::access(const Datum& container, const Datum& key, bool isOptional)
{
    if (!key.isKey())
        return m_arena.error(concat("invalid qualifier type: ", nameOf(key.kind())));
    if (container.kind() == Kind::List)
        return accessList(container, key, isOptional);
    if (container.kind() == Kind::Map) {
        m_budget.spendOnWeight(static_cast<double>(container.entries().size()));
        if (const Datum* value = container.find(key))
            return isOptional ? m_arena.optional(*value) : *value;
        if (container.hasEmptyDefault())
            return isOptional ? m_arena.optional(m_arena.map({})) : m_arena.map({});
    }
    return isOptional ? Datum::none() : m_arena.error(concat(noSuchKey, toText(key).value_or("")));
}

Datum Evaluator::accessList(const Datum& list, const Datum& index, bool isOptional)
{
    if (!index.isNumber() || std::trunc(index.toDouble()) != index.toDouble())
        return m_arena.error(concat("unsupported index value ", toText(index).value_or(""), " in list"));
    if (index.toDouble() < 0 || index.toDouble() >= static_cast<double>(list.items().size()))
        return isOptional ? Datum::none() : m_arena.error(concat("index out of bounds: ", toText(index).value_or("")));
    const Datum& item = list.items()[static_cast<std::size_t>(index.toDouble())];
    return isOptional ? m_arena.optional(item) : item;
}

Datum Evaluator::evaluateMacro(const Node& macro)
{
    const Datum range = evaluate(macro[0]);
    // cel.bind() may bind an error, which then shows only if the variable is used.
    if (macro.macro == Macro::Bind) {
        m_slots[macro.slot] = range;
        return evaluate(macro[1]);
    }
    if (range.isError())
        return range;

    if (macro.macro == Macro::OptionalMap || macro.macro == Macro::OptionalFlatMap) {
        if (range.kind() != Kind::Optional)
            return Datum::noSuchOverload();
        if (!range.held())
            return range;
        m_slots[macro.slot] = *range.held();
        const Datum result = evaluate(macro[1]);
        return macro.macro == Macro::OptionalMap && !result.isError() ? m_arena.optional(result) : result;
    }

    if (range.kind() != Kind::List && range.kind() != Kind::Map)
        return m_arena.error(concat("got '", nameOf(range.kind()), "', expected iterable type"));
    const std::size_t count = range.kind() == Kind::List ? range.items().size() : range.entries().size();
    return macro.macro <= Macro::ExistsOne ? quantify(macro, range, count) : gather(macro, range, count);
}

void Evaluator::bindItem(const Node& macro, const Datum& range, std::size_t index)
{
    m_budget.spend(2);
    const bool isList = range.kind() == Kind::List;
    const MapEntry item = isList ? MapEntry{Datum::ofInt(static_cast<std::int64_t>(index)), range.items()[index]}
                                 : range.entries()[index];
    if (macro.variables.size() == 1) {
        m_slots[macro.slot] = isList ? item.value : item.key;
    } else {
        m_slots[macro.slot] = item.key;
        m_slots[macro.slot + 1] = item.value;
    }
}

Datum Evaluator::quantify(const Node& macro, const Datum& range, std::size_t count)
{
    std::optional<Datum> firstError;
    std::size_t matches = 0;
    for (std::size_t i = 0; i < count; ++i) {
        bindItem(macro, range, i);
        const Datum value = evaluateTest(macro[1]);
        if (value.isError())
            firstError = firstError.value_or(value);
        else if (macro.macro == (value.isTrue() ? Macro::Exists : Macro::All))
            return value;
        matches += value.isTrue() ? 1 : 0;
    }
    return firstError.value_or(Datum::ofBool(macro.macro == Macro::All || matches == 1));
}

Datum Evaluator::gather(const Node& macro, const Datum& range, std::size_t count)
{
    const bool hasFilter = macro.macro == Macro::Filter || macro.operands.size() == 3;
    std::vector<MapEntry> results;
    for (std::size_t i = 0; i < count; ++i) {
        bindItem(macro, range, i);
        const Datum isWanted = hasFilter ? evaluateTest(macro[1]) : Datum::ofBool(true);
        if (isWanted.isError())
            return isWanted;
        if (!isWanted.isTrue())
            continue;
        const Datum variable = m_slots[macro.slot];
        const Datum value = macro.macro == Macro::Filter ? variable : evaluate(*macro.operands.back());
        if (value.isError())
            return value;
        results.push_back({variable, value});
    }
    return assemble(macro.macro, std::move(results));
}

/// Each result pairs the loop's first variable with the body's value for it.
Datum Evaluator::assemble(Macro macro, std::vector<MapEntry> results)
{
    if (macro == Macro::MapToMap)
        return m_arena.map(std::move(results));
    if (macro == Macro::SortBy)
        return sortKeysByValue(std::move(results), m_arena);
    if (macro != Macro::MapToEntries) {
        std::vector<Datum> items(results.size());
        std::ranges::transform(results, items.begin(), &MapEntry::value);
        return m_arena.list(std::move(items));
    }

    std::vector<MapEntry> merged;
    for (const MapEntry& result : results) {
        if (result.value.kind() != Kind::Map)
            return Datum::noSuchOverload();
        for (const MapEntry& entry : result.value.entries()) {
            m_budget.spendOnWeight(static_cast<double>(merged.size() + entry.key.weight()));
            if (std::ranges::any_of(merged, [&](const MapEntry& other) { return areEqual(other.key, entry.key); }))
                return m_arena.error(concat("insert failed: key ", toText(entry.key).value_or(""), " already exists"));
            merged.push_back(entry);
        }
    }
    return m_arena.map(std::move(merged));
}

} // namespace claimboard::cel
