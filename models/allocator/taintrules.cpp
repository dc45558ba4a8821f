#include "allocator/taintrules.h"

namespace claimboard::allocation {

TaintRuleMatcher::TaintRuleMatcher(const dra::DeviceTaintRule& rule, const dra::Snapshot& snapshot,
                                   SelectorCache& selectors)
    : m_rule(&rule)
    , m_matchesNothing(!rule.selector)
{
    if (m_matchesNothing)
        return;
    std::vector<std::string> expressions = rule.selector->expressions;
    if (!rule.selector->className.isEmpty()) {
        const auto* deviceClass = snapshot.find<dra::DeviceClass>({}, rule.selector->className);
        m_matchesNothing = !deviceClass;
        if (deviceClass)
            expressions.insert(expressions.begin(), deviceClass->selectors.begin(), deviceClass->selectors.end());
    }
    m_selectors = selectors.get(expressions);
}

bool TaintRuleMatcher::mayMatchIn(const dra::PoolId& pool) const
{
    if (m_matchesNothing)
        return false;
    const dra::DeviceTaintRule::Selector& selector = *m_rule->selector;
    return (selector.driver.isEmpty() || selector.driver == pool.driver) &&
           (selector.pool.isEmpty() || selector.pool == pool.name);
}

bool TaintRuleMatcher::matches(const dra::PoolId& pool, const dra::Device& device) const
{
    return mayMatchIn(pool) && (m_rule->selector->device.isEmpty() || m_rule->selector->device == device.name) &&
           matchesAll(m_selectors, pool.driver, device);
}

TaintRules::TaintRules(const dra::Snapshot& snapshot, SelectorCache& selectors)
    : m_areTaintsOn(snapshot.release().mayHave(dra::Feature::DeviceTaints))
{
    if (!m_areTaintsOn || !snapshot.release().mayHave(dra::Feature::DeviceTaintRules))
        return;
    for (const dra::DeviceTaintRule* rule : snapshot.all<dra::DeviceTaintRule>())
        m_matchers.emplace_back(*rule, snapshot, selectors);
}

std::vector<dra::Taint> TaintRules::taintsOf(const dra::PoolId& pool, const dra::Device& device) const
{
    if (!m_areTaintsOn)
        return {};
    std::vector<dra::Taint> taints = device.extras().taints;
    for (const TaintRuleMatcher& matcher : m_matchers) {
        if (matcher.matches(pool, device))
            taints.push_back(matcher.rule().taint);
    }
    return taints;
}

} // namespace claimboard::allocation
