#include "simulation/planners/nodeplanner.h"

#include "scheduler/queue.h"
#include "simulation/planners/nodeselection.h"
#include "simulation/planners/nodetypes.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace claimboard::engine {

namespace {

using AlikePods = std::map<api::ObjectRef, std::vector<api::PodPtr>>;

/// The waiting pods under the last of their like, which gets a node only once the others have.
AlikePods waitingByLastOfLike(const api::Snapshot& snapshot)
{
    std::map<api::ObjectKey, std::vector<std::vector<api::PodPtr>>> byController;
    for (const api::PodPtr& pod : schedulingQueue(snapshot)) {
        auto& runs = byController[{pod->ns, pod->controller() ? pod->controller()->name : pod->name}];
        if (runs.empty() || !areAlike(*runs.back().front(), *pod, snapshot))
            runs.emplace_back();
        runs.back().push_back(pod);
    }
    AlikePods alike;
    for (const auto& entry : byController) {
        for (const std::vector<api::PodPtr>& run : entry.second)
            alike[run.back()->ref()] = run;
    }
    return alike;
}

/// Whether its pods are all alike and ignore each other, so that each further node can only help.
bool gainsFromEveryNode(const WorkloadReport& report)
{
    if (!report.podInfo)
        return false;
    const api::PodSpec& spec = report.podInfo->spec();
    return api::podSpecsOf(*report.podInfo->subject).size() <= 1 && spec.podGroup.empty() &&
           std::ranges::none_of(spec.podAffinity, &api::PodAffinityTerm::isRequired) &&
           std::ranges::none_of(spec.spread, &api::SpreadConstraint::isRequired);
}

std::int64_t podsBehind(const std::vector<Obstacle>& obstacles)
{
    return std::accumulate(obstacles.begin(), obstacles.end(), std::int64_t{0},
                           [](std::int64_t sum, const Obstacle& obstacle) { return sum + obstacle.pods; });
}

class NodePlanner
{
public:
    NodePlanner(Search& search, api::SnapshotPtr snapshot, const std::vector<Change>& changes)
        : m_search(search)
        , m_snapshot(std::move(snapshot))
        , m_plan{.goal = changes}
        , m_questions(changes)
    {
        if (changes.empty())
            m_waiting = waitingByLastOfLike(*m_snapshot);
        for (const auto& entry : m_waiting)
            m_questions.emplace_back(Retry{entry.first});
    }

    /// A search of its own reports progress and looks for proofs.
    NodePlan run(std::vector<Atom> types, bool isOwnSearch)
    {
        const Report asItIs = m_search.tryOut(m_snapshot, m_questions, Orders::All);
        m_probes[{}] = probeOf(asItIs);
        if (types.empty())
            types = nodeTypesOf(*m_snapshot, podsIn(asItIs));

        m_plan.isNeeded = !obstaclesWith({}).empty();
        m_ample = std::min(podsToPlaceIn(asItIs), AddNodes::most);
        std::size_t done = 0;
        const auto noteProgress = [&] {
            m_search.noteProgress(isOwnSearch ? double(++done) / double(2 * types.size()) : 0);
        };
        std::vector<AddNodes> plenty;
        for (const Atom type : types) {
            plenty.push_back({type, !m_plan.isNeeded ? 0 : (obstaclesWith({{type, 1}}).empty() ? 1 : m_ample)});
            probe({plenty.back()});
            noteProgress();
        }
        if (std::ranges::none_of(plenty, [this](const AddNodes& nodes) { return obstaclesWith({nodes}).empty(); }) &&
            !setAsideWhatNothingHelps(plenty))
            return std::move(m_plan);

        for (const AddNodes& nodes : plenty) {
            if (const auto sure =
                    obstaclesWith({nodes}).empty() ? madeSure({{nodes.like, leastCount({nodes}, 0)}}) : std::nullopt)
                m_plan.options.push_back(optionOf(sure->front(), isOwnSearch));
            noteProgress();
        }
        std::ranges::stable_sort(m_plan.options, {}, [](const auto& option) { return option.nodes.front().count; });
        if (!m_plan.options.empty() || !m_plan.isNeeded)
            return std::move(m_plan);
        if (const auto sure = madeSure(leastMixOf(worthMixing(plenty))))
            m_plan.mix = {*sure};
        else
            m_plan.unhelped.push_back(m_lastDoubt);
        return std::move(m_plan);
    }

private:
    struct Probe {
        std::vector<Obstacle> obstacles;
        bool failsInEveryOrder = false;
        bool speaksForFewer = false;
        bool hasUntriedOrders = false;
    };

