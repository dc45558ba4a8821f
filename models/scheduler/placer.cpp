#include "scheduler/placer.h"

#include "scheduler/allocationresult.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

template <typename Range>
void fetchRange(const Range& range)
{
    constexpr std::size_t cacheLine = 64;
    const std::span<const std::byte> bytes = std::as_bytes(std::span(range.begin(), range.end()));
    for (std::size_t offset = 0; offset < bytes.size() + cacheLine; offset += cacheLine) {
        __builtin_prefetch(bytes.data() + std::min(offset, bytes.size()));
        // Without this g++ sees a loop that does nothing, and drops it.
        asm volatile("");
    }
}

/// A large cluster is not in the cache, and waiting for memory would take longer than the judging. So each level of
/// pointers is asked for a few nodes before the next level needs it.
void fetchAhead(const std::vector<const api::NodeEntry*>& nodes, std::size_t index)
{
    const auto ahead = [&](std::size_t distance) { return nodes[std::min(index + distance, nodes.size() - 1)]; };
    fetchRange(std::span(ahead(12), 1));
    fetchRange(std::span(ahead(8)->node.get(), 1));
    fetchRange(ahead(8)->used);
    fetchRange(ahead(8)->digest.columns);
    fetchRange(ahead(4)->node->allocatable);
}

} // namespace

Placer::Placer(std::shared_ptr<const Question> question, SearchBudget budget)
    : m_budget(std::move(budget))
{
    m_nodes.reserve(question->snapshot->nodes().size());
    for (const auto& entry : question->snapshot->nodes()) {
        if (entry.second->node)
            m_nodes.push_back(entry.second.get());
    }
    m_judge = std::make_unique<NodeJudge>(std::move(question), m_ledger, m_budget);
    judgeAll();
}

void Placer::judgeAll()
{
    m_answers.clear();
    m_answers.reserve(m_nodes.size());
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        fetchAhead(m_nodes, index);
        m_answers.push_back(m_judge->judge(*m_nodes[index]));
    }
    m_errors = std::ranges::count(m_answers, Verdict::Error, &NodeAnswer::verdict);
    m_ranking.clear();
    m_isRanked = false;
    m_mayBeStale = false;
    m_needsAllJudged = false;
}

void Placer::judgeAgain(std::size_t index)
{
    if (const std::optional<Rank> rank = rankOf(index))
        m_ranking.erase(*rank);
    m_errors -= m_answers[index].verdict == Verdict::Error ? 1 : 0;
    m_answers[index] = m_judge->judge(*m_nodes[index]);
    m_errors += m_answers[index].verdict == Verdict::Error ? 1 : 0;
    if (const std::optional<Rank> rank = rankOf(index); rank && m_isRanked)
        m_ranking.insert(*rank);
}

std::optional<Placer::Rank> Placer::rankOf(std::size_t index) const
{
    const NodeAnswer& answer = m_answers[index];
    const bool isDoubtful = answer.verdict == Verdict::Unknown && answer.outcome->verdict == Verdict::Fits;
    if (answer.verdict != Verdict::Fits && !isDoubtful)
        return std::nullopt;
    return Rank{isDoubtful, -answer.score(), index};
}

std::optional<Placement> Placer::placeNext()
{
    if (m_needsAllJudged)
        judgeAll();
    while (m_errors == 0 && !m_budget.stop.stop_requested()) {
        // One replica needs only the best node; further ones are worth a ranking.
        std::optional<Rank> best;
        for (std::size_t index = 0; !m_isRanked && index < m_answers.size(); ++index) {
            const std::optional<Rank> rank = rankOf(index);
            if (rank && m_placed > 0)
                m_ranking.insert(m_ranking.end(), *rank);
            else if (rank && (!best || *rank < *best))
                best = rank;
        }
        m_isRanked = m_placed > 0;
        if (!m_ranking.empty())
            best = *m_ranking.begin();

        if (!best && !m_mayBeStale)
            break;
        if (!best) {
            judgeAll();
            continue;
        }
        // Taking devices makes no node better, so only the best has to be brought up to date.
        if (m_mayBeStale)
            judgeAgain(best->index);
        if (rankOf(best->index) == best)
            return take(best->index);
    }
    return std::nullopt;
}

std::optional<Placement> Placer::placeOn(std::size_t index)
{
    if (m_needsAllJudged)
        judgeAll();
    judgeAgain(index);
    return rankOf(index) ? std::optional(take(index)) : std::nullopt;
}

Placement Placer::take(std::size_t index)
{
    const std::shared_ptr<const Question> question = m_judge->question();
    const NodeAnswer& answer = m_answers[index];
    const api::NodeEntry& node = *m_nodes[index];
    Placement placement{node.name, allocationsOf(*question, *answer.outcome, node, m_placed++),
                        answer.outcome->charges};
    if (m_doubts.empty())
        m_doubts = answer.filterReasons;
    m_ledger.record(*question->snapshot, node, placement, question->pod.demand(placement.claimCharges));

    const bool isNewQuestion = shareClaims(placement);
    const bool concernsOthers = concernsOtherNodes(placement);
    // Once a shared pool's device is gone, another node's search may run on into an error.
    m_needsAllJudged = isNewQuestion || (concernsOthers && traits().testFlag(Trait::Traps));
    if (!m_needsAllJudged) {
        m_mayBeStale |= concernsOthers;
        judgeAgain(index);
    }
    return placement;
}

/// Changes the question if the next replica finds a shared claim allocated, or full.
bool Placer::shareClaims(const Placement& placement)
{
    const Question& current = *m_judge->question();
    const auto changes = [this](const ClaimAsk& ask) {
        return ask.sharing != ClaimAsk::Sharing::OnePerPod &&
               (m_placed == 1 || (ask.sharing == ClaimAsk::Sharing::Named &&
                                  ask.otherConsumers + m_placed >= api::maxConsumersPerClaim));
    };
    const auto wasGeneratedForFirst = [](const ClaimAsk& ask) {
        return ask.sharing == ClaimAsk::Sharing::OnePerPod && ask.allocation;
    };
    if (std::ranges::none_of(current.claims, changes) && std::ranges::none_of(current.claims, wasGeneratedForFirst))
        return false;

    auto next = std::make_shared<Question>(current);
    for (std::size_t index = 0; index < next->claims.size(); ++index) {
        ClaimAsk& ask = next->claims[index];
        ask.allocation = ask.sharing == ClaimAsk::Sharing::OnePerPod
                             ? std::nullopt
                             : std::optional(placement.claims[index].allocation);
    }
    checkReservations(*next, m_placed);
    m_traits |= m_judge->traits();
    m_judge = std::make_unique<NodeJudge>(std::move(next), m_ledger, m_budget);
    return true;
}

bool Placer::concernsOtherNodes(const Placement& placement) const
{
    const api::Snapshot& snapshot = *m_judge->question()->snapshot;
    const api::NodeEntry& node = *snapshot.findNode(placement.node);
    const auto isOnlyHere = [&](const api::DeviceResult& result) {
        const auto pool =
            std::ranges::find(node.pools, api::PoolId{result.device.driver, result.device.pool}, &api::Pool::id);
        return pool != node.pools.end() &&
               std::ranges::all_of((*pool)->slices, [&](const auto& slice) { return slice->reach.node == node.name; });
    };
    return std::ranges::any_of(placement.claims, [&](const ClaimAllocation& claim) {
        return claim.isNew && !std::ranges::all_of(claim.allocation.results, isOnlyHere);
    });
}

} // namespace claimboard::engine
