#include "scheduler/devicefilter.h"

#include "api/codec/encode.h"
#include "api/resource/digest.h"
#include "manifest/json/json.h"
#include "scheduler/devicejudgement.h"
#include "scheduler/extendedresources.h"
#include "scheduler/nodecharges.h"
#include "scheduler/plugin.h"
#include "scheduler/poddefects.h"
#include "scheduler/unknownrules.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Shared with other pods, unless an outcome may name something of this one's.
std::shared_ptr<DeviceSearches> searchesFor(const PodInfo& podInfo, const ClusterState& state)
{
    Value claims = Value::array();
    for (const PodClaim& claim : podInfo.claims) {
        if (!claim.source->unknownField.isEmpty())
            return std::make_shared<DeviceSearches>(podInfo.snapshot);
        claims.append(claim.allocation ? Value()
                                       : Value::object({{"name", claim.name},
                                                        {"containers", containersUsing(claim, podInfo)},
                                                        {"spec", api::encodeClaimSpec(*claim.spec)}}));
    }
    return podInfo.backedResources.empty()
               ? state.cache().deviceSearches(podInfo.snapshot, QByteArray::fromStdString(toJson(claims)))
               : std::make_shared<DeviceSearches>(podInfo.snapshot);
}

/// Where no request can take any of the devices, it makes no difference who holds them.
bool selectsNothing(const Candidates& candidates)
{
    for (int choice = 0; choice < std::ssize(candidates.plan().choices); ++choice) {
        for (int offer = 0; offer < candidates.offerCount(); ++offer) {
            const Candidate& candidate = candidates.at(choice, offer);
            if (candidate.selection == Candidate::Selection::Selected || candidate.trap != Candidate::Trap::Never)
                return false;
        }
    }
    return true;
}

} // namespace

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
    , m_searches(searchesFor(podInfo, state))
{
}

void DeviceFilter::inspect(const api::NodeEntry& node, const std::function<void(const Candidates&)>& look)
{
    if (!m_podInfo.blockers.empty() || !m_podInfo.needsDevices())
        return;
    const NodeDevices devices(currentPoolsOn(node), node.node.get(), m_rules, m_searches->taints);
    look(Candidates(*questionFor(*node.node).plan, devices, m_rules));
}

const DeviceSearches::Question& DeviceFilter::questionFor(const api::Node& node)
{
    std::vector<bool> key;
    std::vector<BackedResource> throughDra;
    for (const BackedResource& resource : m_podInfo.backedResources) {
        key.push_back(leavesToDra(node, resource, m_rules));
        if (key.back())
            throughDra.push_back(resource);
    }
    if (const auto known = m_searches->questions.find(key); known != m_searches->questions.end())
        return known->second;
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
    const auto plan = std::make_shared<const Plan>(std::move(claims), *m_podInfo.snapshot, m_searches->selectors);
    const DeviceLikeness likeness(m_searches->selectors.reads(), plan->claims, m_searches->taints);
    return m_searches->questions.emplace(key, Question{plan, likeness}).first->second;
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
    const Question& question = questionFor(*node.node);
    api::Digest digest = api::Digest()
                             .add(reinterpret_cast<std::uintptr_t>(question.plan.get()))
                             .add(digestOfDevices(node, question.likeness));
    const std::uint64_t layoutKey = digest.value();
    const std::uint64_t withHolds = digest.add(digestOfHolds(node)).value();
    auto& outcomes = m_searches->outcomes;
    for (const std::uint64_t key : {withHolds, layoutKey}) {
        if (const auto known = outcomes.find(key); known != outcomes.end())
            return known->second;
    }

    const auto outcome = std::make_shared<DeviceOutcome>(search(node, question.plan, layoutKey));
    const auto isLeftToDra = [&](const BackedResource& resource) { return leavesToDra(*node.node, resource, m_rules); };
    if (!m_podInfo.backedResources.empty())
        addExtendedResourceDefects(*outcome, m_podInfo, std::ranges::none_of(m_podInfo.backedResources, isLeftToDra));
    if (!outcome->isForOneNodeOnly)
        outcomes.emplace(outcome->dependsOnHolds ? withHolds : layoutKey, outcome);
    return outcome;
}

