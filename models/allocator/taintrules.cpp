#include "allocator/taintrules.h"

#include "allocator/defects.h"

#include <algorithm>

namespace claimboard::engine {

TaintRuleMatcher::TaintRuleMatcher(const api::DeviceTaintRule& rule, const api::Snapshot& snapshot,
                                   SelectorCache& selectors, NoSelector noSelector)
    : m_rule(&rule)
    , m_matchesNothing(!rule.selector && noSelector == NoSelector::MatchesNothing)
{
    if (!rule.selector)
        return;
    std::vector<std::string> expressions = rule.selector->expressions;
    if (!rule.selector->className.isEmpty()) {
        const auto* deviceClass = snapshot.find<api::DeviceClass>({}, rule.selector->className);
        m_matchesNothing = !deviceClass;
        if (deviceClass)
            expressions.insert(expressions.begin(), deviceClass->selectors.begin(), deviceClass->selectors.end());
    }
    m_selectors = selectors.get(expressions);
}

bool TaintRuleMatcher::mayMatchIn(const api::PoolId& pool) const
{
    if (m_matchesNothing || !m_rule->selector)
        return !m_matchesNothing;
    const api::DeviceTaintRule::Selector& selector = *m_rule->selector;
    return (selector.driver.isEmpty() || selector.driver == pool.driver) &&
           (selector.pool.isEmpty() || selector.pool == pool.name);
}

bool TaintRuleMatcher::matches(const api::PoolId& pool, const api::Device& device) const
{
    if (!m_rule->selector)
        return !m_matchesNothing;
    return mayMatchIn(pool) && (m_rule->selector->device.isEmpty() || m_rule->selector->device == device.name) &&
           matchesAll(m_selectors, pool.driver, device);
}

TaintRules::TaintRules(const api::Snapshot& snapshot, SelectorCache& selectors)
    : m_areTaintsOn(snapshot.release().mayHave(api::Feature::DeviceTaints))
{
    if (!m_areTaintsOn || !snapshot.release().mayHave(api::Feature::DeviceTaintRules))
        return;
    using enum TaintRuleMatcher::NoSelector;
    const bool taintsAll = possibleDefectsOf(snapshot.release()).testFlag(Defect::RuleWithoutSelectorTaintsAll);
    for (const api::DeviceTaintRule* rule : snapshot.all<api::DeviceTaintRule>()) {
        m_byPool.emplace_back((rule->selector ? rule->selector->pool : Atom()).identity(), m_matchers.size());
        if (!rule->unknownField.isEmpty())
            m_withUnknownField.push_back(m_matchers.size());
        m_matchers.emplace_back(*rule, snapshot, selectors, taintsAll ? MatchesAll : MatchesNothing);
    }
    std::ranges::sort(m_byPool);
}

std::vector<const TaintRuleMatcher*> TaintRules::matchersIn(const api::PoolId& pool) const
{
    std::vector<const TaintRuleMatcher*> found;
    const auto addThoseNaming = [&](Atom name) {
        for (auto entry = std::ranges::lower_bound(m_byPool, std::pair(name.identity(), std::size_t{0}));
             entry != m_byPool.end() && entry->first == name.identity(); ++entry) {
            if (m_matchers[entry->second].mayMatchIn(pool))
                found.push_back(&m_matchers[entry->second]);
        }
    };
    addThoseNaming({});
    const std::ptrdiff_t unnamed = std::ssize(found);
    if (!pool.name.isEmpty())
        addThoseNaming(pool.name);
    std::ranges::inplace_merge(found, found.begin() + unnamed);
    return found;
}

const api::DeviceTaintRule* TaintRules::findRuleWithUnknownField(const api::PoolId& pool) const
{
    // The unknown field may be what selects, where the rule has no selector that we know.
    const auto found = std::ranges::find_if(m_withUnknownField, [&](std::size_t index) {
        return !m_matchers[index].rule().selector || m_matchers[index].mayMatchIn(pool);
    });
    return found != m_withUnknownField.end() ? &m_matchers[*found].rule() : nullptr;
}

std::vector<api::Taint> TaintRules::taintsOf(const api::PoolId& pool, const api::Device& device) const
{
    if (!m_areTaintsOn)
        return {};
    std::vector<api::Taint> taints = device.extras->taints;
    if (m_matchers.empty())
        return taints;
    for (const TaintRuleMatcher* matcher : matchersIn(pool)) {
        if (matcher->matches(pool, device))
            taints.push_back(matcher->rule().taint);
    }
    return taints;
}

} // namespace claimboard::engine
