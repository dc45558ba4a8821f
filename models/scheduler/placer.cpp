#include "scheduler/placer.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Past this many nodes, one that may have got worse is filtered again only when it is about to be taken.
constexpr std::size_t mostNodesKeptFresh = 100;

} // namespace

Placer::Placer(PodInfo podInfo, ClusterState& state, Profile profile, SchedulerOptions options)
    : m_state(state)
    , m_profile(profile)
    , m_options(std::move(options))
    , m_unfiltered(std::move(podInfo))
    , m_framework(std::make_unique<Framework>(m_unfiltered, state, profile, m_options))
{
    filterAll();
}

void Placer::filterAll()
{
    m_local.clear();
    m_local.reserve(m_state.nodes().size());
    for (const NodeInfo& node : m_state.nodes())
        m_local.push_back(m_framework->filterLocally(node));
    m_errors = std::ranges::count(m_local, Verdict::Error, &NodeAnswer::verdict);
    m_possibleErrors = std::ranges::count_if(m_local, &NodeAnswer::mayFail);
    m_mayBeStale = false;
}

void Placer::filterAgain(const NodeInfo& node)
{
    NodeAnswer& answer = m_local[node.index()];
    m_errors -= answer.verdict == Verdict::Error ? 1 : 0;
    m_possibleErrors -= answer.mayFail() ? 1 : 0;
    answer = m_framework->filterLocally(node);
    m_possibleErrors += answer.mayFail() ? 1 : 0;
    m_errors += answer.verdict == Verdict::Error ? 1 : 0;
}

void Placer::catchUp()
{
    const Impact impact = m_framework->takeImpact();
    const NodeInfo* taken = std::exchange(m_lastTaken, nullptr);
    m_hasActedLocally &= impact == Impact::ItsNode;
    if (impact == Impact::PreFilter) {
        m_traits |= m_framework->traits();
        m_framework = std::make_unique<Framework>(m_unfiltered, m_state, m_profile, m_options);
    }
    if (impact >= Impact::AllNodes || (impact == Impact::OthersMayFail && m_local.size() <= mostNodesKeptFresh)) {
        filterAll();
        return;
    }
    m_mayBeStale |= impact == Impact::OthersMayFail;
    if (taken)
        filterAgain(*taken);
}

std::vector<NodeAnswer> Placer::answers()
{
    catchUp();
    if (m_mayBeStale)
        filterAll();
    std::vector<NodeAnswer> answers;
    answers.reserve(m_local.size());
    for (const NodeInfo& node : m_state.nodes())
        answers.push_back(m_framework->filterAcrossNodes(node, m_local[node.index()]));
    return answers;
}

NodeAnswer Placer::answerFor(const NodeInfo& node)
{
    catchUp();
    return m_framework->filter(node);
}

/// False if there is none, or if the scheduler would stop with an error.
bool Placer::findFeasibleNodes()
{
    m_feasible.clear();
    bool areCertain = false;
    for (const NodeInfo& node : m_state.nodes()) {
        const NodeAnswer& answer = m_local[node.index()];
        if (answer.verdict == Verdict::Unschedulable || !m_framework->admitsAcrossNodes(node))
            continue;
        if (answer.verdict == Verdict::Error)
            return false;
        if (answer.verdict == Verdict::Fits && !std::exchange(areCertain, true))
            m_feasible.clear();
        if (areCertain ? answer.verdict == Verdict::Fits : answer.mayFit())
            m_feasible.push_back(&node);
    }
    return !m_feasible.empty();
}

bool Placer::stillFits(const NodeInfo& node)
{
    if (m_mayBeStale)
        filterAgain(node);
    return m_local[node.index()].mayFit() && m_framework->admitsAcrossNodes(node);
}

