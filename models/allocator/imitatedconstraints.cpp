#include "allocator/imitatedconstraints.h"

#include <algorithm>

namespace claimboard::engine {

ImitatedConstraints::ImitatedConstraints(const Candidates& candidates, Defects defects)
    : m_candidates(candidates)
    , m_defects(defects)
    , m_remembered(candidates.plan().constraints.size())
    , m_pickCounts(candidates.plan().constraints.size())
{
}

bool ImitatedConstraints::add(Pick pick)
{
    const std::vector<int>& constraints = m_candidates.plan().choices[pick.choice].constraints;
    const auto broken = std::ranges::find_if(constraints, [&](int constraint) { return !allows(constraint, pick); });
    // Those before the broken one have taken the device and dropped it again.
    for (const int constraint : std::span(constraints.begin(), broken)) {
        forgetRequestOf(constraint, pick);
        if (broken == constraints.end()) {
            m_remembered[constraint].push_back(pick);
            ++m_pickCounts[constraint];
        }
    }
    return broken == constraints.end();
}

void ImitatedConstraints::remove(Pick pick)
{
    for (const int constraint : m_candidates.plan().choices[pick.choice].constraints) {
        --m_pickCounts[constraint];
        std::vector<Pick>& remembered = m_remembered[constraint];
        if (!forgetRequestOf(constraint, pick))
            remembered.erase(std::ranges::find(remembered, pick));
    }
}

bool ImitatedConstraints::forgetRequestOf(int constraint, Pick pick)
{
    const Plan& plan = m_candidates.plan();
    if (plan.constraints[constraint].isMatch() || !m_defects.testFlag(Defect::DistinctLetsEqualsThrough))
        return false;
    std::erase_if(m_remembered[constraint],
                  [&](Pick other) { return plan.choices[other.choice].request == plan.choices[pick.choice].request; });
    return true;
}

bool ImitatedConstraints::allows(int constraint, Pick pick) const
{
    const int offer = pick.offer;
    const PlannedConstraint& planned = m_candidates.plan().constraints[constraint];
    const std::span<const int> values = m_candidates.valuesOf(constraint, pick);
    const auto isUnreadable = [&](int device) {
        return m_defects.testFlag(Defect::ListsFailConstraints) &&
               hasListFor(planned, m_candidates.devices().offers[device]);
    };
    if (values.empty() || (m_pickCounts[constraint] > 0 && isUnreadable(offer)))
        return false;

    const std::vector<Pick>& others = m_remembered[constraint];
    // 1.34 compares the addresses of the values, so only the same device is a repeat.
    if (!planned.isMatch() && m_defects.testFlag(Defect::DistinctLetsEqualsThrough) &&
        m_candidates.rules().release.minorVersion() == 34)
        return std::ranges::count(others, offer, &Pick::offer) == 0;

    const auto holdersOf = [&](int value) {
        return std::ranges::count_if(others, [&](Pick other) {
            return !isUnreadable(other.offer) &&
                   std::ranges::count(m_candidates.valuesOf(constraint, other), value) > 0;
        });
    };
    if (planned.isMatch())
        return std::ranges::any_of(values, [&](int value) { return holdersOf(value) == std::ssize(others); });
    return std::ranges::all_of(values, [&](int value) { return holdersOf(value) == 0; });
}

bool hasListFor(const PlannedConstraint& constraint, const Offer& offer)
{
    const cel::Attribute* attribute = offer.device->attribute(constraint.rule->attribute);
    return attribute && attribute->list;
}

} // namespace claimboard::engine
