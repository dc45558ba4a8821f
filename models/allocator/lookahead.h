#pragma once

#include "allocator/assignment.h"
#include "allocator/countergroups.h"

#include <optional>
#include <vector>

namespace claimboard::engine {

/// A point in the search: within `request`, `choice` still needs `missing` devices from `firstOffer` on.
struct SearchPoint {
    int request = 0;
    int choice = 0;
    int missing = 0;
    int firstOffer = 0;
};

/// Proves, by counting and matching, that a branch of the search holds neither a solution nor an error.
///
/// It looks no further than the first request that might raise an error, since the scheduler would get that far.
class Lookahead
{
public:
    /// `members` has, for each choice that wants all devices, the devices that this means.
    Lookahead(const Candidates& candidates, const Assignment& assignment, const std::vector<std::vector<int>>& members,
              std::int64_t& steps);

    bool isHopeless(const SearchPoint& point);

private:
    /// What a request needs at the least, whichever of its alternatives is taken.
    struct Demand {
        int claim = 0;
        int count = 0;
        bool hasAdminAccess = false;
        std::vector<int> offers;
        std::vector<int> choices;
        std::vector<int> constraints;
    };
    using Demands = std::vector<Demand>;

    bool mayRaiseError(int choice) const;
    std::optional<Demand> demandOf(int choice, int count, int firstOffer);
    std::optional<Demand> demandOf(const PlannedRequest& request);
    /// How many of the demand's picks can go to one device.
    int mostPicksOf(int offer, const Demand& demand) const;
    bool hasEnoughOffers(const Demand& demand) const;
    bool passesClaimLimit(const Demands& demands) const;
    bool lacksDevices(const Demands& demands);
    bool lacksDevices(const Demands& demands, const std::vector<CounterGroup>& groups);
    int sharesLeft(int offer, const Demands& demands) const;
    bool lacksDistinctValues(int constraint, const Demands& covered);
    bool lacksCommonValue(int constraint, const Demands& covered);

    const Candidates& m_candidates;
    const Assignment& m_assignment;
    const std::vector<std::vector<int>>& m_members;
    std::int64_t& m_steps;
};

} // namespace claimboard::engine