std::optional<Placement> Placer::placeNext(const TieBreaker& breakTie)
{
    catchUp();
    const NodeInfo* nominated =
        m_unfiltered.replicasPlaced == 0 ? m_state.findNode(m_unfiltered.pod->nominatedNode) : nullptr;
    if (nominated && stillFits(*nominated))
        return take(*nominated);

    while (!m_options.budget.stop.stop_requested() && findFeasibleNodes()) {
        const std::span<const std::int64_t> scores = m_framework->score(m_feasible);
        findPossibleWinners(m_feasible, scores, m_state.nodes().size(), m_winners);
        const NodeInfo& best =
            *m_winners[breakTie && m_winners.size() > 1 ? breakTie({*m_framework->podInfo(), m_state, m_winners}) : 0];
        const int deviceScore = m_local[best.index()].score();
        if (stillFits(best) && m_local[best.index()].score() == deviceScore)
            return takeAmongAll(best);
        filterAll();
    }
    return std::nullopt;
}

std::optional<Placement> Placer::placeAnywhere()
{
    catchUp();
    const std::span<const NodeInfo> nodes = m_state.nodes();
    for (std::size_t tried = 0; tried < nodes.size() && m_errors == 0 && !m_options.budget.stop.stop_requested();
         ++tried) {
        if (m_local[m_cursor].verdict == Verdict::Fits && stillFits(nodes[m_cursor]))
            return takeAmongAll(nodes[m_cursor]);
        m_cursor = (m_cursor + 1) % nodes.size();
    }
    return placeNext();
}

std::optional<Placement> Placer::placeOn(const NodeInfo& node)
{
    catchUp();
    return stillFits(node) ? std::optional(take(node)) : std::nullopt;
}

std::optional<Preemption> Placer::findPreemption(const NodeInfo* onlyNode, const TieBreaker& breakTie)
{
    catchUp();
    std::vector<const NodeInfo*> nodes;
    for (const NodeInfo& node : onlyNode ? std::span(onlyNode, 1) : m_state.nodes()) {
        if (m_local[node.index()].outcome->verdict == Verdict::Fits)
            nodes.push_back(&node);
    }
    std::optional<Preemption> preemption =
        m_errors == 0 ? engine::findPreemption(*m_framework, m_state, nodes, breakTie) : std::nullopt;
    // The state is as it was.
    m_framework->takeImpact();
    return preemption;
}

std::optional<Reason> Placer::doubtFromOtherNodes(const NodeInfo& chosen)
{
    const std::optional<Reason>& ofScoring = m_framework->podInfo()->scoringDoubt;
    if (m_possibleErrors == 0 && !ofScoring)
        return std::nullopt;
    for (const NodeInfo& node : m_state.nodes()) {
        const NodeAnswer& answer = m_local[node.index()];
        const bool isRival = ofScoring && answer.mayFit();
        if (&node != &chosen && (isRival || answer.mayFail()) && m_framework->admitsAcrossNodes(node))
            return isRival ? *ofScoring : answer.outcome->deviation->reason;
    }
    return std::nullopt;
}

Placement Placer::takeAmongAll(const NodeInfo& node)
{
    if (std::optional<Reason> doubt = m_doubts.empty() ? doubtFromOtherNodes(node) : std::nullopt) {
        m_doubts = m_local[node.index()].filterReasons;
        if (std::ranges::count(m_doubts, doubt->message, &Reason::message) == 0)
            m_doubts.push_back(std::move(*doubt));
    }
    return take(node);
}

Placement Placer::take(const NodeInfo& node)
{
    const NodeAnswer& answer = m_local[node.index()];
    Placement placement = m_framework->reserve(node, answer);
    if (m_doubts.empty())
        m_doubts = answer.filterReasons;
    m_certainCount += m_doubts.empty() ? 1 : 0;
    api::PodPtr pod = m_unfiltered.pod;
    if (!placement.claimCharges.empty()) {
        const auto charged = std::make_shared<api::Pod>(*pod);
        charged->claimCharges = placement.claimCharges;
        pod = charged;
    }
    m_state.addPod(pod, node, placement);
    m_unfiltered.noteReplica(placement);
    m_lastTaken = &node;
    return placement;
}

} // namespace claimboard::engine
