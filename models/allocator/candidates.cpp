#include "allocator/candidates.h"

#include "allocator/capacityshare.h"

#include <algorithm>
#include <functional>

namespace claimboard::engine {

namespace {

/// Runs the selectors up to the first that does not match, noting it if it fails.
bool passes(const SelectorChain& chain, const Offer& offer, Candidate& candidate)
{
    for (const auto& selector : chain) {
        const cel::Outcome& outcome = selector->evaluate(offer.slice->driver, *offer.device);
        if (outcome.kind == cel::Outcome::Kind::Error) {
            candidate.failedSelector = selector.get();
            candidate.failure = &outcome;
        }
        if (outcome.kind != cel::Outcome::Kind::Match)
            return false;
    }
    return true;
}

Candidate::Trap trapOf(const Candidate& candidate, const PoolView& pool, const ReleaseRules& rules)
{
    using InvalidPool = ReleaseRules::InvalidPool;
    if (pool.suppliesDevices)
        return candidate.failure ? Candidate::Trap::UnlessInUse : Candidate::Trap::Never;
    if (pool.condition != PoolCondition::Invalid || rules.invalidPool == InvalidPool::IsSkipped)
        return Candidate::Trap::Never;
    if (rules.invalidPool == InvalidPool::FailsWhenReached)
        return Candidate::Trap::Always;
    const bool isLookedAt = candidate.failure || candidate.selection == Candidate::Selection::Selected;
    return isLookedAt ? Candidate::Trap::UnlessInUse : Candidate::Trap::Never;
}

} // namespace

Candidates::Candidates(const Plan& plan, const NodeDevices& devices, const ReleaseRules& rules)
    : m_plan(plan)
    , m_devices(devices)
    , m_rules(rules)
    , m_stops(plan.choices.size())
    , m_hasTrap(plan.choices.size())
    , m_mayFailToDerive(plan.choices.size())
{
    m_candidates.reserve(plan.choices.size() * devices.offers.size());
    for (std::size_t choice = 0; choice < plan.choices.size(); ++choice) {
        m_stops[choice].reserve(devices.offers.size());
        for (int index = 0; index < offerCount(); ++index) {
            const Offer& offer = devices.offers[index];
            const Candidate& candidate = m_candidates.emplace_back(judge(plan.choices[choice], offer));
            const bool isTrap = candidate.trap != Candidate::Trap::Never;
            if (isTrap ||
                (candidate.selection == Candidate::Selection::Selected && devices.pools[offer.view].suppliesDevices))
                m_stops[choice].push_back(index);
            if (isTrap)
                m_hasTrap[choice] = true;
        }
    }
    for (int constraint = 0; constraint < std::ssize(plan.constraints); ++constraint)
        m_values.push_back(numberValues(constraint));
}

Candidate Candidates::judge(const Choice& choice, const Offer& offer) const
{
    Candidate candidate;
    // Selectors run before a device's own reach is looked at, so even a device for another node can fail them.
    if (passes(choice.classSelectors, offer, candidate)) {
        const bool isSelected = passes(choice.ownSelectors, offer, candidate);
        if (offer.reachesNode)
            candidate.selection = isSelected ? Candidate::Selection::Selected : Candidate::Selection::Missed;
    }
    candidate.trap = trapOf(candidate, m_devices.pools[offer.view], m_rules);
    if (candidate.trap == Candidate::Trap::Always) {
        candidate.failedSelector = nullptr;
        candidate.failure = nullptr;
    }
    if (candidate.selection != Candidate::Selection::Selected)
        return candidate;

    const api::Alternative& ask = *choice.ask;
    candidate.isUntolerated = std::ranges::any_of(
        offer.taints, [&](const api::Taint& taint) { return api::isBlockedBy(taint, ask.tolerations); });
    candidate.isTooSmall = !hasCapacityFor(*offer.device, ask.capacity);
    if (offer.isShareable && !candidate.isTooSmall) {
        std::optional<std::vector<Quantity>> share = shareOf(*offer.device, ask.capacity, m_rules.roundsToThousandths);
        candidate.isTooSmall = !share;
        candidate.share = std::move(share).value_or(std::vector<Quantity>());
    }
    return candidate;
}

Candidates::ValueTable Candidates::numberValues(int constraint)
{
    ValueTable table{.rowOfChoice = std::vector<int>(m_plan.choices.size())};
    std::vector<cel::Scalar> known;
    const auto addEntry = [&](std::span<const cel::Scalar> values) {
        table.starts.push_back(static_cast<int>(table.values.size()));
        for (const cel::Scalar& value : values) {
            const auto number = static_cast<int>(std::ranges::find(known, value) - known.begin());
            if (number == std::ssize(known))
                known.push_back(value);
            if (std::find(table.values.begin() + table.starts.back(), table.values.end(), number) == table.values.end())
                table.values.push_back(number);
        }
    };
    for (const Offer& offer : m_devices.offers) {
        const cel::Attribute* attribute = offer.device->attribute(m_plan.constraints[constraint].rule->attribute);
        addEntry(attribute ? attribute->values() : std::span<const cel::Scalar>());
    }

    int rows = 1;
    for (int choice = 0; choice < std::ssize(m_plan.choices); ++choice) {
        if (!m_plan.choices[choice].derivations.contains(constraint))
            continue;
        table.rowOfChoice[choice] = rows++;
        for (int offer = 0; offer < offerCount(); ++offer) {
            const cel::Outcome* derived = derivedFor(constraint, {choice, offer});
            addEntry(derived ? std::span(derived->values) : std::span<const cel::Scalar>());
            if (derived && derived->kind == cel::Outcome::Kind::Error)
                m_mayFailToDerive[choice] = true;
        }
    }
    table.starts.push_back(static_cast<int>(table.values.size()));
    table.count = static_cast<int>(known.size());
    return table;
}

const cel::Outcome* Candidates::derivedFor(int constraint, Pick pick) const
{
    const auto& derivations = m_plan.choices[pick.choice].derivations;
    const auto derivation = derivations.find(constraint);
    if (derivation == derivations.end() || at(pick.choice, pick.offer).selection != Candidate::Selection::Selected)
        return nullptr;
    const Offer& offer = m_devices.offers[pick.offer];
    return &derivation->second->evaluate(offer.slice->driver, *offer.device);
}

const cel::Outcome* Candidates::derivationFailure(int constraint, Pick pick) const
{
    const cel::Outcome* derived = mayFailToDerive(pick.choice) ? derivedFor(constraint, pick) : nullptr;
    return derived && derived->kind == cel::Outcome::Kind::Error ? derived : nullptr;
}

bool Candidates::countsAmongAll(int choice, int offer) const
{
    if (!m_rules.allIncludesUsedUpDevices)
        return hasCapacityLeft(choice, offer);
    const Candidate& candidate = at(choice, offer);
    const std::vector<cel::Capacity>& capacities = m_devices.offers[offer].device->capacities;
    for (std::size_t index = 0; index < candidate.share.size(); ++index) {
        if (candidate.share[index] > capacities[index].value)
            return false;
    }
    return !candidate.isTooSmall;
}

bool Candidates::hasCapacityLeft(int choice, int offer) const
{
    const Candidate& candidate = at(choice, offer);
    return !candidate.isTooSmall && fitsInto(candidate.share, m_devices.offers[offer].capacityLeft);
}

bool Candidates::mayRepeat(int choice, int offer) const
{
    return (m_rules.requestMayRepeatSharedDevice && m_devices.offers[offer].isShareable) ||
           (!m_rules.adminPicksAreInUse && m_plan.choices[choice].ask->hasAdminAccess);
}

int Candidates::timesAvailable(int choice, int offer) const
{
    if (!hasCapacityLeft(choice, offer))
        return 0;
    const api::Alternative& ask = *m_plan.choices[choice].ask;
    if (ask.wantsAll || !mayRepeat(choice, offer))
        return 1;

    const std::vector<Quantity>& share = at(choice, offer).share;
    std::vector<Quantity> left = m_devices.offers[offer].capacityLeft;
    int times = 0;
    for (; times < std::min<std::int64_t>(ask.count, api::maxDevicesPerClaim) && fitsInto(share, left); ++times)
        std::ranges::transform(left, share, left.begin(), std::minus());
    return times;
}

std::span<const int> Candidates::valuesOf(int constraint, Pick pick) const
{
    const ValueTable& table = m_values[constraint];
    const int entry = table.rowOfChoice[pick.choice] * offerCount() + pick.offer;
    return std::span(table.values).subspan(table.starts[entry], table.starts[entry + 1] - table.starts[entry]);
}

bool Candidates::readAlike(int constraint, int choice, int otherChoice) const
{
    return m_values[constraint].rowOfChoice[choice] == m_values[constraint].rowOfChoice[otherChoice];
}

bool fitsInto(const std::vector<Quantity>& share, const std::vector<Quantity>& left)
{
    for (std::size_t index = 0; index < share.size(); ++index) {
        if (share[index] > left[index])
            return false;
    }
    return true;
}

} // namespace claimboard::engine
