#include "allocator/devicesearch.h"

#include "allocator/lookahead.h"
#include "api/resource/digest.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Equal for devices that no part of the plan can tell apart.
std::uint64_t likenessOf(const Candidates& candidates, int offerIndex)
{
    const Offer& offer = candidates.devices().offers[offerIndex];
    api::Digest digest;
    digest.add(offer.isShareable)
        .add(offer.isHeld)
        .add(offer.hasShares)
        .add(offer.isInOverdrawnScope)
        .add(offer.isUnsupported);
    digest.add(candidates.devices().pools[offer.view].suppliesDevices)
        .add(offer.capacityLeft.size())
        .add(offer.counterUses.size());
    for (const Quantity& left : offer.capacityLeft)
        digest.add(left);
    for (const CounterUse& use : offer.counterUses)
        digest.add(use.counter).add(use.amount);
    for (const GroupUse& use : offer.groupUses) {
        digest.add(use.set).add(use.groups.size());
        for (const Atom group : use.groups)
            digest.add(group);
    }
    for (int choice = 0; choice < std::ssize(candidates.plan().choices); ++choice) {
        const Candidate& candidate = candidates.at(choice, offerIndex);
        digest.add(candidate.selection == Candidate::Selection::Selected)
            .add(static_cast<std::uint64_t>(candidate.trap));
        digest.add(candidate.isUntolerated).add(candidate.isTooSmall);
        for (const Quantity& amount : candidate.share)
            digest.add(amount);
        digest.add(candidates.countsAmongAll(choice, offerIndex));
        for (const int constraint : candidates.plan().choices[choice].constraints) {
            const std::span<const int> values = candidates.valuesOf(constraint, {choice, offerIndex});
            digest.add(values.size()).add(candidates.derivationFailure(constraint, {choice, offerIndex}) != nullptr);
            for (const int value : values)
                digest.add(value);
        }
    }
    return digest.value();
}

class DeviceSearch
{
public:
    DeviceSearch(const Candidates& candidates, const SearchBudget& budget, const Strictness& strictness)
        : m_candidates(candidates)
        , m_plan(candidates.plan())
        , m_budget(budget)
        , m_assignment(candidates, strictness)
        , m_members(m_plan.choices.size())
        , m_lookahead(candidates, m_assignment, m_members, m_steps)
    {
        m_result.chosen.resize(m_plan.requests.size());
    }

    SearchResult run() &&
    {
        m_result.kind = prepare() ? solveFrom(0) : End::Failed;
        if (m_result.kind == End::Solved)
            m_result.picks = m_assignment.picks();
        return std::move(m_result);
    }

private:
    using End = SearchResult::Kind;

    End fail(const SearchError& error)
    {
        m_result.error = error;
        return End::Failed;
    }

    std::int64_t countOf(int choice) const
    {
        const api::Alternative& ask = *m_plan.choices[choice].ask;
        return ask.wantsAll ? std::ssize(m_members[choice]) : ask.count;
    }

    /// What the scheduler does before it searches: it spells out each All, and checks each claim's size.
    bool prepare()
    {
        std::int64_t claimSize = 0;
        for (std::size_t index = 0; index < m_plan.requests.size(); ++index) {
            const PlannedRequest& request = m_plan.requests[index];
            std::int64_t fewest = std::numeric_limits<std::int32_t>::max();
            for (int choice = request.firstChoice; choice < request.endChoice; ++choice) {
                if (m_plan.choices[choice].ask->wantsAll && !expandAll(choice))
                    return false;
                fewest = std::min(fewest, countOf(choice));
            }
            claimSize += fewest;
            if (index + 1 < m_plan.requests.size() && m_plan.requests[index + 1].claim == request.claim)
                continue;
            if (claimSize > api::maxDevicesPerClaim && m_assignment.strictness().errors) {
                fail({.kind = SearchError::Kind::TooManyDevices, .choice = request.firstChoice, .count = claimSize});
                return false;
            }
            claimSize = 0;
        }
        return true;
    }

    bool expandAll(int choice)
    {
        m_members[choice] = membersOfAll(m_candidates, choice, m_assignment.strictness());
        if (!m_assignment.strictness().errors)
            return true;

        const std::vector<PoolView>& pools = m_candidates.devices().pools;
        for (int pool = 0; pool < std::ssize(pools); ++pool) {
            if (pools[pool].condition != PoolCondition::Usable) {
                fail({.kind = SearchError::Kind::AllMeetsFaultyPool, .choice = choice, .pool = pool});
                return false;
            }
            for (const int offer : m_candidates.stopsOf(choice)) {
                if (m_candidates.devices().offers[offer].view == pool && m_candidates.at(choice, offer).failure) {
                    fail({SearchError::Kind::SelectorFails, choice, offer, pool});
                    return false;
                }
            }
        }
        return true;
    }

    End solveFrom(int requestIndex)
    {
        if (requestIndex == std::ssize(m_plan.requests))
            return End::Solved;

        const PlannedRequest& request = m_plan.requests[requestIndex];
        for (int choice = request.firstChoice; choice < request.endChoice; ++choice) {
            if (countOf(choice) > api::maxDevicesPerClaim - m_assignment.picksOfClaim(request.claim))
                continue;
            m_result.chosen[requestIndex] = choice;
            const End end = m_plan.choices[choice].ask->wantsAll
                                ? takeAll(requestIndex, choice)
                                : takeSome({requestIndex, choice, static_cast<int>(countOf(choice)), 0});
            if (end != End::Impossible)
                return end;
        }
        return End::Impossible;
    }

