#include "allocator/defecttriggers.h"

#include "allocator/imitatedconstraints.h"
#include "allocator/imitation.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

void note(Defects& defects, Defect defect, bool isTriggered)
{
    if (isTriggered)
        defects |= defect;
}

std::int64_t mostDevicesOf(const Candidates& candidates, int choice)
{
    const api::Alternative& ask = *candidates.plan().choices[choice].ask;
    return ask.wantsAll ? std::ssize(candidates.stopsOf(choice)) : ask.count;
}

Defects triggeredByChoice(const Candidates& candidates, int index)
{
    const Plan& plan = candidates.plan();
    const Choice& choice = plan.choices[index];
    const bool wantsAll = choice.ask->wantsAll;
    Defects defects;
    note(defects, Defect::CapacityOfWrongDevice, !choice.ask->capacity.empty());
    note(defects, Defect::AllInLaterAlternative, wantsAll && choice.rank > 0);
    note(defects, Defect::AllIsNotGivenBack, wantsAll && plan.choices.size() > 1);
    for (const int stop : candidates.stopsOf(index)) {
        const Offer& offer = candidates.devices().offers[stop];
        const bool isUntolerated = candidates.at(index, stop).isUntolerated;
        const bool hasCounters = !offer.counterUses.empty();
        note(defects, Defect::CountersStayCharged,
             hasCounters && (isUntolerated || !choice.constraints.empty() || offer.isShareable));
        note(defects, Defect::AllOfPartitionsCrashes, hasCounters && wantsAll);
        note(defects, Defect::RuleChangesIgnored, isUntolerated && !isBlockedByOwnTaint(choice, offer));
        for (const int constraint : choice.constraints) {
            note(defects, Defect::DistinctLetsEqualsThrough, !plan.constraints[constraint].isMatch());
            note(defects, Defect::ListsFailConstraints, hasListFor(plan.constraints[constraint], offer));
        }
    }
    return defects;
}

bool hasCountersInPoolsOfOneName(const NodeDevices& devices)
{
    std::vector<Atom> names;
    for (const PoolView& view : devices.pools) {
        if (std::ranges::all_of(view.generation,
                                [](const api::ResourceSlice* slice) { return slice->counterSets.empty(); }))
            continue;
        if (std::ranges::count(names, view.pool->id.name) > 0)
            return true;
        names.push_back(view.pool->id.name);
    }
    return false;
}

} // namespace

Defects defectsTriggeredBy(const Candidates& candidates)
{
    Defects defects;
    std::int64_t mostDevices = 0;
    for (int choice = 0; choice < std::ssize(candidates.plan().choices); ++choice) {
        defects |= triggeredByChoice(candidates, choice);
        mostDevices += std::min<std::int64_t>(mostDevicesOf(candidates, choice), api::maxDevicesPerClaim);
    }
    for (const Offer& offer : candidates.devices().offers) {
        note(defects, Defect::CapacityOfWrongDevice, offer.isShareable);
        note(defects, Defect::SharesMiscountCounters, offer.isShareable && !offer.counterUses.empty());
    }
    note(defects, Defect::CapacityOfWrongDevice, mayOutnumberSlice(candidates));
    note(defects, Defect::PoolsOfOneNameMixedUp, hasCountersInPoolsOfOneName(candidates.devices()));
    note(defects, Defect::SixteenDevicesAtMost, mostDevices > 16);
    if (!candidates.rules().hasSharing)
        defects.setFlag(Defect::CapacityOfWrongDevice, false);
    return defects & candidates.rules().defects;
}

bool mayOutnumberSlice(const Candidates& candidates)
{
    for (int choice = 0; choice < std::ssize(candidates.plan().choices); ++choice) {
        const std::vector<int>& stops = candidates.stopsOf(choice);
        const bool mayRepeat = std::ranges::any_of(stops, [&](int stop) { return candidates.mayRepeat(choice, stop); });
        const std::int64_t count = mostDevicesOf(candidates, choice);
        const std::int64_t reached = mayRepeat ? count : std::min<std::int64_t>(count, std::ssize(stops));
        if (std::ranges::any_of(stops, [&](int stop) {
                return std::ssize(candidates.devices().offers[stop].slice->devices) < reached;
            }))
            return true;
    }
    return false;
}

} // namespace claimboard::engine
