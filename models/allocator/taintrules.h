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
    /// Those that may match a device of the pool, in the same order. Rules for other pools cost nothing.
    std::vector<const TaintRuleMatcher*> matchersIn(const api::PoolId& pool) const;
    /// One that may bear on the pool in a way that the engine does not know, or null.
    const api::DeviceTaintRule* findRuleWithUnknownField(const api::PoolId& pool) const;
    /// The device's own, then those of rules.
    std::vector<api::Taint> taintsOf(const api::PoolId& pool, const api::Device& device) const;

private:
    std::vector<TaintRuleMatcher> m_matchers;
    /// The identity of the pool that each names, or of none, and its position. Sorted.
    std::vector<std::pair<std::size_t, std::size_t>> m_byPool;
    std::vector<std::size_t> m_withUnknownField;
    bool m_areTaintsOn;
};

} // namespace claimboard::engine
