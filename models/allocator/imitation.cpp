#include "allocator/imitation.h"

#include "allocator/capacityshare.h"
#include "allocator/imitatedconstraints.h"
#include "allocator/imitatedcounters.h"

#include <algorithm>
#include <functional>

namespace claimboard::engine {

namespace {

class Imitation
{
public:
    Imitation(const Candidates& candidates, const OfferOrder& order, Defects defects, const SearchBudget& budget)
        : m_candidates(candidates)
        , m_plan(candidates.plan())
        , m_offers(candidates.devices().offers)
        , m_defects(defects)
        , m_budget(budget)
        , m_counters(candidates, defects)
        , m_constraints(candidates, defects)
        , m_groups(candidates.devices().groupsInUse)
        , m_claimsOn(m_offers.size())
        , m_picksOfClaim(m_plan.claims.size())
    {
        for (int choice = 0; choice < std::ssize(m_plan.choices); ++choice) {
            const std::vector<int> stops =
                askOf(choice).wantsAll ? membersOfAll(candidates, choice) : candidates.stopsOf(choice);
            std::ranges::copy_if(order, std::back_inserter(m_stops.emplace_back()),
                                 [&](int offer) { return std::ranges::binary_search(stops, offer); });
        }
        for (const Offer& offer : m_offers)
            m_capacityLeft.push_back(offer.capacityLeft);
    }

    Imitated run() &&
    {
        m_result.kind = isAnyClaimTooLarge() ? End::Failed : solveFrom(0);
        if (m_result.kind != End::Solved)
            m_result.picks.clear();
        return std::move(m_result);
    }

private:
    using End = SearchResult::Kind;

    /// The device of a choice that is to be found next.
    struct Slot {
        int request = 0;
        int choice = 0;
        int ordinal = 0;
    };

    bool has(Defect defect) const { return m_defects.testFlag(defect); }
    const api::Alternative& askOf(int choice) const { return *m_plan.choices[choice].ask; }
    std::int64_t countOf(int choice) const
    {
        return askOf(choice).wantsAll ? std::ssize(m_stops[choice]) : askOf(choice).count;
    }
    std::int64_t claimLimit() const { return has(Defect::SixteenDevicesAtMost) ? 16 : api::maxDevicesPerClaim; }
    bool occupies(int choice) const { return m_candidates.rules().adminPicksAreInUse || !askOf(choice).hasAdminAccess; }

    bool isAnyClaimTooLarge() const
    {
        std::vector<std::int64_t> sizes(m_plan.claims.size());
        for (const PlannedRequest& request : m_plan.requests) {
            std::int64_t fewest = countOf(request.firstChoice);
            for (int choice = request.firstChoice; choice < request.endChoice; ++choice)
                fewest = std::min(fewest, countOf(choice));
            sizes[request.claim] += fewest;
        }
        return std::ranges::any_of(sizes, [this](std::int64_t size) { return size > claimLimit(); });
    }

    End fail(const SearchError& error)
    {
        m_result.error = error;
        return End::Failed;
    }

    End solveFrom(int request)
    {
        if (request == std::ssize(m_plan.requests))
            return End::Solved;
        for (int choice = m_plan.requests[request].firstChoice; choice < m_plan.requests[request].endChoice; ++choice) {
            if (const End end = fill({request, choice, 0}, 0); end != End::Impossible || m_hasGivenUp)
                return end;
        }
        return End::Impossible;
    }

    End fill(const Slot& slot, std::size_t firstStop)
    {
        const std::int64_t count = countOf(slot.choice);
        if (count == 0 && !m_candidates.rules().allMayMatchNothing)
            return End::Impossible;
        if (slot.ordinal >= count)
            return solveFrom(slot.request + 1);
        if (count - slot.ordinal > claimLimit() - m_picksOfClaim[m_plan.choices[slot.choice].claim])
            return End::Impossible;
        return askOf(slot.choice).wantsAll ? fillWithMember(slot) : fillWithAny(slot, firstStop);
    }

