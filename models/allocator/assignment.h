#pragma once

#include "allocator/candidates.h"

#include <limits>
#include <vector>

namespace claimboard::engine {

/// The rules that a search obeys. An explanation switches some off, to find the one that is in the way.
struct Strictness {
    bool errors = true;
    bool taints = true;
    bool holds = true;
    bool counters = true;
    bool capacity = true;
    int constraints = std::numeric_limits<int>::max(); ///< How many, from the first.
};

/// The devices picked so far in a search, and what they leave for the next.
class Assignment
{
public:
    enum class Obstacle { None, InUse, Unsupported, Capacity, Counters, Taint, Derivation, Constraint };

    Assignment(const Candidates& candidates, const Strictness& strictness);

    const Strictness& strictness() const { return m_strictness; }
    const std::vector<Pick>& picks() const { return m_picks; }
    int picksOfClaim(int claim) const { return m_picksOfClaim[claim]; }
    bool isPicked(int offer) const { return !m_claimsOn[offer].empty(); }
    const Quantity& counterLeft(int counter) const { return m_countersLeft[counter]; }
    const std::vector<Quantity>& capacityLeft(int offer) const { return m_capacityLeft[offer]; }
    /// Whether a device has been picked under the constraint.
    bool isBound(int constraint) const { return m_constraints[constraint].picks > 0; }

    bool isInUse(int choice, int offer) const;
    /// Whether the scheduler, on coming to this device, would stop with an error.
    bool springsTrap(int choice, int offer) const;
    /// The first rule, in the scheduler's order, that forbids picking a selected device.
    Obstacle obstacleTo(int choice, int offer) const;

    void push(Pick pick);
    void pop();

private:
    struct ConstraintState {
        int picks = 0;
        std::vector<int> picksWithValue;
    };

    bool occupiesDevice(int choice) const;
    bool needsCounters(int offer) const;
    Obstacle constraintObstacleTo(Pick pick) const;
    bool satisfies(int constraint, Pick pick) const;
    void account(Pick pick, int direction);

    const Candidates& m_candidates;
    Strictness m_strictness;
    std::vector<Pick> m_picks;
    std::vector<int> m_picksOfClaim;
    std::vector<std::vector<int>> m_claimsOn;
    std::vector<Quantity> m_countersLeft;
    CompatibilityTally m_groups;
    std::vector<std::vector<Quantity>> m_capacityLeft;
    std::vector<ConstraintState> m_constraints;
};

} // namespace claimboard::engine
