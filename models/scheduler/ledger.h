#pragma once

#include "simulation/report.h"

#include <deque>
#include <unordered_map>

namespace claimboard::engine {

/// What the replicas placed so far have taken, laid over a snapshot. Far cheaper than a new snapshot for each.
class Ledger
{
public:
    bool isEmpty() const { return m_used.empty(); }
    /// The pool with the replicas' holds too, which have no claim.
    const api::Pool& current(const api::Pool& pool) const;
    const api::ResourceList& usedOn(const api::NodeEntry& node) const;

    void record(const api::Snapshot& snapshot, const api::NodeEntry& node, const Placement& placement,
                const api::ResourceList& demand);

private:
    std::unordered_map<const api::Pool*, api::Pool> m_pools;
    std::unordered_map<Atom, api::ResourceList> m_used;
    std::deque<api::DeviceResult> m_results;
};

} // namespace claimboard::engine