    End fillWithMember(const Slot& slot)
    {
        const int offer = m_stops[slot.choice][slot.ordinal];
        End end = isInUse(slot.choice, offer) ? End::Impossible : tryToPick(slot, offer);
        if (end == End::Solved) {
            const int choice =
                has(Defect::AllInLaterAlternative) ? m_plan.requests[slot.request].firstChoice : slot.choice;
            end = fill({slot.request, choice, slot.ordinal + 1}, 0);
            if (end == End::Impossible)
                dropLastPick(!has(Defect::AllIsNotGivenBack));
        }
        m_hasGivenUp |= end == End::Impossible && has(Defect::AllIsNotGivenBack) &&
                        m_candidates.rules().release.minorVersion() <= 32;
        return end;
    }

    End fillWithAny(const Slot& slot, std::size_t firstStop)
    {
        // Before 1.36 a scheduler tries every order of a request's devices, which only a defect makes count.
        const bool startsOver = !m_candidates.rules().sortsPools && m_defects != Defects();
        const std::vector<int>& stops = m_stops[slot.choice];
        for (std::size_t stop = startsOver ? 0 : firstStop; stop < stops.size() && !m_hasGivenUp; ++stop) {
            const int offer = stops[stop];
            const Candidate& candidate = m_candidates.at(slot.choice, offer);
            if (candidate.trap != Candidate::Trap::Always && isInUse(slot.choice, offer))
                continue;
            if (candidate.trap != Candidate::Trap::Never)
                return fail({candidate.failure ? SearchError::Kind::SelectorFails : SearchError::Kind::PoolIsInvalid,
                             slot.choice, offer, m_offers[offer].view});

            End end = tryToPick(slot, offer);
            if (end == End::Solved) {
                end = fill({slot.request, slot.choice, slot.ordinal + 1},
                           m_candidates.mayRepeat(slot.choice, offer) ? stop : stop + 1);
                if (end == End::Impossible)
                    dropLastPick(true);
            }
            if (end != End::Impossible)
                return end;
        }
        return End::Impossible;
    }

    bool isInUse(int choice, int offer) const
    {
        const std::vector<int>& claims = m_claimsOn[offer];
        if (askOf(choice).hasAdminAccess)
            return occupies(choice) && std::ranges::count(claims, m_plan.choices[choice].claim) > 0;
        return !claims.empty() || m_offers[offer].isHeld;
    }

    /// Solved if the device is picked, and Impossible if it is passed over.
    End tryToPick(const Slot& slot, int offer)
    {
        if (++m_steps > m_budget.steps || m_budget.stop.stop_requested())
            return End::OutOfBudget;
        const Pick pick{slot.choice, offer};
        const Choice& choice = m_plan.choices[slot.choice];
        const Candidate& candidate = m_candidates.at(slot.choice, offer);
        const bool wantsAll = choice.ask->wantsAll;
        const bool testsOtherDevice = has(Defect::CapacityOfWrongDevice);

        if (!(wantsAll && testsOtherDevice) &&
            (candidate.isTooSmall || !fitsInto(candidate.share, m_capacityLeft[offer])))
            return End::Impossible;
        if (wantsAll && has(Defect::AllOfPartitionsCrashes) && !m_offers[offer].counterUses.empty())
            return End::Failed;
        if (m_offers[offer].isUnsupported ||
            !(m_offers[offer].hasShares || m_groups.admits(m_offers[offer].groupUses)) || !m_counters.charge(offer))
            return End::Impossible;

        const bool isTainted = candidate.isUntolerated &&
                               (!has(Defect::RuleChangesIgnored) || isBlockedByOwnTaint(choice, m_offers[offer]));
        if (isTainted || !m_constraints.add(pick)) {
            m_counters.release(offer, has(Defect::CountersStayCharged));
            return wantsAll && !isTainted ? fail({SearchError::Kind::AllBreaksConstraint, slot.choice, offer})
                                          : End::Impossible;
        }
        if (!occupies(slot.choice))
            m_counters.release(offer, false);
        else if (!m_offers[offer].isShareable)
            m_claimsOn[offer].push_back(choice.claim);

        // A device that fails here stays taken, and keeps its counters and its place in the constraints.
        if (const End end = testsOtherDevice ? testEntryAtOrdinal(slot, offer) : End::Solved; end != End::Solved)
            return end;
        std::ranges::transform(m_capacityLeft[offer], candidate.share, m_capacityLeft[offer].begin(), std::minus());
        ++m_picksOfClaim[choice.claim];
        m_groups.add(m_offers[offer].groupUses);
        m_result.picks.push_back(pick);
        return End::Solved;
    }

