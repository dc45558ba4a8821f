#include "cel/library/parts.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::cel {

namespace {

bool isLess(const Datum& left, const Datum& right)
{
    return compare(left, right) == std::partial_ordering::less;
}

bool hasOrder(const Datum& value)
{
    return compare(value, value).has_value();
}

Datum isSortedList(const Call& call)
{
    const std::vector<Datum>& items = call[0].items();
    if (!std::ranges::all_of(items, hasOrder))
        return Datum::noSuchOverload();
    return Datum::ofBool(
        std::ranges::adjacent_find(items, [](const Datum& a, const Datum& b) { return isLess(b, a); }) == items.end());
}

template <bool wantsLargest>
Datum extremeOfList(const Call& call)
{
    const std::vector<Datum>& items = call[0].items();
    if (items.empty())
        return Datum::ofError(wantsLargest ? "max called on empty list" : "min called on empty list");
    if (!std::ranges::all_of(items, hasOrder))
        return Datum::noSuchOverload();
    return wantsLargest ? *std::ranges::max_element(items, isLess) : *std::ranges::min_element(items, isLess);
}

template <Kind kindWhenEmpty>
Datum sumOfList(const Call& call)
{
    const std::vector<Datum>& items = call[0].items();
    Datum sum = Datum::ofObject(items.empty() ? kindWhenEmpty : items.front().kind(), nullptr);
    for (const Datum& item : items) {
        if (item.kind() != sum.kind() || (!item.isNumber() && item.kind() != Kind::Duration))
            return sum.isError() ? sum : Datum::noSuchOverload();
        sum = addNumbers(sum, item);
    }
    return sum;
}

template <bool wantsLast>
Datum indexInList(const Call& call)
{
    const std::vector<Datum>& items = call[0].items();
    for (std::size_t step = 0; step < items.size(); ++step) {
        if (const std::size_t index = wantsLast ? items.size() - 1 - step : step; areEqual(items[index], call[1]))
            return Datum::ofInt(static_cast<std::int64_t>(index));
    }
    return Datum::ofInt(-1);
}

bool containsAll(const Datum& list, const Datum& wanted)
{
    return std::ranges::all_of(wanted.items(), [&](const Datum& item) { return contains(list.items(), item); });
}

Datum listsIntersect(const Call& call)
{
    return Datum::ofBool(
        std::ranges::any_of(call[0].items(), [&](const Datum& item) { return contains(call[1].items(), item); }));
}

Datum includesValue(const Call& call)
{
    constexpr std::size_t longestList = 48;
    if (call[0].kind() != Kind::List)
        return Datum::ofBool(areEqual(call[0], call[1]));
    if (call[0].items().size() > longestList)
        return Datum::ofError("'includes' function cannot be applied to lists longer than 48 values");
    call.budget.spendOnWeight(static_cast<double>(std::min(call[0].weight(), call[1].weight())));
    return Datum::ofBool(contains(call[0].items(), call[1]));
}

Datum sortList(const Call& call)
{
    std::vector<MapEntry> entries;
    for (const Datum& item : call[0].items())
        entries.push_back({item, item});
    return sortKeysByValue(std::move(entries), call.arena);
}

Datum distinctItems(const Call& call)
{
    std::vector<Datum> items;
    for (const Datum& item : call[0].items()) {
        if (!contains(items, item))
            items.push_back(item);
    }
    return call.arena.list(std::move(items));
}

void appendFlattened(std::vector<Datum>& items, const Datum& list, std::int64_t depth)
{
    for (const Datum& item : list.items()) {
        if (item.kind() == Kind::List && depth > 0)
            appendFlattened(items, item, depth - 1);
        else
            items.push_back(item);
    }
}

Datum flattenList(const Call& call)
{
    const std::int64_t depth = call.count == 2 ? call[1].toInt() : 1;
    if (depth < 0)
        return Datum::ofError("level must be non-negative");
    std::vector<Datum> items;
    appendFlattened(items, call[0], depth);
    return call.arena.list(std::move(items));
}

Datum sliceOfList(const Call& call)
{
    const std::vector<Datum>& items = call[0].items();
    const std::int64_t begin = call[1].toInt();
    const std::int64_t end = call[2].toInt();
    if (begin < 0 || begin > end || end > std::ssize(items))
        return call.arena.error(concat("cannot slice(", std::to_string(begin), ", ", std::to_string(end), ")"));
    return call.arena.list({items.begin() + begin, items.begin() + end});
}

Datum rangeOfNumbers(const Call& call)
{
    const std::int64_t count = std::max<std::int64_t>(call[0].toInt(), 0);
    call.budget.spend(std::min(count, costLimit + 1));
    std::vector<Datum> items(count);
    for (std::int64_t i = 0; i < count; ++i)
        items[i] = Datum::ofInt(i);
    return call.arena.list(std::move(items));
}

void addRearrangements(Library& library)
{
    constexpr Availability since{35};
    for (const std::string_view type : orderedTypes)
        library.add(concat(".sort(list<", type, ">) list<", type, ">"), sortList, Cost::Reorder, since);
    library.add(".distinct(list<A>) list<A>", distinctItems, Cost::EachPair, since);
    library.add(".flatten(list<list<A>>) list<A>", flattenList, Cost::Reorder, since);
    library.add(".flatten(list<dyn>,int) list<dyn>", flattenList, Cost::Reorder, since);
    library.add(".slice(list<A>,int,int) list<A>", sliceOfList, Cost::Reorder, since);
    library.add(
        ".reverse(list<A>) list<A>",
        [](const Call& call) {
            return call.arena.list({call[0].items().rbegin(), call[0].items().rend()});
        },
        Cost::Reorder, since);
    library.add("lists.range(int) list<int>", rangeOfNumbers, Cost::Range, since);
}

} // namespace

