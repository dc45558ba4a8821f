#include "allocator/imitatedcounters.h"

#include <algorithm>

namespace claimboard::engine {

ImitatedCounters::ImitatedCounters(const Candidates& candidates, Defects defects)
    : m_devices(candidates.devices())
    , m_rules(candidates.rules())
    , m_defects(defects)
    , m_overdrawnInScope(m_devices.counters.size())
    , m_timesCharged(m_devices.offers.size())
{
    for (const Counter& counter : m_devices.counters) {
        m_left.push_back(counter.left);
        m_overdrawnInScope[counter.scope] += counter.left.sign() < 0 ? 1 : 0;
    }
    for (const Offer& offer : m_devices.offers) {
        if (defects.testFlag(Defect::SharesMiscountCounters) && offer.hasShares && !offer.isHeld)
            add(offer.counterUses, 1);
    }
}

bool ImitatedCounters::charge(int offer)
{
    if (!hasPaid(offer)) {
        const std::vector<CounterUse>& uses = usesOf(offer);
        add(uses, -1);
        const auto isOverdrawn = [this](const CounterUse& use) {
            return m_rules.overdraftBlocksAllConsumers ? m_overdrawnInScope[m_devices.counters[use.counter].scope] > 0
                                                       : m_left[use.counter].sign() < 0;
        };
        if (std::ranges::any_of(uses, isOverdrawn)) {
            add(uses, 1);
            return false;
        }
    }
    ++m_timesCharged[offer];
    return true;
}

void ImitatedCounters::release(int offer, bool staysCharged)
{
    --m_timesCharged[offer];
    if (!hasPaid(offer) && !staysCharged)
        add(usesOf(offer), 1);
}

bool ImitatedCounters::hasPaid(int offer) const
{
    const bool chargesEveryShare =
        m_defects.testFlag(Defect::SharesMiscountCounters) && m_rules.release.minorVersion() == 34;
    return m_devices.offers[offer].isShareable && !chargesEveryShare &&
           (m_devices.offers[offer].hasShares || m_timesCharged[offer] > 0);
}

const std::vector<CounterUse>& ImitatedCounters::usesOf(int offer)
{
    const std::vector<CounterUse>& uses = m_devices.offers[offer].counterUses;
    if (uses.empty() || !m_defects.testFlag(Defect::PoolsOfOneNameMixedUp))
        return uses;

    const Atom pool = m_devices.pools[m_devices.offers[offer].view].pool->id.name;
    auto first = std::ranges::find(m_firstScopes, pool, &std::pair<Atom, int>::first);
    if (first == m_firstScopes.end())
        first = m_firstScopes.emplace(first, pool, m_devices.counters[uses.front().counter].scope);
    m_mixedUpUses.clear();
    for (const CounterUse& use : uses) {
        const Counter& own = m_devices.counters[use.counter];
        const auto namesake = std::ranges::find_if(m_devices.counters, [&](const Counter& counter) {
            return counter.scope == first->second && counter.set == own.set && counter.name == own.name;
        });
        if (namesake != m_devices.counters.end())
            m_mixedUpUses.push_back({static_cast<int>(namesake - m_devices.counters.begin()), use.amount});
    }
    return m_mixedUpUses;
}

void ImitatedCounters::add(const std::vector<CounterUse>& uses, int direction)
{
    for (const CounterUse& use : uses) {
        Quantity& left = m_left[use.counter];
        int& overdrawn = m_overdrawnInScope[m_devices.counters[use.counter].scope];
        overdrawn -= left.sign() < 0 ? 1 : 0;
        left += direction > 0 ? use.amount : -use.amount;
        overdrawn += left.sign() < 0 ? 1 : 0;
    }
}

} // namespace claimboard::engine
