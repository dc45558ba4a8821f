#pragma once

#include "allocator/selectorcache.h"
#include "api/snapshot.h"

#include <vector>

namespace claimboard::engine {

/// One DeviceTaintRule, ready to be matched against devices.
class TaintRuleMatcher
{
public:
    /// What a rule without a selector matches.
    enum class NoSelector { MatchesNothing, MatchesAll };

    TaintRuleMatcher(const api::DeviceTaintRule& rule, const api::Snapshot& snapshot, SelectorCache& selectors,
                     NoSelector noSelector = NoSelector::MatchesNothing);

    const api::DeviceTaintRule& rule() const { return *m_rule; }
    bool mayMatchIn(const api::PoolId& pool) const;
    bool matches(const api::PoolId& pool, const api::Device& device) const;

private:
    const api::DeviceTaintRule* m_rule;
    SelectorChain m_selectors;
    bool m_matchesNothing = false;
};

/// The taints that the scheduler sees on a snapshot's devices. It borrows from the snapshot.
class TaintRules
{
public:
    TaintRules(const api::Snapshot& snapshot, SelectorCache& selectors);

    const std::vector<TaintRuleMatcher>& matchers() const { return m_matchers; }
    /// The device's own, then those of rules.
    std::vector<api::Taint> taintsOf(const api::PoolId& pool, const api::Device& device) const;

private:
    std::vector<TaintRuleMatcher> m_matchers;
    bool m_areTaintsOn;
};

} // namespace claimboard::engine
