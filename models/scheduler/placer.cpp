#include "scheduler/placer.h"

#include <algorithm>
#include <numeric>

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

void Placer::tally(const NodeAnswer& answer, std::int64_t nodes)
{
    m_errors += answer.verdict == Verdict::Error ? nodes : 0;
    m_unknowns += answer.verdict == Verdict::Unknown ? nodes : 0;
    m_possibleErrors += answer.mayFail() ? nodes : 0;
}

void Placer::filterAll()
{
    const Sorts& sorts = m_framework->filterAllLocally();
    m_errors = m_unknowns = m_possibleErrors = 0;
    for (std::size_t sort = 0; sort < sorts.all.size(); ++sort)
        tally(m_framework->localAnswers().distinct[sort], sorts.all[sort].size);
    m_mayBeStale = false;
    m_areCandidatesKnown = false;
}

void Placer::filterAgain(const NodeInfo& node)
{
    const bool wasRefused = localAnswerOf(node).verdict == Verdict::Unschedulable;
    tally(localAnswerOf(node), -1);
    m_framework->filterAgainLocally(node);
    tally(localAnswerOf(node), 1);
    if (!m_areCandidatesKnown || wasRefused == (localAnswerOf(node).verdict == Verdict::Unschedulable))
        return;
    const auto place = std::ranges::lower_bound(m_candidates, &node);
    if (wasRefused)
        m_candidates.insert(place, &node);
    else
        m_candidates.erase(place);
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
    if (impact >= Impact::AllNodes ||
        (impact == Impact::OthersMayFail && m_state.nodes().size() <= mostNodesKeptFresh)) {
        filterAll();
        return;
    }
    m_mayBeStale |= impact == Impact::OthersMayFail;
    if (taken)
        filterAgain(*taken);
}

NodeAnswers Placer::answers()
{
    catchUp();
    if (m_mayBeStale)
        filterAll();
    return m_framework->answers();
}

NodeAnswer Placer::answerFor(const NodeInfo& node)
{
    catchUp();
    return m_framework->filter(node);
}

/// False if there is none, or if the scheduler would stop with an error.
bool Placer::findFeasibleNodes()
{
    const auto has = [this](Verdict verdict) {
        return [this, verdict](const NodeInfo* node) { return localAnswerOf(*node).verdict == verdict; };
    };
    const std::vector<NodeAnswer>& answers = m_framework->localAnswers().distinct;
    const auto isRefusal = [](const NodeAnswer& answer) { return answer.verdict == Verdict::Unschedulable; };
    if (!m_areCandidatesKnown && std::ranges::all_of(answers, isRefusal))
        return false;
    if (!std::exchange(m_areCandidatesKnown, true)) {
        m_candidates.resize(m_state.nodes().size());
        std::iota(m_candidates.begin(), m_candidates.end(), m_state.nodes().data());
        keepIf(m_candidates,
               [this](const NodeInfo& node) { return localAnswerOf(node).verdict != Verdict::Unschedulable; });
    }
    m_feasible = m_candidates;
    m_framework->keepAdmittedAcrossNodes(m_feasible);
    if (m_errors > 0 && std::ranges::any_of(m_feasible, has(Verdict::Error)))
        return false;
    if (m_unknowns > 0) {
        const bool areAnyCertain = std::ranges::any_of(m_feasible, has(Verdict::Fits));
        keepIf(m_feasible, [&](const NodeInfo& node) {
            return areAnyCertain ? localAnswerOf(node).verdict == Verdict::Fits : localAnswerOf(node).mayFit();
        });
    }
    return !m_feasible.empty();
}

bool Placer::stillFits(const NodeInfo& node)
{
    if (m_mayBeStale)
        filterAgain(node);
    return localAnswerOf(node).mayFit() && m_framework->admitsAcrossNodes(node);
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
        const int deviceScore = localAnswerOf(best).score();
        if (stillFits(best) && localAnswerOf(best).score() == deviceScore)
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
        if (localAnswerOf(nodes[m_cursor]).verdict == Verdict::Fits && stillFits(nodes[m_cursor]))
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
        if (localAnswerOf(node).outcome->verdict == Verdict::Fits)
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
        const NodeAnswer& answer = localAnswerOf(node);
        const bool isRival = ofScoring && answer.mayFit();
        if (&node != &chosen && (isRival || answer.mayFail()) && m_framework->admitsAcrossNodes(node))
            return isRival ? *ofScoring : answer.outcome->deviation->reason;
    }
    return std::nullopt;
}

Placement Placer::takeAmongAll(const NodeInfo& node)
{
    if (std::optional<Reason> doubt = m_doubts.empty() ? doubtFromOtherNodes(node) : std::nullopt) {
        m_doubts = localAnswerOf(node).filterReasons;
        if (std::ranges::count(m_doubts, doubt->message, &Reason::message) == 0)
            m_doubts.push_back(std::move(*doubt));
    }
    return take(node);
}

Placement Placer::take(const NodeInfo& node)
{
    const NodeAnswer& answer = localAnswerOf(node);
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
