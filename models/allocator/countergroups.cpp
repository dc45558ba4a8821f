#include "allocator/countergroups.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

CounterGroup consumersOf(int counter, const std::vector<int>& offers, const Candidates& candidates,
                         const Assignment& assignment)
{
    CounterGroup group;
    std::vector<Quantity> amounts;
    for (const int offer : offers) {
        const std::vector<CounterUse>& uses = candidates.devices().offers[offer].counterUses;
        if (const auto use = std::ranges::find(uses, counter, &CounterUse::counter); use != uses.end()) {
            group.offers.push_back(offer);
            amounts.push_back(use->amount);
        }
    }
    group.limit = mostThatFit(std::move(amounts), assignment.counterLeft(counter));
    return group;
}

bool isTighter(const CounterGroup& group, const CounterGroup& other, Grouping grouping)
{
    if (grouping == Grouping::ByOverlap)
        return std::pair(group.limit, other.offers.size()) < std::pair(other.limit, group.offers.size());
    return std::pair(other.offers.size(), group.limit) < std::pair(group.offers.size(), other.limit);
}

} // namespace

int mostThatFit(std::vector<Quantity> amounts, Quantity room)
{
    std::ranges::sort(amounts);
    int count = 0;
    for (const Quantity& amount : amounts) {
        if (amount > room)
            break;
        room -= amount;
        ++count;
    }
    return count;
}

std::vector<CounterGroup> groupByCounters(std::vector<int> offers, const Candidates& candidates,
                                          const Assignment& assignment, Grouping grouping)
{
    const auto usesOf = [&](int offer) -> const std::vector<CounterUse>& {
        return candidates.devices().offers[offer].counterUses;
    };
    // The smallest partitions go first: the place that one of them needs is shared by the larger ones over it.
    std::ranges::stable_sort(offers, {}, [&](int offer) { return usesOf(offer).size(); });

    std::vector<CounterGroup> groups;
    while (!offers.empty()) {
        CounterGroup best;
        for (const CounterUse& use : usesOf(offers.front())) {
            CounterGroup group = consumersOf(use.counter, offers, candidates, assignment);
            if (best.offers.empty() || isTighter(group, best, grouping))
                best = std::move(group);
        }
        std::erase_if(offers, [&](int offer) { return std::ranges::find(best.offers, offer) != best.offers.end(); });
        groups.push_back(std::move(best));
    }
    return groups;
}

} // namespace claimboard::engine
