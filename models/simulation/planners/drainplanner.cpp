#include "simulation/planners/drainplanner.h"

#include "api/ownership.h"
#include "simulation/clustermodel.h"
#include "simulation/planners/nodeplanner.h"
#include "simulation/planners/nodeselection.h"

#include <algorithm>
#include <map>
#include <set>

namespace claimboard::engine {

namespace {

using NodeNames = std::vector<Atom>;

NodeNames namesWithout(NodeNames nodes, const NodeNames& gone)
{
    const std::set<Atom> lookup(gone.begin(), gone.end());
    std::erase_if(nodes, [&](Atom node) { return lookup.contains(node); });
    return nodes;
}

/// A Job has one retry fewer for each pod that an earlier wave has evicted.
api::SnapshotPtr withRetriesUsed(const Report& report)
{
    std::map<api::ObjectRef, std::int64_t> failures;
    for (const Eviction& eviction : report.evicted) {
        if (eviction.controller && eviction.controller->kind == api::kind::Job)
            ++failures[*eviction.controller];
    }
    ClusterModel cluster(report.after);
    for (const auto& [ref, count] : failures) {
        if (const auto* job = api::objectAs<api::Workload>(report.after->find(ref).get())) {
            const std::shared_ptr<api::Workload> tried = editableCopy(*job);
            tried->retries.failed += count;
            cluster.put(tried);
        }
    }
    return cluster.current();
}

class DrainPlanner
{
public:
    DrainPlanner(Search& search, api::SnapshotPtr snapshot)
        : m_search(search)
        , m_snapshot(std::move(snapshot))
    {
    }

    DrainPlan run(NodeNames nodes)
    {
        std::ranges::sort(nodes);
        nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
        Schedule best = sureScheduleOf(nodes, {});
        // Earlier waves may have taken the room that a node had at the start.
        if (!best.waves.empty() && !best.stuck.empty() && !m_search.isSpent()) {
            Schedule other = sureScheduleOf(nodes, stuckNodesOf(best));
            if (other.stuck.size() < best.stuck.size())
                best = std::move(other);
        }
        m_search.noteProgress(greedyShare);

        DrainPlan plan{.isProved = shorten(best, namesWithout(nodes, stuckNodesOf(best)))};
        for (const auto& [node, obstacle] : best.stuck)
            plan.undrainable.push_back({node, obstacle, obstacle.mayHappen() ? spareFor(node) : std::nullopt});
        plan.waves = std::move(best.waves);
        plan.changes = std::move(best.changes);
        return plan;
    }

private:
    static constexpr double greedyShare = 0.8;

    /// How a wave is judged: on one outcome of those before it, from the start in a few orders, or so in all.
    enum class Care { LastWave, FromStart, AllOrders };

    struct Schedule {
        api::SnapshotPtr cluster; ///< After its waves.
        std::vector<DrainPlan::Wave> waves;
        std::vector<Change> changes;
        std::map<Atom, Obstacle> stuck;
        bool isSure = true; ///< Without another simulation.
    };

    struct Try {
        NodeNames nodes;
        Report report;
        std::vector<Obstacle> obstacles;

        bool works() const { return obstacles.empty(); }
    };

    static NodeNames stuckNodesOf(const Schedule& schedule)
    {
        NodeNames nodes;
        for (const auto& entry : schedule.stuck)
            nodes.push_back(entry.first);
        return nodes;
    }

    static std::vector<Change> withDrains(std::vector<Change> changes, const NodeNames& nodes)
    {
        for (const Atom node : nodes)
            changes.emplace_back(Drain{node});
        return changes;
    }

    std::vector<Obstacle> obstaclesFromStart(const std::vector<Change>& changes, Orders orders)
    {
        const Report report = m_search.tryOut(m_snapshot, changes, orders);
        std::vector<Obstacle> obstacles = obstaclesIn(report);
        if (obstacles.empty() && std::ranges::any_of(report.disruptedAfter, [](std::int64_t pods) { return pods > 0; }))
            obstacles.push_back(Obstacle::ofChance());
        return obstacles;
    }