    /// Each may take a new node for itself, even one that has room without.
    std::int64_t podsToPlaceIn(const Report& report) const
    {
        std::int64_t pods = std::ssize(m_snapshot->pendingPods());
        if (!m_waiting.empty())
            return pods;
        for (const WorkloadReport& workload : report.workloads)
            pods += std::max<std::int64_t>(workload.wanted, 1);
        return pods + std::ssize(report.evicted) + std::ssize(report.blocked);
    }

    std::vector<api::PodPtr> podsIn(const Report& report) const
    {
        std::vector<api::PodPtr> pods;
        for (const WorkloadReport& workload : report.workloads) {
            if (workload.podInfo)
                pods.push_back(workload.podInfo->pod);
        }
        for (const Obstacle& obstacle : obstaclesIn(report)) {
            if (api::PodPtr pod = api::objectAs<api::Pod>(m_snapshot->find(obstacle.subject)))
                pods.push_back(std::move(pod));
        }
        return pods;
    }

    Probe probeOf(const Report& report) const
    {
        Probe result{obstaclesIn(report), report.failsInEveryOrder && report.evicted.empty()};
        for (Obstacle& obstacle : result.obstacles) {
            if (const auto alike = m_waiting.find(obstacle.subject); alike != m_waiting.end())
                obstacle.pods = std::max<std::int64_t>(
                    std::ranges::count_if(alike->second,
                                          [&](const api::PodPtr& pod) {
                                              const auto* now = report.after->find<api::Pod>(pod->ns, pod->name);
                                              return now && !now->isBound();
                                          }),
                    1);
        }
        result.hasUntriedOrders = report.hasUntriedOrders;
        result.speaksForFewer = report.workloads.size() == 1 && report.evicted.empty() &&
                                (report.started.empty() || !m_waiting.empty()) &&
                                gainsFromEveryNode(report.workloads.front());
        return result;
    }

    const Probe& probe(const std::vector<AddNodes>& nodes, Orders orders = Orders::First)
    {
        std::map<Atom, std::int64_t> key;
        std::vector<Change> changes;
        for (const AddNodes& some : nodes) {
            if (some.count == 0)
                continue;
            key[some.like] = some.count;
            changes.emplace_back(some);
        }
        if (const auto known = m_probes.find(key);
            known != m_probes.end() && (orders == Orders::First || !known->second.hasUntriedOrders))
            return known->second;
        changes.insert(changes.end(), m_questions.begin(), m_questions.end());
        return m_probes[key] = probeOf(m_search.play(m_snapshot, changes, orders));
    }

    std::vector<Obstacle> obstaclesWith(const std::vector<AddNodes>& nodes, Orders orders = Orders::First)
    {
        std::vector<Obstacle> obstacles = probe(nodes, orders).obstacles;
        std::erase_if(obstacles, [this](const Obstacle& obstacle) { return m_setAside.contains(obstacle.subject); });
        return obstacles;
    }

    /// A type that gains nothing alone may still be needed beside others, as a further zone for a spread is.
    std::vector<AddNodes> worthMixing(std::vector<AddNodes> plenty)
    {
        constexpr std::int64_t mostTried = 1000;
        const std::int64_t lacking = podsBehind(probe({}).obstacles);
        if (std::ssize(plenty) * m_ample > mostTried)
            std::erase_if(plenty,
                          [&](const AddNodes& nodes) { return podsBehind(probe({nodes}).obstacles) >= lacking; });
        return plenty;
    }

    /// Returns whether anything is left to plan for.
    bool setAsideWhatNothingHelps(const std::vector<AddNodes>& plenty)
    {
        const std::vector<Obstacle> left = obstaclesWith(worthMixing(plenty));
        bool areAllWaiting = true;
        for (const Obstacle& obstacle : left) {
            const auto alike = m_waiting.find(obstacle.subject);
            if (alike == m_waiting.end()) {
                areAllWaiting = false;
                m_plan.unhelped.push_back(obstacle);
                continue;
            }
            m_setAside.insert(obstacle.subject);
            for (auto pod = alike->second.end() - obstacle.pods; pod != alike->second.end(); ++pod)
                m_plan.unhelped.emplace_back(obstacle).subject = (*pod)->ref();
        }
        return areAllWaiting && (left.empty() || !obstaclesWith({}).empty());
    }

