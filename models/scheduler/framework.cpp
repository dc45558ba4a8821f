#include "scheduler/framework.h"

#include <algorithm>

namespace claimboard::engine {

Framework::Framework(PodInfo podInfo, ClusterState& state, Profile profile, SchedulerOptions options)
    : m_podInfo(std::make_shared<PodInfo>(std::move(podInfo)))
    , m_state(state)
    , m_options(std::move(options))
{
    std::vector<KindRead> reads;
    for (const PluginInfo& info : profile) {
        if (m_podInfo->bypassesScheduler() && !info.isCheckedOnNode)
            continue;
        Plugin* plugin =
            m_plugins.emplace_back(Instance{info.make({*m_podInfo, state, m_options}), info.weight}).plugin.get();
        if (!plugin->preFilter(*m_podInfo))
            continue;
        (info.isNodeLocal ? m_localFilters : m_crossNodeFilters).push_back(plugin);
        std::ranges::copy_if(info.reads, std::back_inserter(reads),
                             [&](const KindRead& read) { return plugin->dependsOn(read.kind); });
    }
    reads.push_back({api::kind::Node, state.snapshot().table(api::kind::Node).empty() ? KindRead::Lack::Blocks
                                                                                      : KindRead::Lack::DoubtsFit});
    for (const KindRead& read : reads)
        checkVisibility(*m_podInfo, read);
    for (const api::PodPtr& nominee : state.nominees()) {
        const api::Pod& pod = *m_podInfo->pod;
        const NodeInfo* node = state.findNode(nominee->nominatedNode);
        if (node && nominee->priority() >= pod.priority() && nominee->key() != pod.key() &&
            !m_podInfo->bypassesScheduler())
            m_nominees.emplace(node->index(), nominee);
    }

    std::vector<Reason>& blockers = m_podInfo->blockers;
    std::ranges::stable_sort(blockers, {}, &Reason::closeness);
    DeviceOutcome outcome{.reasons = blockers};
    if (!blockers.empty())
        outcome.verdict = stageOf(blockers.front().code) == Stage::Any ? Verdict::Unknown : Verdict::Unschedulable;
    m_initialOutcome = std::make_shared<const DeviceOutcome>(std::move(outcome));
    m_state.addObserver(this);
}

Framework::~Framework()
{
    m_state.removeObserver(this);
}

template <typename Filter>
auto Framework::withNominees(const NodeInfo& node, Filter filter)
{
    const auto [first, end] = m_nominees.equal_range(node.index());
    if (first == end)
        return filter();
    const Impact impact = m_impact;
    const ClusterState::Checkpoint without = m_state.checkpoint();
    for (auto entry = first; entry != end; ++entry)
        m_state.addPod(entry->second, node);
    auto result = filter();
    m_state.rollback(without);
    m_impact = impact;
    return result;
}

NodeAnswer Framework::filter(const NodeInfo& node)
{
    return filterAcrossNodes(node, filterLocally(node));
}

NodeAnswer Framework::filterLocally(const NodeInfo& node)
{
    NodeAnswer answer = withNominees(node, [&] {
        NodeAnswer filtered{.name = node.name(), .outcome = m_initialOutcome};
        for (Plugin* plugin : m_localFilters)
            plugin->filter(node, filtered);
        return filtered;
    });
    const bool wereDevicesSearched =
        answer.filterReasons.empty() || answer.filterReasons.front().code == ReasonCode::ClaimAllocatedElsewhere;
    if (wereDevicesSearched)
        m_traits |= answer.outcome->traits;
    // The scheduler never searches the devices of a node that an earlier filter rejects, so they raise no error.
    const bool raisesError = wereDevicesSearched && answer.outcome->verdict == Verdict::Error;
    answer.verdict = answer.filterReasons.empty() || raisesError ? answer.outcome->verdict : Verdict::Unschedulable;
    const std::optional<Deviation>& deviation = answer.outcome->deviation;
    answer.mayDeviate = deviation && (answer.filterReasons.empty() || (wereDevicesSearched && deviation->mayFail));
    if (answer.verdict != Verdict::Fits) {
        if (answer.mayDeviate && deviation->mayFit && answer.filterReasons.empty())
            answer.verdict = Verdict::Unknown;
        return answer;
    }

    answer.filterReasons = m_podInfo->doubts;
    for (const Plugin* plugin : m_localFilters) {
        if (std::optional<Reason> doubt = plugin->doubt(node))
            answer.filterReasons.push_back(std::move(*doubt));
    }
    if (deviation)
        answer.filterReasons.push_back(deviation->reason);
    if (!answer.filterReasons.empty())
        answer.verdict = Verdict::Unknown;
    return answer;
}

bool Framework::admitsAcrossNodes(const NodeInfo& node)
{
    const auto admits = [&] {
        return std::ranges::all_of(m_crossNodeFilters, [&](const Plugin* plugin) { return plugin->admits(node); });
    };
    // A nominee may never come, so it counts against the pod and never for it.
    return admits() && (m_nominees.empty() || withNominees(node, admits));
}

NodeAnswer Framework::filterAcrossNodes(const NodeInfo& node, NodeAnswer local)
{
    if (admitsAcrossNodes(node))
        return local;
    NodeAnswer answer{.name = local.name, .outcome = local.outcome};
    const auto rejects = [&] {
        for (Plugin* plugin : m_crossNodeFilters)
            plugin->filter(node, answer);
        return !answer.filterReasons.empty();
    };
    if (!rejects())
        withNominees(node, rejects);
    if (!local.mayFit())
        std::ranges::move(local.filterReasons, std::back_inserter(answer.filterReasons));
    return answer;
}

std::span<const std::int64_t> Framework::score(NodeList feasible)
{
    m_totals.assign(feasible.size(), 0);
    m_scores.resize(feasible.size());
    for (const Instance& instance : m_plugins) {
        if (instance.weight == 0 || feasible.size() < 2 || !instance.plugin->score(feasible, m_scores))
            continue;
        for (std::size_t index = 0; index < feasible.size(); ++index)
            m_totals[index] += instance.weight * m_scores[index];
    }
    return m_totals;
}

Placement Framework::reserve(const NodeInfo& node, const NodeAnswer& answer)
{
    Placement placement{node.name()};
    for (const Instance& instance : m_plugins)
        instance.plugin->reserve(node, answer, placement);
    return placement;
}

void Framework::podAdded(const PodOnNode& change)
{
    for (const Instance& instance : m_plugins)
        m_impact = std::max(m_impact, instance.plugin->addPod(change));
}

void Framework::podRemoved(const PodOnNode& change)
{
    for (const Instance& instance : m_plugins)
        m_impact = std::max(m_impact, instance.plugin->removePod(change));
}

} // namespace claimboard::engine
