#include "simulation/planners/search.h"

#include "base/text.h"
#include "simulation/simulation.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

std::optional<Obstacle> obstacleToReturn(const Eviction& eviction)
{
    const api::ObjectRef pod{api::kind::Pod, eviction.pod.ns, eviction.pod.name};
    if (eviction.reason)
        return Obstacle::of(pod, *eviction.reason, eviction.node);
    if (!eviction.returnsTo.isEmpty() || eviction.trigger != Eviction::Trigger::Preemption)
        return std::nullopt;
    return Obstacle::of(pod,
                        {ReasonCode::InsufficientResource,
                         Phrase(QT_TRANSLATE_NOOP("Phrase", "It would be preempted, and nothing would recreate it."))},
                        eviction.node);
}

} // namespace

Obstacle Obstacle::of(api::ObjectRef subject, const Reason& reason, Atom node)
{
    return {std::move(subject), codeName(reason.code), reason.message, stageOf(reason.code) != Stage::Any, node};
}

Obstacle Obstacle::ofChance()
{
    return of({}, {ReasonCode::PlacementDependent,
                   Phrase(QT_TRANSLATE_NOOP(
                       "Phrase", "Whether every evicted pod finds room depends on the scheduler's choices."))});
}

bool Obstacle::mayHappen() const
{
    return isCertain || code == codeName(ReasonCode::PlacementDependent);
}

std::vector<Obstacle> obstaclesIn(const Report& report)
{
    std::vector<Obstacle> obstacles;
    for (const WorkloadReport& workload : report.workloads) {
        if (workload.verdict == Verdict::Fits)
            continue;
        const Reason undecided{ReasonCode::Undecided,
                               Phrase(QT_TRANSLATE_NOOP("Phrase", "Not all of its pods are sure to get a node."))};
        Obstacle& obstacle = obstacles.emplace_back(
            Obstacle::of(workload.workload,
                         workload.reasons.empty() ? undecided : static_cast<const Reason&>(workload.reasons.front())));
        obstacle.isCertain = workload.verdict != Verdict::Unknown;
        obstacle.pods = std::max<std::int64_t>(workload.wanted - workload.fit, 1);
    }
    const std::size_t ofWorkloads = obstacles.size();
    for (const Eviction& eviction : report.evicted) {
        if (std::optional<Obstacle> obstacle = obstacleToReturn(eviction))
            obstacles.push_back(*std::move(obstacle));
    }
    for (const BlockedEviction& blocked : report.blocked)
        obstacles.push_back({{api::kind::Pod, blocked.pod.ns, blocked.pod.name},
                             "DisruptionBudget",
                             blocked.message(),
                             true,
                             blocked.node});
    if (obstacles.size() == ofWorkloads && !report.disruptedAfter.empty() && report.disruptedAfter.back() > 0)
        obstacles.push_back(Obstacle::ofChance());
    for (const Warning& warning : report.warnings) {
        if (leavesEvictionsInDoubt(warning))
            obstacles.push_back({{}, warning.code, warning.message, false});
    }
    std::ranges::stable_sort(obstacles, std::greater(), &Obstacle::isCertain);
    return obstacles;
}

Search::Search(SearchOptions options)
    : m_options(std::move(options))
{
    m_options.simulation = m_options.simulation.forTrial(Scope::WholeCluster).withCache();
    m_options.simulation.keepSnapshot = true;
}

Report Search::play(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, Orders orders)
{
    if (hasFailed())
        return {.after = snapshot};
    Options asked = options();
    asked.orders = orders;
    Result<Report> report = simulate(snapshot, changes, asked);
    if (!report) {
        m_error = report.error();
        return {.after = snapshot};
    }
    if (m_options.review)
        m_options.review(*report, *snapshot);
    constexpr std::int64_t costOfChange = 100;
    spend(report->work + std::ssize(snapshot->nodes()) + costOfChange * std::ssize(changes));
    return *std::move(report);
}

Report Search::tryOut(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes, Orders orders)
{
    Report first = play(snapshot, changes, Orders::First);
    return orders != Orders::First && first.hasUntriedOrders && obstaclesIn(first).empty()
               ? play(snapshot, changes, orders)
               : first;
}

void Search::noteProgress(double fraction)
{
    if (fraction > m_progress && m_options.onProgress)
        m_options.onProgress(m_progress = fraction);
}

Error Search::error() const
{
    return m_error ? *m_error : cancellation();
}

} // namespace claimboard::engine