    Try tryWave(const Schedule& schedule, NodeNames nodes)
    {
        std::ranges::sort(nodes);
        const bool replays = m_care != Care::LastWave && !schedule.waves.empty();
        const Orders orders = m_care == Care::AllOrders ? Orders::All : Orders::Extremes;
        Try tried{nodes, m_search.tryOut(schedule.cluster, withDrains({}, nodes), replays ? Orders::First : orders)};
        tried.obstacles = obstaclesIn(tried.report);
        if (tried.works() && replays)
            tried.obstacles = obstaclesFromStart(withDrains(schedule.changes, nodes), orders);
        return tried;
    }

    Schedule withWave(Schedule schedule, Try wave)
    {
        std::vector<Change> returns;
        for (const Atom node : wave.nodes) {
            if (!m_snapshot->find<api::Node>({}, node)->isCordoned)
                returns.emplace_back(Uncordon{node});
        }
        schedule.cluster = m_search.play(withRetriesUsed(wave.report), returns, Orders::First).after;
        schedule.isSure = schedule.waves.empty() && !wave.report.hasUntriedOrders;
        schedule.changes = withDrains(std::move(schedule.changes), wave.nodes);
        schedule.changes.insert(schedule.changes.end(), returns.begin(), returns.end());
        schedule.waves.push_back(
            {std::move(wave.nodes), std::move(wave.report.evicted), std::move(wave.report.warnings)});
        return schedule;
    }

    /// Takes more care only where the plan that less has given fails in some order of the scheduler's.
    Schedule sureScheduleOf(const NodeNames& nodes, const NodeNames& urgent)
    {
        for (const Care care : {Care::LastWave, Care::FromStart}) {
            m_care = care;
            Schedule schedule = greedyScheduleOf(nodes, urgent);
            if (schedule.isSure || obstaclesFromStart(schedule.changes, Orders::All).empty())
                return schedule;
        }
        m_care = Care::AllOrders;
        return greedyScheduleOf(nodes, urgent);
    }

    Schedule greedyScheduleOf(const NodeNames& nodes, const NodeNames& urgent)
    {
        Schedule schedule{m_snapshot};
        NodeNames left = nodes;
        for (NodeNames first = urgent; !left.empty();) {
            std::map<Atom, Obstacle> stuck;
            std::optional<Try> wave = first.empty() ? std::nullopt : anyWave(schedule, first, stuck);
            if (!wave)
                wave = anyWave(schedule, lightestFirst(left, *schedule.cluster), stuck);
            if (!wave) {
                schedule.stuck = std::move(stuck);
                break;
            }
            widen(schedule, *wave, lightestFirst(namesWithout(left, wave->nodes), *schedule.cluster));
            left = namesWithout(std::move(left), wave->nodes);
            first = namesWithout(std::move(first), wave->nodes);
            schedule = withWave(std::move(schedule), *std::move(wave));
            m_search.noteProgress(greedyShare * double(nodes.size() - left.size()) / double(nodes.size()));
        }
        return schedule;
    }

    static NodeNames lightestFirst(NodeNames nodes, const api::Snapshot& cluster)
    {
        std::map<Atom, std::int64_t> load;
        for (const Atom node : nodes)
            load[node] = std::ranges::count_if(cluster.findNode(node)->pods,
                                               [](const api::PodPtr& pod) { return !api::staysWithNode(*pod); });
        std::ranges::stable_sort(nodes, {}, [&](Atom node) { return load[node]; });
        return nodes;
    }

    /// Tries all, then those whose pods were not at fault, and at last each alone.
    std::optional<Try> anyWave(const Schedule& schedule, const NodeNames& candidates, std::map<Atom, Obstacle>& stuck)
    {
        for (NodeNames nodes = candidates; nodes.size() > 1;) {
            Try tried = tryWave(schedule, nodes);
            if (tried.works())
                return tried;
            NodeNames atFault;
            std::ranges::transform(tried.obstacles, std::back_inserter(atFault), &Obstacle::node);
            NodeNames others = namesWithout(nodes, atFault);
            if (others.empty() || others.size() == nodes.size())
                nodes.resize(nodes.size() / 2);
            else
                nodes = std::move(others);
        }
        for (const Atom node : candidates) {
            Try tried = tryWave(schedule, {node});
            if (tried.works())
                return tried;
            stuck.insert_or_assign(node, tried.obstacles.front());
        }
        // Only other orders tell what is certain from what is chance.
        for (auto& [node, obstacle] : stuck) {
            const std::vector<Obstacle> inAllOrders = obstaclesIn(m_search.play(schedule.cluster, {Drain{node}}));
            if (inAllOrders.empty())
                obstacle.isCertain = false;
            else
                obstacle = inAllOrders.front();
        }
        return std::nullopt;
    }

