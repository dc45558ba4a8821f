#include "simulation/assessment.h"

#include "scheduler/placer.h"
#include "scheduler/plugins/plugins.h"
#include "scheduler/visibility.h"
#include "scheduler/warnings.h"
#include "simulation/controllers/daemonset.h"
#include "simulation/controllers/replicas.h"
#include "simulation/rootcause.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// Past this many, replicas that are only counted go wherever there is room.
constexpr std::int64_t mostScoredForCount = 500;

void placeReplicas(WorkloadReport& report, Placer& placer, const Options& options)
{
    const std::int64_t limit =
        report.wanted == maxReplicas ? options.replicaLimit : std::min(report.wanted, options.replicaLimit);
    while (std::ssize(report.placements) < limit) {
        const bool isOnlyCounted = report.wanted == maxReplicas && std::ssize(report.placements) >= mostScoredForCount;
        std::optional<Placement> placement = isOnlyCounted ? placer.placeAnywhere() : placer.placeNext();
        if (!placement)
            return;
        report.placements.push_back(std::move(*placement));
    }
    report.isCountCapped = limit != report.wanted;
}

/// Places one pod on each node that the DaemonSet wants, and returns the answers of those that fail.
std::vector<NodeAnswer> placeDaemons(WorkloadReport& report, Placer& placer, const ClusterState& state)
{
    std::vector<NodeAnswer> failures;
    report.wanted = 0;
    for (const NodeInfo& node : state.nodes()) {
        if (!wantsDaemonOn(report.podInfo->spec(), node.node()))
            continue;
        ++report.wanted;
        if (std::optional<Placement> placement = placer.placeOn(node))
            report.placements.push_back(std::move(*placement));
        else
            failures.push_back(placer.answerFor(node));
    }
    return failures;
}

void countFurtherReplicas(WorkloadReport& report, Placer& placer, const api::Workload* workload, const Options& options)
{
    const bool isWholeDeployment = workload && workload->traits().surges && report.fit == report.wanted;
    // One that is scaled has the pods that it keeps beside those that were just placed.
    const std::int64_t replicas =
        isWholeDeployment ? report.fit + std::ssize(replicasOf(*workload, *report.judgedOn)) : 0;
    const std::int64_t surge = replicas > 0 ? workload->update.maxSurge(replicas) : 0;
    const std::int64_t limit = std::min(options.countMore ? options.replicaLimit : surge, options.replicaLimit);
    std::int64_t more = 0;
    std::int64_t beyondDoubt = 0;
    while (more < limit && report.fit == report.wanted && placer.placeAnywhere()) {
        ++more;
        beyondDoubt += placer.doubts().empty() ? 1 : 0;
    }

    if (options.countMore) {
        // Beside a firm verdict, the count is taken for firm too.
        report.more = report.verdict == Verdict::Fits ? beyondDoubt : more;
        report.isCountCapped |= more == limit;
    }
    if (replicas > 0)
        report.surge = Surge{surge, std::min(more, surge), more > 0 || workload->update.maxUnavailable(replicas) > 0};
}

bool isMet(const WorkloadReport& report)
{
    return report.fit >= (report.wanted == maxReplicas ? 1 : report.wanted);
}

bool wasStopped(const WorkloadReport& report)
{
    return !report.isCountCapped && (!isMet(report) || report.wanted == maxReplicas);
}

void conclude(WorkloadReport& report, const Refusal& refusal, std::vector<Reason> doubts, const Explainer& explain)
{
    const PodInfo& podInfo = *report.podInfo;
    if (wasStopped(report)) {
        explainRefusal(report, refusal.podInfo, refusal.answers);
        if (explain)
            explain(report.reasons, refusal);
    } else {
        report.closestNodes = closestNodesOf(report.nodes);
    }

    if (isMet(report)) {
        report.verdict = doubts.empty() ? Verdict::Fits : Verdict::Unknown;
    } else if (report.isCountCapped) {
        report.verdict = Verdict::Unknown;
        doubts.push_back(
            {ReasonCode::Undecided,
             Phrase(QT_TRANSLATE_N_NOOP("Phrase", "Counting stopped after %n replica(s).")).withCount(report.fit)});
    } else if (std::ranges::count(refusal.answers, Verdict::Error, &NodeAnswer::verdict) > 0) {
        report.verdict = Verdict::Error;
    } else if (podInfo.isRefusalInDoubt && podInfo.blockers.empty()) {
        report.verdict = Verdict::Unknown;
        doubts = podInfo.doubts;
    } else {
        report.verdict = stageOf(report.reasons.front().code) == Stage::Any ? Verdict::Unknown : Verdict::Unschedulable;
    }
    if (report.verdict == Verdict::Unknown)
        report.reasons.insert(report.reasons.begin(), doubts.begin(), doubts.end());
}

} // namespace

WorkloadReport assess(PodInfo podInfo, std::int64_t replicas, const Options& options, const Explainer& explain)
{
    const api::ObjectPtr subject = podInfo.subject;
    const auto* workload = api::objectAs<api::Workload>(subject.get());
    WorkloadReport report{.workload = subject->ref(), .wanted = replicas, .judgedOn = podInfo.snapshot};
    ClusterState state(podInfo.snapshot);
    Placer placer(std::move(podInfo), state, defaultProfile(), options.forScheduler());
    report.podInfo = placer.podInfo();
    report.nodes = placer.answers();

    const bool isPerNode = workload && workload->traits().pods == api::WorkloadKind::Pods::OnePerNode;
    std::vector<NodeAnswer> obstacles;
    if (isPerNode)
        obstacles = placeDaemons(report, placer, state);
    else
        placeReplicas(report, placer, options);
    report.fit = std::ssize(report.placements);
    if (!isPerNode && wasStopped(report))
        obstacles = placer.answers();

    std::vector<Reason> doubts = placer.doubts();
    // The nodes that cannot be seen may be the very ones that a DaemonSet wants.
    if (isPerNode && report.wanted == 0 && state.snapshot().mayLack(api::kind::Node))
        doubts.push_back(notVisible(state.snapshot(), api::kind::Node));
    conclude(report, {*placer.podInfo(), state, obstacles}, std::move(doubts), explain);
    if (!isPerNode)
        countFurtherReplicas(report, placer, workload, options);

    report.warnings = warningsFor(*report.podInfo, placer.traits());
    if (isPerNode && report.wanted == 0 && report.verdict == Verdict::Fits)
        report.warnings.push_back(
            {"NoNodeSelected",
             Phrase(QT_TRANSLATE_NOOP(
                 "Phrase",
                 "The DaemonSet would have no pod: there is no node that it selects and whose taints it tolerates."))});
    return report;
}

} // namespace claimboard::engine
