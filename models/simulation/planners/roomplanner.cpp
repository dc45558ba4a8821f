#include "simulation/planners/roomplanner.h"

#include "api/ownership.h"
#include "api/similarnames.h"
#include "base/text.h"
#include "scheduler/plugins/plugins.h"
#include "scheduler/queue.h"
#include "simulation/clustermodel.h"
#include "simulation/controllers/podcreation.h"
#include "simulation/evictionapi.h"
#include "simulation/planners/clearings.h"
#include "simulation/planners/nodeselection.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace claimboard::engine {

namespace {

using Moves = std::vector<RoomPlan::Move>;

/// A node stays cordoned from when it first must be until the end, unless a pod is to land on it.
std::vector<Change> stepsOfMoves(const Moves& moves)
{
    std::vector<Change> steps;
    std::set<Atom> cordoned;
    const auto cordon = [&](Atom node) {
        if (cordoned.insert(node).second)
            steps.emplace_back(Cordon{node});
    };
    for (const RoomPlan::Move& move : moves)
        cordon(move.from);
    for (const RoomPlan::Move& move : moves) {
        std::ranges::for_each(move.rivals, cordon);
        if (cordoned.erase(move.to) > 0)
            steps.emplace_back(Uncordon{move.to});
        steps.emplace_back(Evict{move.pod});
    }
    for (const Atom node : cordoned)
        steps.emplace_back(Uncordon{node});
    return steps;
}

/// Whether these pods go where they should, and no others go anywhere.
bool goesAsPlanned(const Report& report, const Moves& moves)
{
    return report.blocked.empty() && std::ranges::none_of(report.warnings, leavesEvictionsInDoubt) &&
           std::ranges::equal(report.evicted, moves, [](const Eviction& eviction, const RoomPlan::Move& move) {
               return eviction.pod == move.pod && eviction.returnsTo == move.to;
           });
}

class RoomPlanner
{
    Q_DECLARE_TR_FUNCTIONS(RoomPlanner)

public:
    RoomPlanner(Search& search, const api::SnapshotPtr& snapshot, const std::vector<Change>& changes)
        : m_search(search)
        , m_snapshot(snapshot)
        , m_finder(search, snapshot)
        , m_plan{.goal = changes}
    {
    }

    RoomPlan run()
    {
        const Report asItIs = m_search.play(m_snapshot, m_plan.goal);
        std::vector<Obstacle> obstacles = obstaclesIn(asItIs);
        if (obstacles.empty()) {
            keep(asItIs);
            m_plan.isProved = true;
        } else if (const std::vector<Need> needs = needsIn(asItIs); !needs.empty() && makeRoomFor(needs)) {
            m_plan.isProved = obstacles.front().isCertain && std::ssize(m_plan.moves) <= m_leastMoves;
        } else {
            return {.obstacles = std::move(obstacles), .goal = m_plan.goal};
        }
        warnOfLocalData();
        return std::move(m_plan);
    }

    static Error nothingWaits(const api::ObjectRef& subject)
    {
        return Error::badInput(
            tr("No pod of %1 waits for a node.").arg(toQString(concat(subject.kind, " ", subject.key().toString()))));
    }

private:
    /// Like pods that need room.
    struct Need {
        std::shared_ptr<const PodInfo> podInfo;
        std::int64_t count = 0;
    };

    static std::vector<Need> needsIn(const Report& report)
    {
        std::vector<Need> needs;
        for (const WorkloadReport& workload : report.workloads) {
            if (workload.verdict == Verdict::Fits || !workload.podInfo)
                continue;
            // Its pod is that of before the first replica was placed.
            const std::int64_t count =
                std::ssize(workload.placements) + std::max<std::int64_t>(workload.wanted - workload.fit, 1);
            if (needs.empty() || !areAlike(*needs.back().podInfo->pod, *workload.podInfo->pod, *workload.judgedOn))
                needs.push_back({workload.podInfo});
            needs.back().count += count;
        }
        return needs;
    }

