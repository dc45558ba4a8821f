#pragma once

#include "allocator/candidates.h"

#include <vector>

namespace claimboard::engine {

/// A node's counters during a search, as a scheduler with defects keeps them. It borrows the candidates.
class ImitatedCounters
{
public:
    ImitatedCounters(const Candidates& candidates, Defects defects);

    /// Charges them for a device, unless that overdraws one.
    bool charge(int offer);
    /// Undoes a charge(). With `staysCharged` the device is dropped and its counters are not given back.
    void release(int offer, bool staysCharged);

private:
    bool hasPaid(int offer) const;
    const std::vector<CounterUse>& usesOf(int offer);
    void add(const std::vector<CounterUse>& uses, int direction);

    const NodeDevices& m_devices;
    const ReleaseRules& m_rules;
    Defects m_defects;
    std::vector<Quantity> m_left;
    std::vector<int> m_overdrawnInScope;
    std::vector<int> m_timesCharged;                 ///< By offer.
    std::vector<std::pair<Atom, int>> m_firstScopes; ///< By the name of a pool, the first that was charged.
    std::vector<CounterUse> m_mixedUpUses;
};

} // namespace claimboard::engine