SortsPtr DeviceFilter::likeness()
{
    const std::span<const NodeInfo> nodes = m_state.nodes();
    if (!m_podInfo.backedResources.empty() || m_state.hasChangedPools() || nodes.empty())
        return nullptr;
    const DeviceLikeness& read = questionFor(nodes.front().node()).likeness;
    const std::uint64_t ofWidePools = m_state.cache().versionOfWidePools(m_podInfo.snapshot);
    const std::uint64_t ofRules = m_state.cache().versionOfDeviceRules(m_podInfo.snapshot);
    const SortsPtr byDevices = m_state.sorts(read.aspect().add(ofRules).add(ofWidePools),
                                             [&](const api::NodeEntry& node) { return digestOfDevices(node, read); });
    Column weightOfHolds;
    for (const Sorts::Sort& sort : byDevices->all)
        weightOfHolds.push_back(outcomeOn(nodes[sort.first].entry())->dependsOnHolds ? 1 : 0);
    if (std::ranges::none_of(weightOfHolds, std::identity()))
        return byDevices;

    Column digests = m_state.column(aspectNamed("holds").add(ofWidePools),
                                    [this](const api::NodeEntry& node) { return digestOfHolds(node); });
    std::ranges::transform(digests, byDevices->ofRow, digests.begin(),
                           [&](std::uint64_t holds, std::uint32_t sort) { return sort + weightOfHolds[sort] * holds; });
    return std::make_shared<const Sorts>(digests);
}

DeviceOutcome DeviceFilter::search(const api::NodeEntry& node, const std::shared_ptr<const Plan>& plan,
                                   std::uint64_t layoutKey)
{
    const std::vector<const api::Pool*> pools = currentPoolsOn(node);
    if (const auto known = m_layouts.find(layoutKey); known != m_layouts.end()) {
        Layout& layout = *known->second;
        layout.devices.adoptHoldsOf(pools);
        // Up to the last known release, what is unknown does not depend on the holds.
        const bool isAllKnown = !layout.hasDeviation && !m_rules.release.isNewerThanKnown();
        DeviceOutcome outcome =
            isAllKnown ? judgeDevices(plan, layout.candidates, m_budget) : judge(plan, layout.candidates, pools);
        // Otherwise it names the pools of the node that was laid out.
        if (!outcome.isForOneNodeOnly)
            return outcome;
    }

    auto layout =
        std::make_unique<Layout>(NodeDevices(pools, node.node.get(), m_rules, m_searches->taints), *plan, m_rules);
    DeviceOutcome outcome = judge(plan, layout->candidates, pools);
    layout->hasDeviation = outcome.deviation.has_value();
    outcome.dependsOnHolds = outcome.deviation || !selectsNothing(layout->candidates);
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
    if (std::optional<Reason> unknown = unknownRuleMetBy({m_podInfo, candidates, pools, m_searches->taints})) {
        const bool mayFail = outcome.verdict == Verdict::Error || (outcome.deviation && outcome.deviation->mayFail);
        outcome.deviation = Deviation{std::move(*unknown), true, mayFail};
    }
    return outcome;
}

std::uint64_t DeviceFilter::digestOfDevices(const api::NodeEntry& node, const DeviceLikeness& likeness) const
{
    api::Digest digest;
    digest.add(node.node->hasOptionalNodeOperations || node.node->isImplied);
    const api::Snapshot& snapshot = *m_podInfo.snapshot;
    const std::vector<const api::Pool*> pools = snapshot.widePools().empty() && !likeness.hasTaintRules()
                                                    ? std::vector<const api::Pool*>()
                                                    : poolsOn(snapshot, node);
    if (pools.size() <= node.pools.size())
        likeness.addSlices(digest, node.digest);
    else
        likeness.addSlices(digest, api::digestOfPools(pools, *node.node));
    for (const api::Pool* pool : pools)
        likeness.addTaints(digest, *pool);
    return digest.value();
}

std::uint64_t DeviceFilter::digestOfHolds(const api::NodeEntry& node) const
{
    if (m_podInfo.snapshot->widePools().empty() && !m_state.hasChangedPools())
        return node.digest.holds;
    api::Digest digest;
    for (const api::Pool* pool : currentPoolsOn(node))
        digest.add(pool->holdsDigest);
    return digest.value();
}

} // namespace claimboard::engine
