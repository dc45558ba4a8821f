#pragma once

#include "allocator/assignment.h"

#include <vector>

namespace claimboard::engine {

/// A plan's constraints during a search, as a scheduler with defects keeps them. It borrows the candidates.
class ImitatedConstraints
{
public:
    ImitatedConstraints(const Candidates& candidates, Defects defects);

    /// Adds a pick, unless a constraint forbids it.
    bool add(Pick pick);
    void remove(Pick pick);

private:
    bool allows(int constraint, Pick pick) const;
    /// Drops what a constraint knows of the pick's request, where it remembers one device for each.
    bool forgetRequestOf(int constraint, Pick pick);

    const Candidates& m_candidates;
    Defects m_defects;
    std::vector<std::vector<Pick>> m_remembered; ///< By constraint.
    std::vector<int> m_pickCounts;
};

/// Whether the device has a list for the constraint's attribute.
bool hasListFor(const PlannedConstraint& constraint, const Offer& offer);

} // namespace claimboard::engine
