#include "scheduler/devicefilter.h"

#include "api/resource/digest.h"
#include "scheduler/devicejudgement.h"
#include "scheduler/extendedresources.h"
#include "scheduler/nodecharges.h"
#include "scheduler/poddefects.h"
#include "scheduler/unknownrules.h"

#include <algorithm>

namespace claimboard::engine {

DeviceFilter::Layout::Layout(NodeDevices laidOut, const Plan& plan, const ReleaseRules& rules)
    : devices(std::move(laidOut))
    , candidates(plan, devices, rules)
{
}

DeviceFilter::DeviceFilter(const PodInfo& podInfo, const ClusterState& state, SearchBudget budget)
    : m_podInfo(podInfo)
    , m_state(state)
    , m_budget(std::move(budget))
    , m_rules(podInfo.snapshot->release())
    , m_selectors(podInfo.snapshot->release())
    , m_taints(*podInfo.snapshot, m_selectors)
{
    for (const PodClaim& ask : m_podInfo.claims) {
        for (const api::Constraint& constraint : ask.spec->constraints)
            m_attributesAsked.push_back(constraint.attribute);
        for (const api::Request& request : ask.spec->requests)
            m_asksForCapacity |= std::ranges::any_of(request.alternatives,
                                                     [](const api::Alternative& one) { return !one.capacity.empty(); });
    }
}

void DeviceFilter::inspect(const api::NodeEntry& node, const std::function<void(const Candidates&)>& look)
{
    if (!m_podInfo.blockers.empty() || !m_podInfo.needsDevices())
        return;
    const NodeDevices devices(currentPoolsOn(node), node.node.get(), m_rules, m_taints);
    look(Candidates(*planFor(*node.node), devices, m_rules));
}

const std::shared_ptr<const Plan>& DeviceFilter::planFor(const api::Node& node)
{
    std::vector<bool> key;
    std::vector<BackedResource> throughDra;
    for (const BackedResource& resource : m_podInfo.backedResources) {
        key.push_back(leavesToDra(node, resource, m_rules));
        if (key.back())
            throughDra.push_back(resource);
    }
    std::shared_ptr<const Plan>& plan = m_plans[key];
    if (plan)
        return plan;
    if (throughDra.empty() && !m_podInfo.claims.empty() && m_rules.defects.testFlag(Defect::DevicePluginOverlooked))
        throughDra = m_podInfo.backedResources;

    std::vector<PlannedClaim> claims;
    int position = 0;
    for (const PodClaim& ask : m_podInfo.claims) {
        if (!ask.allocation)
            claims.push_back({position, ask.name, ask.spec, containersUsing(ask, m_podInfo)});
        ++position;
    }
    if (!throughDra.empty())
        claims.push_back(
            {position, std::string(extendedClaimName),
             std::make_shared<const api::ClaimSpec>(extendedResourceClaim(m_podInfo.pod->spec, throughDra, m_rules))});
    plan = std::make_shared<const Plan>(std::move(claims), *m_podInfo.snapshot, m_selectors);
    return plan;
}

std::vector<const api::Pool*> DeviceFilter::currentPoolsOn(const api::NodeEntry& node) const
{
    std::vector<const api::Pool*> pools = poolsOn(*m_podInfo.snapshot, node);
    for (const api::Pool*& pool : pools)
        pool = &m_state.current(*pool);
    return pools;
}

std::shared_ptr<const DeviceOutcome> DeviceFilter::outcomeOn(const api::NodeEntry& node)
{
    const std::shared_ptr<const Plan>& plan = planFor(*node.node);
    const Likeness likeness = likenessOf(node, *plan);
    if (const auto known = m_outcomes.find(likeness.withHolds); known != m_outcomes.end())
        return known->second;

    const auto outcome = std::make_shared<DeviceOutcome>(search(node, plan, likeness.ofDevices));
    const auto isLeftToDra = [&](const BackedResource& resource) { return leavesToDra(*node.node, resource, m_rules); };
    if (!m_podInfo.backedResources.empty())
        addExtendedResourceDefects(*outcome, m_podInfo, std::ranges::none_of(m_podInfo.backedResources, isLeftToDra));
    if (!outcome->isForOneNodeOnly)
        m_outcomes.emplace(likeness.withHolds, outcome);
    return outcome;
}

DeviceOutcome DeviceFilter::search(const api::NodeEntry& node, const std::shared_ptr<const Plan>& plan,
                                   std::uint64_t layoutKey)
{
    const std::vector<const api::Pool*> pools = currentPoolsOn(node);
    if (const auto known = m_layouts.find(layoutKey); known != m_layouts.end()) {
        known->second->devices.adoptHoldsOf(pools);
        DeviceOutcome outcome = judge(plan, known->second->candidates, pools);
        // Otherwise it names the pools of the node that was laid out.
        if (!outcome.isForOneNodeOnly)
            return outcome;
    }

    auto layout = std::make_unique<Layout>(NodeDevices(pools, node.node.get(), m_rules, m_taints), *plan, m_rules);
    DeviceOutcome outcome = judge(plan, layout->candidates, pools);
    // A cluster has few kinds of node, unless the question reads something like a UUID.
    constexpr std::size_t mostLayoutsKept = 128;
    if (m_layouts.size() < mostLayoutsKept && layout->devices.counters.empty() && !outcome.isForOneNodeOnly)
        m_layouts.try_emplace(layoutKey, std::move(layout));
    return outcome;
}

DeviceOutcome DeviceFilter::judge(const std::shared_ptr<const Plan>& plan, const Candidates& candidates,
                                  const std::vector<const api::Pool*>& pools) const
{
    DeviceOutcome outcome = judgeDevices(plan, candidates, m_budget);
    if (std::optional<Reason> unknown = unknownRuleMetBy({m_podInfo, candidates, pools, m_taints})) {
        const bool mayFail = outcome.verdict == Verdict::Error || (outcome.deviation && outcome.deviation->mayFail);
        outcome.deviation = Deviation{std::move(*unknown), true, mayFail};
    }
    return outcome;
}

DeviceFilter::Likeness DeviceFilter::likenessOf(const api::NodeEntry& node, const Plan& plan) const
{
    api::Digest devices;
    devices.add(node.node->hasOptionalNodeOperations || node.node->isImplied);
    std::uint64_t holds = 0;
    const auto addPools = [&](const api::SliceDigest& pools) {
        devices.add(reinterpret_cast<std::uintptr_t>(&plan)).add(pools.structure);
        for (const api::SliceDigest::Column& column : pools.columns) {
            if (isRead(column))
                devices.add(column.digest);
        }
        holds = pools.holds;
    };
    const api::Snapshot& snapshot = *m_podInfo.snapshot;
    if (snapshot.widePools().empty())
        addPools(node.digest);
    else
        addPools(api::digestOfPools(poolsOn(snapshot, node), *node.node));

    if (m_state.hasChangedPools() || !m_taints.matchers().empty()) {
        api::Digest current;
        for (const api::Pool* pool : currentPoolsOn(node)) {
            current.add(pool->holdsDigest);
            for (const TaintRuleMatcher& matcher : m_taints.matchers())
                devices.add(matcher.mayMatchIn(pool->id));
        }
        holds = current.value();
    }
    return {devices.value(), api::Digest(devices).add(holds).value()};
}

bool DeviceFilter::isRead(const api::SliceDigest::Column& column) const
{
    const cel::Reads& reads = m_selectors.reads();
    const auto isIn = [&](const std::vector<Atom>& names) {
        return std::ranges::find(names, column.name) != names.end();
    };
    return reads.everything || (column.isCapacity ? m_asksForCapacity || isIn(reads.capacities)
                                                  : isIn(reads.attributes) || isIn(m_attributesAsked));
}

} // namespace claimboard::engine