Datum sortKeysByValue(std::vector<MapEntry> entries, Arena& arena)
{
    for (const MapEntry& entry : entries) {
        if (entry.value.kind() != entries.front().value.kind())
            return Datum::ofError("list elements must have the same type");
        if (compare(entry.value, entry.value) != std::partial_ordering::equivalent)
            return Datum::ofError("list elements must be comparable");
    }
    std::ranges::stable_sort(entries, isLess, &MapEntry::value);
    std::vector<Datum> keys(entries.size());
    std::ranges::transform(entries, keys.begin(), &MapEntry::key);
    return arena.list(std::move(keys));
}

void addLists(Library& library)
{
    for (const std::string_view type : orderedTypes) {
        library.add(concat(".isSorted(list<", type, ">) bool"), isSortedList, Cost::EachItem);
        library.add(concat(".min(list<", type, ">) ", type), extremeOfList<false>, Cost::EachItem);
        library.add(concat(".max(list<", type, ">) ", type), extremeOfList<true>, Cost::EachItem);
    }
    library.add(".sum(list<int>) int", sumOfList<Kind::Int>, Cost::EachItem);
    library.add(".sum(list<uint>) uint", sumOfList<Kind::Uint>, Cost::EachItem);
    library.add(".sum(list<double>) double", sumOfList<Kind::Double>, Cost::EachItem);
    library.add(".sum(list<duration>) duration", sumOfList<Kind::Duration>, Cost::EachItem);
    library.add(".indexOf(list<A>,A) int", indexInList<false>, Cost::EachItem);
    library.add(".lastIndexOf(list<A>,A) int", indexInList<true>, Cost::EachItem);
    library.add(".includes(dyn,dyn) bool", includesValue, Cost::Constant, {.needsListAttributes = true});

    library.add(
        "sets.contains(list<A>,list<A>) bool",
        [](const Call& call) { return Datum::ofBool(containsAll(call[0], call[1])); }, Cost::EachPair);
    library.add(
        "sets.equivalent(list<A>,list<A>) bool",
        [](const Call& call) { return Datum::ofBool(containsAll(call[0], call[1]) && containsAll(call[1], call[0])); },
        Cost::EachPair);
    library.add("sets.intersects(list<A>,list<A>) bool", listsIntersect, Cost::EachPair);
    addRearrangements(library);
}

} // namespace claimboard::cel