    End takeAll(int request, int choice)
    {
        if (m_members[choice].empty() && !m_candidates.rules().allMayMatchNothing)
            return End::Impossible;

        const std::size_t picksBefore = m_assignment.picks().size();
        for (const int offer : m_members[choice]) {
            ++m_steps;
            const Assignment::Obstacle obstacle = m_assignment.obstacleTo(choice, offer);
            if (obstacle == Assignment::Obstacle::Derivation && m_assignment.strictness().errors)
                return fail({SearchError::Kind::DerivationFails, choice, offer});
            if (obstacle == Assignment::Obstacle::Constraint && m_assignment.strictness().errors)
                return fail({SearchError::Kind::AllBreaksConstraint, choice, offer});
            if (obstacle != Assignment::Obstacle::None)
                break;
            m_assignment.push({choice, offer});
        }

        const bool hasAll = m_assignment.picks().size() == picksBefore + m_members[choice].size();
        const End end = hasAll ? solveFrom(request + 1) : End::Impossible;
        while (end == End::Impossible && m_assignment.picks().size() > picksBefore)
            m_assignment.pop();
        return end;
    }

    End takeSome(const SearchPoint& point)
    {
        if (point.missing == 0)
            return solveFrom(point.request + 1);
        if (m_steps > m_budget.steps || m_budget.stop.stop_requested())
            return End::OutOfBudget;

        const int choice = point.choice;
        const std::vector<int>& stops = m_candidates.stopsOf(choice);
        std::vector<std::uint64_t> likenessesTried;
        for (auto stop = std::ranges::lower_bound(stops, point.firstOffer); stop != stops.end(); ++stop) {
            const int offer = *stop;
            ++m_steps;
            if (m_assignment.springsTrap(choice, offer)) {
                const auto kind = m_candidates.at(choice, offer).failure ? SearchError::Kind::SelectorFails
                                                                         : SearchError::Kind::PoolIsInvalid;
                return fail({kind, choice, offer, m_candidates.devices().offers[offer].view});
            }
            const Assignment::Obstacle obstacle = m_assignment.obstacleTo(choice, offer);
            if (obstacle == Assignment::Obstacle::Derivation && m_assignment.strictness().errors)
                return fail({SearchError::Kind::DerivationFails, choice, offer});
            if (obstacle != Assignment::Obstacle::None || isLikeAny(offer, likenessesTried))
                continue;
            // Most searches never turn back, and are spared the cost of looking ahead.
            if (m_result.hasTurnedBack && m_lookahead.isHopeless({point.request, choice, point.missing, offer}))
                break;

            m_assignment.push({choice, offer});
            const int next = m_candidates.mayRepeat(choice, offer) ? offer : offer + 1;
            if (const End end = takeSome({point.request, choice, point.missing - 1, next}); end != End::Impossible)
                return end;
            m_assignment.pop();
            m_result.hasTurnedBack = true;
            if (isInterchangeable(offer))
                likenessesTried.push_back(likeness(offer));
        }
        return End::Impossible;
    }

    /// Where a device has led nowhere, so does each that is just like it.
    bool isLikeAny(int offer, const std::vector<std::uint64_t>& likenesses)
    {
        return !likenesses.empty() && isInterchangeable(offer) &&
               std::ranges::find(likenesses, likeness(offer)) != likenesses.end();
    }

    bool isInterchangeable(int offer) const
    {
        // Whether a constrained All fails or raises an error depends on the order of its devices.
        const auto dependsOnOrder = [](const Choice& choice) {
            return choice.ask->wantsAll && !choice.constraints.empty();
        };
        return !m_assignment.isPicked(offer) && std::ranges::none_of(m_plan.choices, dependsOnOrder);
    }

    std::uint64_t likeness(int offer)
    {
        m_likenesses.resize(m_candidates.offerCount());
        if (m_likenesses[offer] == 0)
            m_likenesses[offer] = likenessOf(m_candidates, offer);
        return m_likenesses[offer];
    }

    const Candidates& m_candidates;
    const Plan& m_plan;
    const SearchBudget& m_budget;
    std::int64_t m_steps = 0;
    Assignment m_assignment;
    std::vector<std::vector<int>> m_members;
    Lookahead m_lookahead;
    std::vector<std::uint64_t> m_likenesses;
    SearchResult m_result;
};

} // namespace

std::vector<int> membersOfAll(const Candidates& candidates, int choice, const Strictness& strictness)
{
    std::vector<int> members;
    for (const int offer : candidates.stopsOf(choice)) {
        if (candidates.at(choice, offer).trap == Candidate::Trap::Never &&
            (!strictness.capacity || candidates.countsAmongAll(choice, offer)))
            members.push_back(offer);
    }
    return members;
}

SearchResult searchDevices(const Candidates& candidates, const SearchBudget& budget, const Strictness& strictness)
{
    return DeviceSearch(candidates, budget, strictness).run();
}

} // namespace claimboard::engine
