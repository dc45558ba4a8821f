#include "simulation/otherorders.h"

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_set>

namespace claimboard::engine {

namespace {

constexpr std::int64_t mostWork = 100'000;

struct Range {
    std::int64_t least = 0;
    std::int64_t most = 0;

    void add(std::int64_t value) { *this = {std::min(least, value), std::max(most, value)}; }
};

/// Pods of one controller stand for each other.
api::ObjectRef groupOf(const Eviction& eviction)
{
    return eviction.controller.value_or(api::ObjectRef{api::kind::Pod, eviction.pod.ns, eviction.pod.name});
}

bool isLost(const Eviction& eviction)
{
    return eviction.returnsTo.isEmpty() && !(eviction.reason && stageOf(eviction.reason->code) == Stage::Any);
}

std::map<api::ObjectRef, std::int64_t> lostPodsOf(const Report& report)
{
    std::map<api::ObjectRef, std::int64_t> lost;
    for (const Eviction& eviction : report.evicted)
        lost[groupOf(eviction)] += isLost(eviction) ? 1 : 0;
    return lost;
}

bool fails(const Report& report)
{
    return !report.blocked.empty() || std::ranges::any_of(report.evicted, isLost) ||
           std::ranges::count(report.workloads, Verdict::Unschedulable, &WorkloadReport::verdict) > 0;
}

/// The least and the most that the orders gave.
class Spread
{
public:
    explicit Spread(const Report& first)
        : m_disruptedAfter(first.disruptedAfter)
        , m_failsAlways(fails(first))
        , m_blocked(first.blocked.size())
    {
        for (const WorkloadReport& workload : first.workloads)
            m_fit.push_back({workload.fit, workload.fit});
        for (const auto& [group, lost] : lostPodsOf(first))
            m_lost[group] = {lost, lost};
    }

    void add(const Report& other)
    {
        m_failsAlways &= fails(other);
        std::ranges::transform(m_disruptedAfter, other.disruptedAfter, m_disruptedAfter.begin(),
                               [](std::int64_t most, std::int64_t count) { return std::max(most, count); });
        for (std::size_t index = 0; index < std::min(m_fit.size(), other.workloads.size()); ++index)
            m_fit[index].add(other.workloads[index].fit);
        for (const auto& [group, lost] : lostPodsOf(other)) {
            if (const auto known = m_lost.find(group); known != m_lost.end())
                known->second.add(lost);
            else
                m_mayEvictOthers = true;
        }
        m_mayEvictOthers |= other.blocked.size() > m_blocked;
    }

    void markIn(Report& report) const
    {
        report.failsInEveryOrder = m_failsAlways;
        report.disruptedAfter = m_disruptedAfter;
        for (std::size_t index = 0; index < m_fit.size(); ++index)
            mark(report.workloads[index], m_fit[index]);
        for (const auto& [group, lost] : lostPodsOf(report))
            mark(report.evicted, group, m_lost.at(group).most - lost, lost - m_lost.at(group).least);
        if (m_mayEvictOthers)
            report.warnings.push_back(
                {"VictimsRandom",
                 Phrase(QT_TRANSLATE_NOOP(
                     "Phrase",
                     "The scheduler chooses by chance among equal nodes, so other pods may be evicted than these."))});
    }

private:
    static void mark(WorkloadReport& report, Range fit)
    {
        if (fit.least == fit.most)
            return;
        const std::int64_t needed = report.wanted == maxReplicas ? 1 : report.wanted;
        const std::int64_t dropped = std::min(report.fit - fit.least, std::ssize(report.placements));
        report.placements.resize(report.placements.size() - dropped);
        report.inDoubt = std::max<std::int64_t>(report.inDoubt - dropped, 0);
        report.fit = fit.least;
        report.atMost = fit.most;
        report.more.reset();
        report.surge.reset();
        if (fit.least >= needed || fit.most < needed)
            return;
        report.verdict = Verdict::Unknown;
        report.placements.clear();
        report.reasons.insert(
            report.reasons.begin(),
            Reason{ReasonCode::PlacementDependent,
                   Phrase(QT_TRANSLATE_NOOP("Phrase", "Between %1 and %2 of its pods fit, depending on which of "
                                                      "several equal nodes the scheduler happens to choose."),
                          fit.least, fit.most)});
    }

    static void mark(std::vector<Eviction>& evicted, const api::ObjectRef& group, std::int64_t mayBeLost,
                     std::int64_t mayReturn)
    {
        for (Eviction& eviction : evicted) {
            if (groupOf(eviction) != group || (isLost(eviction) ? mayReturn : mayBeLost)-- <= 0)
                continue;
            eviction.returnsTo = {};
            eviction.reason = {
                ReasonCode::PlacementDependent,
                Phrase(QT_TRANSLATE_NOOP(
                    "Phrase", "Whether there is room for it depends on which pods are scheduled first, and where."))};
        }
    }

    std::vector<Range> m_fit;
    std::map<api::ObjectRef, Range> m_lost;
    std::vector<std::int64_t> m_disruptedAfter;
    bool m_failsAlways;
    std::size_t m_blocked;
    bool m_mayEvictOthers = false;
};

} // namespace

void allowForOtherOrders(Report& report, const PlacementOrder& first, Orders orders, const Rerun& rerun)
{
    report.hasUntriedOrders = orders == Orders::First || (orders == Orders::Extremes && first.work() <= mostWork);
    if (orders == Orders::First)
        return;
    Spread spread(report);
    for (const auto policy :
         {PlacementOrder::Policy::Hurting, PlacementOrder::Policy::Helping, PlacementOrder::Policy::Last}) {
        PlacementOrder order(policy, first);
        if (const std::optional<Report> other = rerun(order))
            spread.add(*other);
    }

    // The earliest choices reach furthest, so those are varied first.
    std::deque<std::vector<std::size_t>> scripts;
    std::unordered_set<std::size_t> visited;
    const auto branchOut = [&](const PlacementOrder& order, std::vector<std::size_t> script) {
        for (std::size_t fork = script.size();
             fork < order.forks().size() && visited.insert(order.forks()[fork].state).second; ++fork) {
            for (std::size_t way = 1; way < order.forks()[fork].ways; ++way)
                scripts.emplace_back(script).push_back(way);
            script.push_back(0);
        }
    };
    if (orders == Orders::All)
        branchOut(first, {});
    for (std::int64_t work = first.work(); !scripts.empty() && work <= mostWork; work += first.work()) {
        PlacementOrder order(scripts.front());
        const std::optional<Report> other = rerun(order);
        if (!other)
            return;
        spread.add(*other);
        branchOut(order, std::move(scripts.front()));
        scripts.pop_front();
    }
    spread.markIn(report);
}

} // namespace claimboard::engine