    /// Adds ever smaller batches of the others, and then single ones while the budget lasts.
    void widen(const Schedule& schedule, Try& wave, NodeNames others)
    {
        constexpr int mostMisses = 16;
        int misses = 0;
        for (std::ptrdiff_t batch = (std::ssize(others) + 1) / 2; !others.empty();) {
            batch = std::min(batch, std::ssize(others));
            NodeNames nodes = wave.nodes;
            nodes.insert(nodes.end(), others.begin(), others.begin() + batch);
            if (Try wider = tryWave(schedule, std::move(nodes)); wider.works()) {
                wave = std::move(wider);
            } else if (batch > 1) {
                batch /= 2;
                continue;
            } else if (++misses == mostMisses || m_search.isSpent()) {
                return;
            }
            others.erase(others.begin(), others.begin() + batch);
        }
    }

    /// Looks through every way to drain the nodes in fewer waves. Returns whether there is surely none.
    bool shorten(Schedule& best, const NodeNames& nodes)
    {
        m_care = Care::AllOrders;
        while (best.waves.size() > 1) {
            m_hasLookedEverywhere = true;
            std::optional<Schedule> shorter = completion({m_snapshot}, nodes, best.waves.size() - 1);
            if (!shorter)
                return m_hasLookedEverywhere;
            shorter->stuck = std::move(best.stuck);
            best = *std::move(shorter);
        }
        return !best.waves.empty();
    }

    std::optional<Schedule> completion(const Schedule& schedule, const NodeNames& left, std::size_t waves)
    {
        constexpr std::size_t mostEnumerated = 12;
        if (std::optional<Schedule> whole = extended(schedule, left); whole || waves == 1)
            return whole;
        m_hasLookedEverywhere &= left.size() <= mostEnumerated;
        for (unsigned chosen = left.size() <= mostEnumerated ? (1U << left.size()) - 2 : 0; chosen > 0; --chosen) {
            if (m_search.isSpent()) {
                m_hasLookedEverywhere = false;
                break;
            }
            NodeNames nodes;
            for (std::size_t index = 0; index < left.size(); ++index) {
                if ((chosen >> index & 1U) != 0)
                    nodes.push_back(left[index]);
            }
            const std::optional<Schedule> next = extended(schedule, nodes);
            if (std::optional<Schedule> whole =
                    next ? completion(*next, namesWithout(left, nodes), waves - 1) : std::nullopt)
                return whole;
        }
        return std::nullopt;
    }

    std::optional<Schedule> extended(const Schedule& schedule, const NodeNames& nodes)
    {
        Try tried = tryWave(schedule, nodes);
        if (tried.works())
            return withWave(schedule, std::move(tried));
        m_hasLookedEverywhere &= std::ranges::any_of(tried.obstacles, &Obstacle::mayHappen);
        return std::nullopt;
    }

    /// Its own type is what most would add. Others are tried while the budget lasts.
    std::optional<AddNodes> spareFor(Atom node)
    {
        NodePlan plan = planNodesWithin(m_search, m_snapshot, {Drain{node}}, {node});
        if (plan.options.empty() && !m_search.isSpent())
            plan = planNodesWithin(m_search, m_snapshot, {Drain{node}}, {});
        return plan.isNeeded && !plan.options.empty() ? std::optional(plan.options.front().nodes.front())
                                                      : std::nullopt;
    }

    Search& m_search;
    api::SnapshotPtr m_snapshot;
    Care m_care = Care::LastWave;
    bool m_hasLookedEverywhere = true;
};

} // namespace

Result<DrainPlan> planDrain(const api::SnapshotPtr& snapshot, const std::vector<Atom>& nodes,
                            const SearchOptions& options)
{
    const api::SnapshotPtr cluster = withNodesImplied(snapshot);
    if (const Result<> known = checkNodesExist(*cluster, nodes); !known)
        return known.error();
    Search search(options);
    return search.finish(DrainPlanner(search, cluster).run(nodes));
}

} // namespace claimboard::engine