    /// Lowers one count of a set of nodes that works to one that works where one fewer does not. It guesses from what
    /// the nodes so far have gained, which takes three or four simulations where bisection would take ten.
    std::int64_t leastCount(std::vector<AddNodes> nodes, std::size_t index)
    {
        const auto lackingWith = [&](std::int64_t count) {
            nodes[index].count = count;
            return podsBehind(obstaclesWith(nodes));
        };
        constexpr int mostGuesses = 4;
        std::int64_t enough = nodes[index].count;
        std::int64_t tooFew = 0;
        const std::int64_t atFirst = lackingWith(0);
        if (atFirst == 0)
            return 0;
        std::int64_t next = 1;
        for (int guesses = 1; enough - tooFew > 1; ++guesses) {
            const std::int64_t count = std::clamp(next, tooFew + 1, enough - 1);
            const std::int64_t lacking = lackingWith(count);
            (lacking == 0 ? enough : tooFew) = count;
            if (const std::int64_t gained = atFirst - lacking; guesses >= mostGuesses || gained <= 0)
                next = std::midpoint(tooFew, enough);
            else
                next = lacking == 0 ? count - 1 : count + (lacking * count + gained - 1) / gained;
        }
        return enough;
    }

    /// Raises counts that do in the first of the scheduler's orders until they do in all.
    std::optional<std::vector<AddNodes>> madeSure(std::vector<AddNodes> nodes)
    {
        for (std::int64_t step = 1;; step *= 2) {
            const std::vector<Obstacle> obstacles = obstaclesWith(nodes, Orders::All);
            if (obstacles.empty())
                return nodes;
            m_lastDoubt = obstacles.front();
            if (std::ranges::all_of(nodes, [this](const AddNodes& some) { return some.count >= m_ample; }))
                return std::nullopt;
            for (AddNodes& some : nodes)
                some.count = std::min(some.count + step, m_ample);
        }
    }

    /// A scheduler that spreads may fail with more nodes where it succeeds with fewer, so a proof tries each number.
    NodePlan::Option optionOf(AddNodes nodes, bool seeksProof)
    {
        bool isProved = seeksProof;
        for (AddNodes fewer{nodes.like, nodes.count - 1}; fewer.count >= 0; --fewer.count) {
            const bool isNext = fewer.count == nodes.count - 1;
            if ((!isProved && !obstaclesWith({fewer}).empty()) || (!isNext && m_search.isSpent()))
                return {{nodes}, false};
            const std::vector<Obstacle> obstacles = obstaclesWith({fewer}, Orders::All);
            if (obstacles.empty()) {
                nodes = fewer;
                isProved = seeksProof;
                continue;
            }
            isProved &= obstacles.front().isCertain || (probe({fewer}).failsInEveryOrder && m_setAside.empty());
            if (!isProved || probe({fewer}).speaksForFewer)
                break;
        }
        return {{nodes}, isProved};
    }

    std::vector<AddNodes> leastMixOf(std::vector<AddNodes> nodes)
    {
        for (std::size_t index = nodes.size(); index-- > 0;)
            nodes[index].count = leastCount(nodes, index);
        std::erase_if(nodes, [](const AddNodes& some) { return some.count == 0; });
        return nodes;
    }

    Search& m_search;
    api::SnapshotPtr m_snapshot;
    NodePlan m_plan;
    std::vector<Change> m_questions;
    AlikePods m_waiting;
    std::set<api::ObjectRef> m_setAside;
    std::int64_t m_ample = 0;
    Obstacle m_lastDoubt;
    std::map<std::map<Atom, std::int64_t>, Probe> m_probes;
};

} // namespace

std::vector<Change> NodePlan::changesOf(const Option& option) const
{
    std::vector<Change> changes;
    std::ranges::copy_if(option.nodes, std::back_inserter(changes),
                         [](const AddNodes& some) { return some.count > 0; });
    changes.insert(changes.end(), goal.begin(), goal.end());
    return changes;
}

Result<NodePlan> planNodes(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                           const std::vector<Atom>& like, const SearchOptions& options)
{
    const api::SnapshotPtr cluster = withNodesImplied(snapshot);
    if (const Result<> known = checkNodesExist(*cluster, like); !known)
        return known.error();
    Search search(options);
    return search.finish(NodePlanner(search, cluster, changes).run(like, true));
}

NodePlan planNodesWithin(Search& search, const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                         const std::vector<Atom>& like)
{
    return NodePlanner(search, snapshot, changes).run(like, false);
}

} // namespace claimboard::engine
