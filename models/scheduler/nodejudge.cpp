#include "scheduler/nodejudge.h"

#include "api/resource/digest.h"
#include "scheduler/extendedresources.h"

#include <algorithm>

namespace claimboard::engine {

NodeJudge::Layout::Layout(NodeDevices laidOut, const Plan& plan, const ReleaseRules& rules)
    : devices(std::move(laidOut))
    , candidates(plan, devices, rules)
{
}

NodeJudge::NodeJudge(std::shared_ptr<const Question> question, const Ledger& ledger, SearchBudget budget)
    : m_question(std::move(question))
    , m_ledger(ledger)
    , m_budget(std::move(budget))
    , m_rules(m_question->snapshot->release())
    , m_selectors(m_question->snapshot->release())
    , m_taints(*m_question->snapshot, m_selectors)
    , m_filters(*m_question)
{
    if (const std::vector<Reason>& blockers = m_question->blockers; !blockers.empty()) {
        const Verdict verdict =
            stageOf(blockers.front().code) == Stage::Any ? Verdict::Unknown : Verdict::Unschedulable;
        m_outcomeEverywhere = std::make_shared<const NodeOutcome>(NodeOutcome{verdict, blockers});
    } else if (!m_question->needsDevices()) {
        m_outcomeEverywhere = std::make_shared<const NodeOutcome>();
    }

    for (const ClaimAsk& ask : m_question->claims) {
        for (const api::Constraint& constraint : ask.spec->constraints)
            m_attributesAsked.push_back(constraint.attribute);
        for (const api::Request& request : ask.spec->requests)
            m_asksForCapacity |= std::ranges::any_of(request.alternatives,
                                                     [](const api::Alternative& one) { return !one.capacity.empty(); });
    }
}

NodeAnswer NodeJudge::judge(const api::NodeEntry& node)
{
    NodeAnswer answer{.name = node.name,
                      .filterReasons = m_filters.rejections(*node.node, m_ledger.usedOn(node)),
                      .outcome = m_outcomeEverywhere ? m_outcomeEverywhere : outcomeOn(node)};
    if (answer.filterReasons.empty())
        m_traits |= answer.outcome->traits;
    conclude(answer, node);
    return answer;
}

void NodeJudge::conclude(NodeAnswer& answer, const api::NodeEntry& node) const
{
    const auto add = [&](std::optional<Reason> reason) {
        if (reason)
            answer.filterReasons.push_back(std::move(*reason));
    };
    // The devices of a node that an earlier filter rejects are never searched, and so raise no error.
    const bool raisesError = answer.filterReasons.empty() && answer.outcome->verdict == Verdict::Error;
    add(m_filters.unavailableClaim(*node.node));
    if (answer.filterReasons.empty() && answer.outcome->verdict == Verdict::Fits)
        add(m_filters.rejectionOfCharges(*node.node, m_ledger.usedOn(node), answer.outcome->charges));

    answer.verdict = answer.filterReasons.empty() || raisesError ? answer.outcome->verdict : Verdict::Unschedulable;
    if (answer.verdict != Verdict::Fits)
        return;
    answer.filterReasons = m_question->doubts;
    add(m_filters.doubt(*node.node));
    if (!answer.filterReasons.empty())
        answer.verdict = Verdict::Unknown;
}

void NodeJudge::inspect(const api::NodeEntry& node, const std::function<void(const Candidates&)>& look)
{
    if (m_outcomeEverywhere)
        return;
    const NodeDevices devices(currentPoolsOn(node), node.node.get(), m_rules, m_taints);
    look(Candidates(*planFor(*node.node), devices, m_rules));
}

const std::shared_ptr<const Plan>& NodeJudge::planFor(const api::Node& node)
{
    std::vector<bool> key;
    std::vector<BackedResource> throughDra;
    for (const BackedResource& resource : m_question->backedResources) {
        key.push_back(m_filters.leavesToDra(node, resource));
        if (key.back())
            throughDra.push_back(resource);
    }
    std::shared_ptr<const Plan>& plan = m_plans[key];
    if (plan)
        return plan;

    std::vector<PlannedClaim> claims;
    int position = 0;
    for (const ClaimAsk& ask : m_question->claims) {
        if (!ask.allocation)
            claims.push_back({position, ask.name, ask.spec, ask.isUsedByContainer});
        ++position;
    }
    if (!throughDra.empty())
        claims.push_back(
            {position, std::string(extendedClaimName),
             std::make_shared<const api::ClaimSpec>(extendedResourceClaim(m_question->pod, throughDra, m_rules))});
    plan = std::make_shared<const Plan>(std::move(claims), *m_question->snapshot, m_selectors);
    return plan;
}

std::vector<const api::Pool*> NodeJudge::currentPoolsOn(const api::NodeEntry& node) const
{
    std::vector<const api::Pool*> pools = poolsOn(*m_question->snapshot, node);
    for (const api::Pool*& pool : pools)
        pool = &m_ledger.current(*pool);
    return pools;
}

std::shared_ptr<const NodeOutcome> NodeJudge::outcomeOn(const api::NodeEntry& node)
{
    const std::shared_ptr<const Plan>& plan = planFor(*node.node);
    const Likeness likeness = likenessOf(node, *plan);
    if (const auto known = m_outcomes.find(likeness.withHolds); known != m_outcomes.end())
        return known->second;

    auto outcome = std::make_shared<const NodeOutcome>(search(node, plan, likeness.ofDevices));
    if (!outcome->isForOneNodeOnly)
        m_outcomes.emplace(likeness.withHolds, outcome);
    return outcome;
}

NodeOutcome NodeJudge::search(const api::NodeEntry& node, const std::shared_ptr<const Plan>& plan,
                              std::uint64_t layoutKey)
{
    const std::vector<const api::Pool*> pools = currentPoolsOn(node);
    if (const auto known = m_layouts.find(layoutKey); known != m_layouts.end()) {
        known->second->devices.adoptHoldsOf(pools);
        NodeOutcome outcome = judgeDevices(plan, known->second->candidates, m_budget);
        // Otherwise it names the pools of the node that was laid out.
        if (!outcome.isForOneNodeOnly)
            return outcome;
    }

    auto layout = std::make_unique<Layout>(NodeDevices(pools, node.node.get(), m_rules, m_taints), *plan, m_rules);
    NodeOutcome outcome = judgeDevices(plan, layout->candidates, m_budget);
    // A cluster has few kinds of node, unless the question reads something like a UUID.
    constexpr std::size_t mostLayoutsKept = 128;
    if (m_layouts.size() < mostLayoutsKept && layout->devices.counters.empty() && !outcome.isForOneNodeOnly)
        m_layouts.try_emplace(layoutKey, std::move(layout));
    return outcome;
}

NodeJudge::Likeness NodeJudge::likenessOf(const api::NodeEntry& node, const Plan& plan) const
{
    api::Digest devices;
    std::uint64_t holds = 0;
    const auto addPools = [&](const api::SliceDigest& pools) {
        devices.add(reinterpret_cast<std::uintptr_t>(&plan)).add(pools.structure);
        for (const api::SliceDigest::Column& column : pools.columns) {
            if (isRead(column))
                devices.add(column.digest);
        }
        holds = pools.holds;
    };
    const api::Snapshot& snapshot = *m_question->snapshot;
    if (snapshot.widePools().empty())
        addPools(node.digest);
    else
        addPools(api::digestOfPools(poolsOn(snapshot, node), *node.node));

    if (!m_ledger.isEmpty() || !m_taints.matchers().empty()) {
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

bool NodeJudge::isRead(const api::SliceDigest::Column& column) const
{
    const cel::Reads& reads = m_selectors.reads();
    const auto isIn = [&](const std::vector<Atom>& names) {
        return std::ranges::find(names, column.name) != names.end();
    };
    return reads.everything || (column.isCapacity ? m_asksForCapacity || isIn(reads.capacities)
                                                  : isIn(reads.attributes) || isIn(m_attributesAsked));
}

} // namespace claimboard::engine
