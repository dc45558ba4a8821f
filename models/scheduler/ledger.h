#pragma once

#include "simulation/report.h"

#include <deque>
#include <unordered_map>

namespace claimboard::allocation {

/// What the replicas placed so far have taken, laid over a snapshot. Far cheaper than a new snapshot for each.
class Ledger
{
public:
    bool isEmpty() const { return m_used.empty(); }
    /// The pool with the replicas' holds too, which have no claim.
    const dra::Pool& current(const dra::Pool& pool) const;
    const dra::Amounts& usedOn(const dra::NodeEntry& node) const;

    void record(const dra::Snapshot& snapshot, const dra::NodeEntry& node, const Placement& placement,
                const dra::Amounts& demand);

private:
    std::unordered_map<const dra::Pool*, dra::Pool> m_pools;
    std::unordered_map<Atom, dra::Amounts> m_used;
    std::deque<dra::DeviceResult> m_results;
};

} // namespace claimboard::allocation
