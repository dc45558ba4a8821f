#include "scheduler/framework.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

std::uint64_t addressOf(const void* thing)
{
    return reinterpret_cast<std::uintptr_t>(thing);
}

std::uint64_t keyOfItsOwn(const Plugin& plugin, const NodeInfo& node)
{
    return api::Digest().add(addressOf(&plugin)).add(addressOf(&node)).value();
}

} // namespace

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
            m_plugins.emplace_back(Instance{info.make({*m_podInfo, state, m_options, m_local}), info.weight})
                .plugin.get();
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
    NodeAnswer local = filterLocally(node);
    return admitsAcrossNodes(node) ? local : rejectAcrossNodes(node, std::move(local));
}

/// Equal where the plugin's answers are. Nothing for an answer that is this node's alone, as one in words is unless the
/// node speaks for its sort.
std::optional<std::uint64_t> Framework::gistOfAnswer(Plugin& plugin, const NodeInfo& node, bool speaksForOthers) const
{
    NodeAnswer answer{.outcome = m_initialOutcome};
    plugin.filter(node, answer);
    if (answer.outcome->isForOneNodeOnly || !answer.outcome->charges.empty())
        return std::nullopt;
    if (answer.filterReasons.empty() && !plugin.doubt(node))
        return api::Digest().add(addressOf(&plugin)).add(addressOf(answer.outcome.get())).value();
    return speaksForOthers ? std::optional(keyOfItsOwn(plugin, node)) : std::nullopt;
}

/// Most nodes that a plugin can tell apart pass it all the same, so what goes into their keys is its answer.
void Framework::tellNodesApart(Column& keys, Plugin& plugin) const
{
    const std::span<const NodeInfo> nodes = m_state.nodes();
    const SortsPtr sorts = plugin.likeness();
    std::vector<std::optional<std::uint64_t>> gists;
    if (sorts) {
        for (const Sorts::Sort& sort : sorts->all)
            gists.push_back(gistOfAnswer(plugin, nodes[sort.first], true));
        if (std::ranges::all_of(gists, [&](const auto& gist) { return gist && gist == gists.front(); }))
            return;
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::optional<std::uint64_t> gist =
            sorts ? gists[sorts->ofRow[node]] : gistOfAnswer(plugin, nodes[node], false);
        keys[node] += gist ? *gist : keyOfItsOwn(plugin, nodes[node]);
    }
}

const Sorts& Framework::filterAllLocally()
{
    const std::span<const NodeInfo> nodes = m_state.nodes();
    Column keys(nodes.size());
    for (Plugin* plugin : m_localFilters)
        tellNodesApart(keys, *plugin);
    for (const auto& entry : m_nominees)
        keys[entry.first] = api::Digest().add(entry.first).value();

    m_sorts = std::make_shared<const Sorts>(keys);
    m_local = {.positions = m_sorts->ofRow};
    m_local.distinct.reserve(m_sorts->all.size());
    for (const Sorts::Sort& sort : m_sorts->all)
        m_local.distinct.push_back(filterLocally(nodes[sort.first]));
    return *m_sorts;
}

void Framework::filterAgainLocally(const NodeInfo& node)
{
    std::uint32_t& position = m_local.positions[node.index()];
    if (position < m_sorts->all.size()) {
        position = static_cast<std::uint32_t>(m_local.distinct.size());
        m_local.distinct.emplace_back();
    }
    m_local.distinct[position] = filterLocally(node);
}

NodeAnswers Framework::answers()
{
    if (isNodeLocal() && m_local.distinct.size() == m_sorts->all.size())
        return {m_state.nodeNames(), m_local.distinct, m_sorts};
    if (isNodeLocal())
        return {m_state.nodeNames(), m_local.distinct, m_local.positions};
    std::vector<const NodeInfo*> admitted;
    for (const NodeInfo& node : m_state.nodes())
        admitted.push_back(&node);
    keepAdmittedAcrossNodes(admitted);

    LocalAnswers all = m_local;
    auto next = admitted.begin();
    for (const NodeInfo& node : m_state.nodes()) {
        if (next != admitted.end() && *next == &node) {
            ++next;
            continue;
        }
        all.positions[node.index()] = static_cast<std::uint32_t>(all.distinct.size());
        all.distinct.push_back(rejectAcrossNodes(node, m_local.of(node)));
    }
    return {m_state.nodeNames(), all.distinct, all.positions};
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

void Framework::keepAdmittedAcrossNodes(std::vector<const NodeInfo*>& nodes)
{
    for (const Plugin* plugin : m_crossNodeFilters)
        plugin->keepAdmitted(nodes);
    if (m_nominees.empty() || isNodeLocal())
        return;
    // A nominee may never come, so it counts against the pod and never for it.
    keepIf(nodes, [this](const NodeInfo& node) {
        return !m_nominees.contains(node.index()) || withNominees(node, [&] {
            std::vector<const NodeInfo*> one{&node};
            for (const Plugin* plugin : m_crossNodeFilters)
                plugin->keepAdmitted(one);
            return !one.empty();
        });
    });
}

bool Framework::admitsAcrossNodes(const NodeInfo& node)
{
    m_oneNode.assign(1, &node);
    keepAdmittedAcrossNodes(m_oneNode);
    return !m_oneNode.empty();
}

NodeAnswer Framework::rejectAcrossNodes(const NodeInfo& node, NodeAnswer local)
{
    NodeAnswer answer{.name = node.name(), .outcome = local.outcome};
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
        std::ranges::transform(m_totals, m_scores, m_totals.begin(),
                               [weight = instance.weight](std::int64_t total, std::int64_t score) {
                                   return total + weight * std::clamp<std::int64_t>(score, 0, maxNodeScore);
                               });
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
