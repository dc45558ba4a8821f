#include "diagnosis/nodefixes.h"

#include "diagnosis/startdoubts.h"
#include "simulation/planners/nodeplanner.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Each waiting pod may take a new node first, and each may be asked about, so the cost grows with their square.
constexpr std::size_t longestQueueForNodeFix = 25;

/// The node that came closest, if a workload lacks nothing but room there.
Atom nodeShortOfRoom(const WorkloadReport& workload, const api::Snapshot& snapshot)
{
    using enum ReasonCode;
    if (workload.verdict != Verdict::Unschedulable)
        return {};
    for (const Cause& cause : workload.reasons) {
        const bool isShortage = cause.code == DevicesInUse || cause.code == InsufficientResource ||
                                cause.code == CountersExhausted || cause.code == CapacityExhausted;
        if (isShortage && snapshot.findNode(cause.node))
            return cause.node;
    }
    return {};
}

std::vector<Atom> nodesTakenBy(const api::ObjectRef& workload, const Report& report)
{
    std::vector<Atom> nodes;
    for (const WorkloadReport& one : report.workloads) {
        if (one.workload == workload)
            std::ranges::transform(one.placements, std::back_inserter(nodes), &Placement::node);
    }
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    return nodes;
}

} // namespace

void addNodeFixes(Report& report, const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                  const Options& options)
{
    const auto first = std::ranges::find_if(report.workloads, [&](const WorkloadReport& workload) {
        return !nodeShortOfRoom(workload, *snapshot).isEmpty();
    });
    if (first == report.workloads.end() || snapshot->pendingPods().size() > longestQueueForNodeFix)
        return;
    Search search(withStartDoubts({.simulation = options, .budget = 0}));
    const NodePlan plan = planNodesWithin(search, snapshot, changes, {nodeShortOfRoom(*first, *snapshot)});
    if (search.hasFailed() || !plan.isNeeded || plan.options.empty())
        return;
    const std::vector<Change> tried = plan.changesOf(plan.options.front());
    const Report then = search.play(snapshot, tried, Orders::First);
    for (WorkloadReport& workload : report.workloads) {
        if (workload.verdict == Verdict::Unschedulable && !workload.reasons.empty())
            workload.reasons.front().fixes.push_back(
                {describe(tried.front()), tried, nodesTakenBy(workload.workload, then)});
    }
}

} // namespace claimboard::engine