    /// For a request's Nth device, 1.34 tests the capacity of the Nth entry of that device's slice.
    End testEntryAtOrdinal(const Slot& slot, int offer) const
    {
        const std::vector<api::Device>& devices = m_offers[offer].slice->devices;
        if (slot.ordinal >= std::ssize(devices))
            return End::Failed;
        const api::Device& entry = devices[slot.ordinal];
        const api::ResourceList& asked = askOf(slot.choice).capacity;
        bool suffices = hasCapacityFor(entry, asked);
        const auto isOfEntry = [&](const Offer& one) {
            return one.slice == m_offers[offer].slice && one.device == &entry;
        };
        const auto shared = entry.isShareable ? std::ranges::find_if(m_offers, isOfEntry) : m_offers.end();
        if (suffices && shared != m_offers.end()) {
            const std::optional<std::vector<Quantity>> share = shareOf(entry, asked);
            suffices = share && fitsInto(*share, m_capacityLeft[shared - m_offers.begin()]);
        }
        return suffices ? End::Solved : End::Impossible;
    }

    void dropLastPick(bool givesDeviceBack)
    {
        const Pick pick = m_result.picks.back();
        m_result.picks.pop_back();
        --m_picksOfClaim[m_plan.choices[pick.choice].claim];
        if (!givesDeviceBack)
            return;

        const bool isShare = m_offers[pick.offer].isShareable;
        std::vector<Quantity>& left = m_capacityLeft[pick.offer];
        std::ranges::transform(left, m_candidates.at(pick.choice, pick.offer).share, left.begin(), std::plus());
        m_constraints.remove(pick);
        m_groups.remove(m_offers[pick.offer].groupUses);
        if (!occupies(pick.choice))
            return;
        m_counters.release(pick.offer, isShare && has(Defect::CountersStayCharged));
        if (!isShare)
            std::erase(m_claimsOn[pick.offer], m_plan.choices[pick.choice].claim);
    }

    const Candidates& m_candidates;
    const Plan& m_plan;
    const std::vector<Offer>& m_offers;
    Defects m_defects;
    const SearchBudget& m_budget;
    ImitatedCounters m_counters;
    ImitatedConstraints m_constraints;
    CompatibilityTally m_groups;
    std::vector<std::vector<int>> m_stops;    ///< By choice.
    std::vector<std::vector<int>> m_claimsOn; ///< By offer, those that have it whole.
    std::vector<std::vector<Quantity>> m_capacityLeft;
    std::vector<int> m_picksOfClaim;
    std::int64_t m_steps = 0;
    bool m_hasGivenUp = false;
    Imitated m_result;
};

} // namespace

Imitated imitateSearch(const Candidates& candidates, const OfferOrder& order, Defects defects,
                       const SearchBudget& budget)
{
    return Imitation(candidates, order, defects, budget).run();
}

bool isBlockedByOwnTaint(const Choice& choice, const Offer& offer)
{
    return std::ranges::any_of(offer.device->extras->taints, [&](const api::Taint& taint) {
        return api::isBlockedBy(taint, choice.ask->tolerations);
    });
}

} // namespace claimboard::engine
