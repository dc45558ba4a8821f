#include "allocator/assignment.h"

#include <algorithm>

namespace claimboard::engine {

Assignment::Assignment(const Candidates& candidates, const Strictness& strictness)
    : m_candidates(candidates)
    , m_strictness(strictness)
    , m_picksOfClaim(candidates.plan().claims.size())
    , m_claimsOn(candidates.offerCount())
    , m_groups(candidates.devices().groupsInUse)
{
    for (const Counter& counter : candidates.devices().counters)
        m_countersLeft.push_back(counter.left);
    m_capacityLeft.reserve(candidates.offerCount());
    for (const Offer& offer : candidates.devices().offers)
        m_capacityLeft.push_back(offer.capacityLeft);
    for (int constraint = 0; constraint < std::ssize(candidates.plan().constraints); ++constraint)
        m_constraints.push_back({0, std::vector<int>(candidates.valueCount(constraint))});
}

bool Assignment::isInUse(int choiceIndex, int offerIndex) const
{
    const Choice& choice = m_candidates.plan().choices[choiceIndex];
    const Offer& offer = m_candidates.devices().offers[offerIndex];
    const bool isPickedWhole = !offer.isShareable && isPicked(offerIndex);
    if (choice.ask->hasAdminAccess)
        return occupiesDevice(choiceIndex) && isPickedWhole && m_claimsOn[offerIndex].back() == choice.claim;
    return isPickedWhole || (offer.isHeld && m_strictness.holds);
}

bool Assignment::springsTrap(int choice, int offer) const
{
    const Candidate::Trap trap = m_candidates.at(choice, offer).trap;
    return m_strictness.errors &&
           (trap == Candidate::Trap::Always || (trap == Candidate::Trap::UnlessInUse && !isInUse(choice, offer)));
}

Assignment::Obstacle Assignment::obstacleTo(int choice, int offerIndex) const
{
    const Candidate& candidate = m_candidates.at(choice, offerIndex);
    const Offer& offer = m_candidates.devices().offers[offerIndex];
    const auto isCovered = [this](const CounterUse& use) { return use.amount <= m_countersLeft[use.counter]; };

    if (candidate.trap != Candidate::Trap::Never || isInUse(choice, offerIndex))
        return Obstacle::InUse;
    if (offer.isUnsupported)
        return Obstacle::Unsupported;
    const bool lacksCapacity =
        m_strictness.capacity && (candidate.isTooSmall || !fitsInto(candidate.share, m_capacityLeft[offerIndex]));
    // Each of all devices meets the constraints, which may raise an error, before its capacity is looked at.
    const bool testsCapacityLast =
        m_candidates.rules().allIncludesUsedUpDevices && m_candidates.plan().choices[choice].ask->wantsAll;
    if (lacksCapacity && !testsCapacityLast)
        return Obstacle::Capacity;
    if (needsCounters(offerIndex) && (offer.isInOverdrawnScope || !m_groups.admits(offer.groupUses) ||
                                      !std::ranges::all_of(offer.counterUses, isCovered)))
        return Obstacle::Counters;
    if (m_strictness.taints && candidate.isUntolerated)
        return Obstacle::Taint;
    const Obstacle ofConstraints = constraintObstacleTo({choice, offerIndex});
    return ofConstraints == Obstacle::None && lacksCapacity ? Obstacle::Capacity : ofConstraints;
}

Assignment::Obstacle Assignment::constraintObstacleTo(Pick pick) const
{
    for (const int constraint : m_candidates.plan().choices[pick.choice].constraints) {
        if (constraint < m_strictness.constraints && !satisfies(constraint, pick))
            return m_candidates.derivationFailure(constraint, pick) ? Obstacle::Derivation : Obstacle::Constraint;
    }
    return Obstacle::None;
}

bool Assignment::occupiesDevice(int choice) const
{
    return m_candidates.rules().adminPicksAreInUse || !m_candidates.plan().choices[choice].ask->hasAdminAccess;
}

bool Assignment::needsCounters(int offerIndex) const
{
    // A shared device pays once, with its first share.
    const Offer& offer = m_candidates.devices().offers[offerIndex];
    return m_strictness.counters && !offer.hasShares && !(offer.isShareable && isPicked(offerIndex));
}

bool Assignment::satisfies(int constraint, Pick pick) const
{
    const ConstraintState& state = m_constraints[constraint];
    const std::span<const int> values = m_candidates.valuesOf(constraint, pick);
    if (m_candidates.plan().constraints[constraint].isMatch())
        return std::ranges::any_of(values, [&](int value) { return state.picksWithValue[value] == state.picks; });
    return !values.empty() && std::ranges::all_of(values, [&](int value) { return state.picksWithValue[value] == 0; });
}

void Assignment::push(Pick pick)
{
    account(pick, 1);
    if (occupiesDevice(pick.choice))
        m_claimsOn[pick.offer].push_back(m_candidates.plan().choices[pick.choice].claim);
    m_picks.push_back(pick);
}

void Assignment::pop()
{
    const Pick pick = m_picks.back();
    m_picks.pop_back();
    if (occupiesDevice(pick.choice))
        m_claimsOn[pick.offer].pop_back();
    account(pick, -1);
}

void Assignment::account(Pick pick, int direction)
{
    const auto adjust = [direction](Quantity& left, const Quantity& amount) {
        left -= direction > 0 ? amount : -amount;
    };
    const Choice& choice = m_candidates.plan().choices[pick.choice];
    m_picksOfClaim[choice.claim] += direction;

    if (needsCounters(pick.offer) && occupiesDevice(pick.choice)) {
        for (const CounterUse& use : m_candidates.devices().offers[pick.offer].counterUses)
            adjust(m_countersLeft[use.counter], use.amount);
    }
    const std::vector<GroupUse>& groups = m_candidates.devices().offers[pick.offer].groupUses;
    if (direction > 0)
        m_groups.add(groups);
    else
        m_groups.remove(groups);
    const std::vector<Quantity>& share = m_candidates.at(pick.choice, pick.offer).share;
    for (std::size_t index = 0; index < share.size(); ++index)
        adjust(m_capacityLeft[pick.offer][index], share[index]);
    for (const int constraint : choice.constraints) {
        m_constraints[constraint].picks += direction;
        for (const int value : m_candidates.valuesOf(constraint, pick))
            m_constraints[constraint].picksWithValue[value] += direction;
    }
}

} // namespace claimboard::engine
