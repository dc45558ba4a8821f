#include "simulation/assessment.h"

#include "diagnosis/funnels.h"
#include "diagnosis/rootcause.h"
#include "diagnosis/warnings.h"
#include "scheduler/placer.h"
#include "scheduler/visibility.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

void placeReplicas(WorkloadReport& report, Placer& placer, const Options& options)
{
    const std::int64_t limit =
        report.wanted == maxReplicas ? options.replicaLimit : std::min(report.wanted, options.replicaLimit);
    while (std::ssize(report.placements) < limit) {
        std::optional<Placement> placement = placer.placeNext();
        if (!placement)
            return;
        report.placements.push_back(std::move(*placement));
    }
    report.isCountCapped = limit != report.wanted;
}

/// Places one pod on each node that the DaemonSet selects and tolerates, and returns the answers of those that fail.
std::vector<NodeAnswer> placeDaemons(WorkloadReport& report, Placer& placer)
{
    const auto excludes = [](const Reason& reason) {
        return reason.code == ReasonCode::NodeTainted || reason.code == ReasonCode::NodeSelectorMismatch;
    };
    std::vector<NodeAnswer> failures;
    report.wanted = 0;
    for (std::size_t index = 0; index < report.nodes.size(); ++index) {
        if (std::ranges::any_of(report.nodes[index].filterReasons, excludes))
            continue;
        ++report.wanted;
        if (std::optional<Placement> placement = placer.placeOn(index))
            report.placements.push_back(std::move(*placement));
        else
            failures.push_back(placer.answers()[index]);
    }
    return failures;
}

void countFurtherReplicas(WorkloadReport& report, Placer& placer, const api::Workload* workload, const Options& options)
{
    const bool isWholeDeployment = workload && workload->kind == api::kind::Deployment && report.fit == report.wanted;
    // One that is scaled has the pods that it keeps beside those that were just placed.
    const std::int64_t replicas =
        isWholeDeployment
            ? report.fit +
                  std::ranges::count_if(report.judgedOn->podsReferringTo(workload->ref()),
                                        [](const api::Pod* pod) { return !pod->isFinished() && pod->deleted == 0; })
            : 0;
    const std::int64_t surge = replicas > 0 ? workload->update.maxSurge(replicas) : 0;
    const std::int64_t limit = std::min(options.countMore ? options.replicaLimit : surge, options.replicaLimit);
    std::int64_t more = 0;
    std::int64_t beyondDoubt = 0;
    while (more < limit && report.fit == report.wanted && placer.placeNext()) {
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

void conclude(WorkloadReport& report, Placer& placer, const std::vector<NodeAnswer>& obstacles)
{
    const Question& question = *report.question;
    const auto any = [](const std::vector<NodeAnswer>& answers, Verdict verdict) {
        return std::ranges::find(answers, verdict, &NodeAnswer::verdict) != answers.end();
    };
    const bool isMet = report.fit >= (report.wanted == maxReplicas ? 1 : report.wanted);
    const bool wasStopped = !report.isCountCapped && (!isMet || report.wanted == maxReplicas);

    if (wasStopped)
        explainRefusal(report, placer.judge(), obstacles);
    else
        report.closestNodes = closestNodesOf(report.nodes);

    std::vector<Reason> doubts = placer.doubts();
    // The nodes that cannot be seen may be the very ones that a DaemonSet wants.
    if (question.subject->kind == api::kind::DaemonSet && report.wanted == 0 &&
        question.snapshot->mayLack(api::kind::Node))
        doubts.push_back(notVisible(*question.snapshot, api::kind::Node));
    if (isMet) {
        report.verdict = doubts.empty() ? Verdict::Fits : Verdict::Unknown;
    } else if (report.isCountCapped) {
        report.verdict = Verdict::Unknown;
        doubts.push_back(
            {ReasonCode::Undecided,
             Phrase(QT_TRANSLATE_N_NOOP("Phrase", "Counting stopped after %n replica(s).")).withCount(report.fit)});
    } else if (any(obstacles, Verdict::Error)) {
        report.verdict = Verdict::Error;
    } else if (question.isRefusalInDoubt && question.blockers.empty()) {
        report.verdict = Verdict::Unknown;
        doubts = question.doubts;
    } else {
        report.verdict = stageOf(report.reasons.front().code) == Stage::Any ? Verdict::Unknown : Verdict::Unschedulable;
    }
    if (report.verdict == Verdict::Unknown)
        report.reasons.insert(report.reasons.begin(), doubts.begin(), doubts.end());
}

} // namespace

WorkloadReport assess(const api::SnapshotPtr& snapshot, const api::ObjectPtr& subject,
                      std::optional<std::int64_t> replicas, const Options& options)
{
    const auto* workload = api::objectAs<api::Workload>(subject.get());
    WorkloadReport report{.workload = subject->ref(),
                          .wanted = replicas.value_or(workload ? workload->replicas : 1),
                          .judgedOn = snapshot,
                          .question = std::make_shared<const Question>(makeQuestion(snapshot, subject, options.now))};
    Placer placer(report.question, {options.stepsPerNode, options.stop});
    report.nodes = placer.answers();
    if (options.explain)
        addFunnels(report, options.stop);

    if (subject->kind == api::kind::DaemonSet) {
        const std::vector<NodeAnswer> failures = placeDaemons(report, placer);
        report.fit = std::ssize(report.placements);
        conclude(report, placer, failures);
    } else {
        placeReplicas(report, placer, options);
        report.fit = std::ssize(report.placements);
        conclude(report, placer, placer.answers());
        countFurtherReplicas(report, placer, workload, options);
    }
    report.warnings = warningsFor(report, placer.traits());
    return report;
}

} // namespace claimboard::engine