    /// Sets room aside for one pod after another, and clears a node whenever there is none.
    bool makeRoomFor(const std::vector<Need>& needs)
    {
        const api::SnapshotPtr start = needs.front().podInfo->snapshot;
        m_moved = start;
        ClusterState state(start, m_search.options().cache);
        for (const Need& need : needs) {
            PodInfo podInfo = makePodInfo(start, need.podInfo->subject, need.podInfo->pod, m_search.options().now);
            podInfo.groupDomain = need.podInfo->groupDomain;
            Framework framework(std::move(podInfo), state, defaultProfile(), m_search.options().forScheduler());
            if (!framework.podInfo()->blockers.empty())
                return false;
            // Pods that are ahead in the queue take the room first, and then more is needed.
            const auto isDone = [&](std::int64_t served) {
                return served >= need.count + (&need == &needs.back() ? m_othersServed : 0);
            };
            for (std::int64_t served = 0; !isDone(served) && !m_search.hasFailed(); ++served) {
                m_search.noteProgress(std::min(double(served) / double(need.count), 1.0) / double(needs.size()));
                if (setAside(framework, state))
                    continue;
                const Clearings clearings = m_finder.find(framework, state, m_destinations);
                if (m_plan.moves.empty() && needs.size() == 1)
                    m_leastMoves = leastMoves(clearings, framework, need.count - served);
                if (!clearOneOf(clearings, state))
                    return false;
                if (m_isSolved)
                    return true;
                setAside(framework, state);
            }
        }
        return false;
    }

    bool setAside(Framework& framework, ClusterState& state)
    {
        for (const NodeInfo& node : state.nodes()) {
            const NodeAnswer answer = m_destinations.contains(node.name()) ? NodeAnswer() : framework.filter(node);
            if (answer.verdict != Verdict::Fits)
                continue;
            state.addPod(framework.podInfo()->pod, node, framework.reserve(node, answer));
            m_reserved.insert(node.name());
            return true;
        }
        return false;
    }

    /// Wherever the pods land, so many must leave.
    std::int64_t leastMoves(const Clearings& clearings, const Framework& framework, std::int64_t pods) const
    {
        const PodInfo& podInfo = *framework.podInfo();
        if (clearings.all.empty() || !clearings.hasSmallest || !framework.isNodeLocal() ||
            (podInfo.needsDevices() && !m_snapshot->widePools().empty()) ||
            api::podSpecsOf(*podInfo.subject).size() > 1 || podInfo.groupDomain)
            return 1;
        const bool sharesClaim = std::ranges::any_of(
            podInfo.claims, [](const PodClaim& claim) { return claim.sharing != PodClaim::Sharing::OnePerPod; });
        if (sharesClaim && !m_reserved.empty())
            return 1;
        const std::size_t nodesNeeded = clearings.mayServeTwo || sharesClaim ? 1 : pods;
        std::set<const NodeInfo*> nodes;
        std::int64_t least = 0;
        for (const Clearing& clearing : clearings.all) {
            if (nodes.size() < nodesNeeded && nodes.insert(clearing.node).second)
                least += std::ssize(clearing.pods);
        }
        return least;
    }

    bool clearOneOf(const Clearings& clearings, ClusterState& state)
    {
        constexpr int leastTried = 16;
        int tried = 0;
        for (const Clearing& clearing : clearings.all) {
            if (++tried > leastTried && m_search.isSpent())
                break;
            Moves moves = m_plan.moves;
            const api::SnapshotPtr moved = land(clearing, 0, m_moved, moves);
            if (!moved)
                continue;
            RoomPlan plan{.moves = moves, .steps = stepsOfMoves(moves), .goal = m_plan.goal};
            const Report report = m_search.play(m_snapshot, plan.changes());
            if (!goesAsPlanned(report, moves))
                continue;
            m_plan = std::move(plan);
            m_moved = moved;
            keep(report);
            for (const RoomPlan::Move& move : moves)
                m_destinations.insert(move.to);
            for (const api::PodPtr& pod : clearing.pods)
                state.removePod(pod, *clearing.node, ClusterState::Devices::Released);
            return true;
        }
        return false;
    }

    void warnOfLocalData()
    {
        for (const RoomPlan::Move& move : m_plan.moves) {
            if (hasLocalData(*m_snapshot->find<api::Pod>(move.pod.ns, move.pod.name)))
                m_plan.warnings.push_back(
                    {"LocalDataLost",
                     Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod %1 loses its emptyDir data when it moves."),
                            move.pod.toString())});
        }
    }

