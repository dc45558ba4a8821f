#include "cel/evaluator.h"

#include "base/text.h"
#include "cel/library/parts.h"

#include <algorithm>

namespace claimboard::cel {

Datum Evaluator::evaluateMacro(const Node& macro)
{
    const Datum range = evaluate(macro[0]);
    // An error that is bound matters only where the variable is used.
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

/// Each result pairs the loop's first variable with what the body made of it.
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
