#pragma once

#include "allocator/selectorcache.h"
#include "api/snapshot.h"

#include <vector>

namespace claimboard::allocation {

/// One DeviceTaintRule, ready to be matched against devices.
class TaintRuleMatcher
{
public:
    TaintRuleMatcher(const dra::DeviceTaintRule& rule, const dra::Snapshot& snapshot, SelectorCache& selectors);

    const dra::DeviceTaintRule& rule() const { return *m_rule; }
    bool mayMatchIn(const dra::PoolId& pool) const;
    bool matches(const dra::PoolId& pool, const dra::Device& device) const;

private:
    const dra::DeviceTaintRule* m_rule;
    SelectorChain m_selectors;
    bool m_matchesNothing = false;
};

/// The taints that the scheduler sees on a snapshot's devices. It borrows from the snapshot.
class TaintRules
{
public:
    TaintRules(const dra::Snapshot& snapshot, SelectorCache& selectors);

    const std::vector<TaintRuleMatcher>& matchers() const { return m_matchers; }
    /// The device's own, then those of rules.
    std::vector<dra::Taint> taintsOf(const dra::PoolId& pool, const dra::Device& device) const;

private:
    std::vector<TaintRuleMatcher> m_matchers;
    bool m_areTaintsOn;
};

} // namespace claimboard::allocation