    void keep(const Report& report)
    {
        m_isSolved = obstaclesIn(report).empty();
        m_othersServed = std::ssize(report.started);
        m_plan.warnings = report.warnings;
        std::set<Atom> nodes;
        for (const WorkloadReport& workload : report.workloads) {
            for (const Placement& placement : workload.placements)
                nodes.insert(placement.node);
        }
        m_plan.nodes.assign(nodes.begin(), nodes.end());
    }

    /// Finds a node for the clearing's pods from that one on. Gives the cluster after their moves, or null.
    api::SnapshotPtr land(const Clearing& clearing, std::size_t index, const api::SnapshotPtr& before, Moves& moves)
    {
        if (index == clearing.pods.size())
            return before;
        const api::Pod& pod = *clearing.pods[index];
        ClusterModel without(before);
        without.removePods({&pod});
        const api::SnapshotPtr snapshot = without.current();
        const api::PodPtr replacement = freshPod(pod);
        ClusterState state(snapshot, m_search.options().cache);
        Framework framework(makePodInfo(snapshot, replacement, replacement, m_search.options().now), state,
                            defaultProfile(), m_search.options().forScheduler());
        constexpr std::int64_t costOfFramework = 500;
        m_search.spend(costOfFramework + std::ssize(state.nodes()));
        framework.filterAllLocally();
        if (!framework.podInfo()->blockers.empty())
            return nullptr;

        // A cordon can loosen a spread, so a node that only a spread rules out is a rival too.
        std::vector<Atom> open;
        for (const NodeInfo& node : state.nodes()) {
            const Verdict verdict = framework.localAnswers().of(node).verdict;
            if (node.name() != clearing.node->name() && (verdict == Verdict::Fits || verdict == Verdict::Unknown))
                open.push_back(node.name());
        }
        // Filling the fullest keeps the others whole.
        std::vector<Atom> fullestFirst = open;
        std::ranges::stable_sort(fullestFirst, std::greater(),
                                 [&](Atom name) { return snapshot->findNode(name)->pods.size(); });
        for (const Atom name : fullestFirst) {
            const NodeInfo& node = *state.findNode(name);
            const NodeAnswer answer = framework.filter(node);
            if (answer.verdict != Verdict::Fits || m_reserved.contains(name))
                continue;
            ClusterModel landed(snapshot);
            landed.bind(framework.podInfo(), {framework.reserve(node, answer)});
            std::erase(moves.emplace_back(RoomPlan::Move{pod.key(), pod.spec.nodeName, name, open}).rivals, name);
            if (api::SnapshotPtr after = land(clearing, index + 1, landed.current(), moves))
                return after;
            moves.pop_back();
            if (m_search.isSpent())
                break;
        }
        return nullptr;
    }

    Search& m_search;
    api::SnapshotPtr m_snapshot;
    ClearingFinder m_finder;
    RoomPlan m_plan;
    api::SnapshotPtr m_moved; ///< With the moves so far, and without the pods that they are for.
    std::set<Atom> m_reserved;
    std::set<Atom> m_destinations;
    std::int64_t m_othersServed = 0;
    std::int64_t m_leastMoves = 1;
    bool m_isSolved = false;
};

} // namespace

std::vector<Change> RoomPlan::changes() const
{
    std::vector<Change> all = steps;
    all.insert(all.end(), goal.begin(), goal.end());
    return all;
}

Result<RoomPlan> planRoom(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                          const SearchOptions& options)
{
    Search search(options);
    return search.finish(RoomPlanner(search, withNodesImplied(snapshot), changes).run());
}

Result<std::vector<Change>> retriesOf(const api::Snapshot& snapshot, const api::ObjectRef& subject)
{
    const api::ObjectPtr object = snapshot.find(subject);
    std::vector<const api::Pod*> pods = api::podsOf(subject, snapshot);
    if (const auto* pod = api::objectAs<api::Pod>(object.get()))
        pods = pod->spec.podGroup.empty() ? std::vector{pod}
                                          : api::podsOf({api::kind::PodGroup, pod->ns, pod->spec.podGroup}, snapshot);
    if (!object && pods.empty())
        return api::notFound(snapshot, subject);
    std::vector<Change> retries;
    for (const api::Pod* pod : pods) {
        if (pod->isWaitingForNode())
            retries.emplace_back(Retry{pod->ref()});
    }
    if (retries.empty())
        return RoomPlanner::nothingWaits(subject);
    return retries;
}

} // namespace claimboard::engine
