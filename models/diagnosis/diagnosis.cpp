#include "diagnosis/engine.h"

#include "api/filesource.h"
#include "api/ownership.h"
#include "api/similarnames.h"
#include "diagnosis/afterscheduling.h"
#include "diagnosis/driverchain.h"
#include "diagnosis/likepods.h"
#include "diagnosis/patience.h"
#include "diagnosis/queues/autoscalers.h"
#include "diagnosis/queues/queues.h"
#include "diagnosis/rollouttroubles.h"
#include "diagnosis/suspects.h"
#include "diagnosis/whatif.h"
#include "diagnosis/workloadtroubles.h"
#include "scheduler/podinfo.h"
#include "scheduler/queue.h"
#include "scheduler/visibility.h"
#include "scheduler/wording.h"
#include "simulation/controllers/podcreation.h"

#include <QCoreApplication>

#include <algorithm>

namespace claimboard::engine {

namespace {

struct DiagnosisErrors {
    Q_DECLARE_TR_FUNCTIONS(Diagnosis)
};

WorkloadReport emptyReport(const api::SnapshotPtr& snapshot, const api::ObjectPtr& subject, const Options& options)
{
    return {.workload = subject->ref(),
            .verdict = Verdict::Fits,
            .judgedOn = snapshot,
            .podInfo =
                std::make_shared<const PodInfo>(makePodInfo(snapshot, subject, firstPodFor(subject), options.now))};
}

/// As if nothing else waited.
Result<WorkloadReport> retryAlone(const api::SnapshotPtr& snapshot, const api::Object& subject, Options options,
                                  FixBudget& budget)
{
    options.scope = Scope::SchedulerOnly;
    Result<Report> report = whatIfWithin(budget, snapshot, {Retry{subject.ref()}}, options.withCache());
    return report ? Result<WorkloadReport>(std::move(report->workloads.front())) : report.error();
}

/// Where it would go, if that rests on a doubt too.
Atom likelyNodeOf(const WorkloadReport& report)
{
    if (!report.placements.empty())
        return report.placements.front().node;
    const std::span<const NodeAnswer> answers = report.nodes.distinct();
    const auto found = std::ranges::find_if(answers, &NodeAnswer::mayFit);
    return report.atMost && found != answers.end() ? found->name : Atom();
}

/// A pod whose claim is still to be made is never shown to the scheduler, which then says nothing.
std::optional<Reason> claimNotCreated(const WorkloadReport& report, const api::Pod& pod, api::Time now)
{
    const std::vector<PodClaim>& claims = report.podInfo->claims;
    const auto ask = std::ranges::find_if(
        claims, [](const PodClaim& one) { return one.source->kind == api::kind::ResourceClaimTemplate; });
    if (ask == claims.end() || !report.podInfo->blockers.empty())
        return std::nullopt;

    const api::Event* failure = report.judgedOn->findEvent(pod, "FailedResourceClaimCreation");
    if (!failure && (pod.extras->refusal || !isOverdue(pod, pod.created, controllerGrace, now)))
        return std::nullopt;
    return Reason{
        ReasonCode::ClaimNotCreated,
        failure ? Phrase(QT_TRANSLATE_NOOP("Phrase", "No claim has been made from template %1: %2"), ask->source->name,
                         failure->message)
                : Phrase(QT_TRANSLATE_NOOP(
                             "Phrase",
                             "No claim has been made from template %1. That is the work of kube-controller-manager."),
                         ask->source->name),
        {},
        {ask->source->ref()}};
}

Reason disagreement(const WorkloadReport& report, const api::Pod& pod)
{
    Reason reason{ReasonCode::SchedulerDisagrees,
                  Phrase(QT_TRANSLATE_NOOP("Phrase", "It fits on node %1, yet the scheduler says: %2"),
                         likelyNodeOf(report), report.schedulerMessage)};
    if (!pod.spec.schedulerName.isEmpty()) {
        std::vector<std::string_view> gates;
        for (const api::FeatureInfo& feature : api::features()) {
            if (report.judgedOn->release().mayHave(feature.feature))
                gates.push_back(feature.gateName);
        }
        reason.message = Phrase(QT_TRANSLATE_NOOP("Phrase", "The devices fit on node %1, yet scheduler %2 says: %3"),
                                likelyNodeOf(report), pod.spec.schedulerName, report.schedulerMessage);
        reason.details.emplace_back(
            QT_TRANSLATE_NOOP("Phrase", "It may have its own rules, or lack one of the features assumed here: %1."),
            join(gates, ", "));
    }
    for (const Warning& warning : report.warnings) {
        if (!warning.defect.empty())
            reason.details.push_back(warning.message);
    }
    if (reason.details.empty())
        reason.details.emplace_back(QT_TRANSLATE_NOOP(
            "Phrase",
            "It may not have tried again since the cluster changed, or it may have other feature gates or plugins."));
    return reason;
}

/// A pod fits, and its scheduler has neither placed nor refused it.
Reason neglect(const WorkloadReport& report, const api::Pod& pod)
{
    return {
        ReasonCode::SchedulerDisagrees,
        Phrase(QT_TRANSLATE_NOOP(
                   "Phrase", "It fits on node %1, yet scheduler %2 has not looked at it. Check that it is running."),
               likelyNodeOf(report),
               pod.spec.schedulerName.isEmpty() ? "default-scheduler" : pod.spec.schedulerName.view())};
}

/// The scheduler's refusal settles a verdict that a defect left open. The defect is the cause if the pod fits by the
/// rules, and otherwise has done nothing.
void settleByRefusal(WorkloadReport& report, bool fitsByRules)
{
    const auto raisesError = [](const NodeAnswer& node) {
        return node.outcome->verdict == Verdict::Error && node.mayDeviate;
    };
    const std::span<const NodeAnswer> answers = report.nodes.distinct();
    const auto failing = std::ranges::find_if(answers, raisesError);
    if (!fitsByRules && report.reasons.size() > 1)
        report.reasons.erase(report.reasons.begin());
    else if (failing != answers.end())
        report.reasons.emplace(report.reasons.begin(), failing->outcome->reasons.front(), failing->name);
    refuse(report, failing != answers.end() ? Verdict::Error : Verdict::Unschedulable, {});
}

/// Adds what the scheduler and the controllers have said and done to the engine's own answer.
WorkloadReport withEvidence(WorkloadReport report, const api::SnapshotPtr& snapshot, const api::Pod& pod,
                            const Options& options)
{
    if (const api::Event* event = findSchedulerRefusal(pod, *snapshot))
        report.schedulerMessage = event->message;
    if (pod.extras->refusal && !pod.extras->refusal->message.empty())
        report.schedulerMessage = pod.extras->refusal->message;

    const bool wouldBePlaced = !likelyNodeOf(report).isEmpty();
    const bool isRefused =
        !report.schedulerMessage.empty() && !(pod.extras->refusal && pod.extras->refusal->reason == "SchedulingGated");
    const std::vector<Cause> binding =
        wouldBePlaced ? bindingTroubles(*snapshot, pod, options.now) : std::vector<Cause>();
    if (const std::optional<Reason> notCreated = claimNotCreated(report, pod, presentOf(*snapshot, options.now)))
        refuse(report, Verdict::Unschedulable, {*notCreated});
    else if (!binding.empty())
        refuse(report, Verdict::Stuck, binding);
    else if (isRefused && wouldBePlaced && (report.verdict == Verdict::Fits || !pod.spec.schedulerName.isEmpty()))
        refuse(report, Verdict::Unschedulable, {disagreement(report, pod)});
    else if (isRefused && report.verdict == Verdict::Unknown &&
             report.reasons.front().code == ReasonCode::SchedulerDefect)
        settleByRefusal(report, wouldBePlaced);
    else if (report.verdict == Verdict::Fits && !pod.extras->refusal &&
             isOverdue(pod, pod.created, controllerGrace, presentOf(*snapshot, options.now)))
        refuse(report, Verdict::Stuck, {neglect(report, pod)});
    return report;
}

Result<WorkloadReport> diagnosePod(const api::SnapshotPtr& snapshot, const api::Pod& pod, const Options& options)
{
    if (pod.isWaitingForNode()) {
        Result<std::vector<WorkloadReport>> reports = diagnoseWaitingPods(snapshot, {&pod}, options);
        return reports ? Result<WorkloadReport>(std::move(reports->front())) : reports.error();
    }
    return diagnoseBoundPod(snapshot, api::objectAs<api::Pod>(snapshot->find(pod.ref())), options.now);
}

/// The diagnosis of the first of these pods that is stuck, under the name of what they belong to.
Result<WorkloadReport> diagnoseThroughPods(const api::SnapshotPtr& snapshot, const api::ObjectPtr& subject,
                                           const std::vector<const api::Pod*>& pods, const Options& options)
{
    std::vector<const api::Pod*> waiting;
    std::ranges::copy_if(pods, std::back_inserter(waiting), &api::Pod::isWaitingForNode);
    Result<std::vector<WorkloadReport>> stuck = diagnoseWaitingPods(snapshot, waiting, options);
    if (!stuck)
        return stuck.error();
    for (const api::Pod* pod : pods) {
        if (!pod->isWaitingForNode())
            stuck->push_back(
                diagnoseBoundPod(snapshot, api::objectAs<api::Pod>(snapshot->find(pod->ref())), options.now));
    }
    std::erase_if(*stuck, [](const WorkloadReport& ofPod) { return ofPod.verdict == Verdict::Fits; });
    std::stable_partition(stuck->begin(), stuck->end(),
                          [](const WorkloadReport& ofPod) { return ofPod.verdict != Verdict::Unknown; });

    WorkloadReport report = stuck->empty() ? emptyReport(snapshot, subject, options) : stuck->front();
    if (!stuck->empty()) {
        report.reasons.front().subjects.push_back(report.workload);
        if (stuck->size() > 1)
            report.reasons.front().details.push_back(
                Phrase(QT_TRANSLATE_N_NOOP("Phrase", "This is pod %1, and %n more (is|are) stuck."),
                       report.workload.name)
                    .withCount(std::ssize(*stuck) - 1));
    }
    for (const WorkloadReport& other : *stuck) {
        if (std::ranges::count(report.reasons, other.reasons.front().code, &Reason::code) == 0)
            report.reasons.emplace_back(other.reasons.front()).subjects.push_back(other.workload);
    }
    const auto* workload = api::objectAs<api::Workload>(subject.get());
    report.workload = subject->ref();
    report.wanted = workload ? workload->replicas() : 1;
    const auto hasPlace = [&](const api::Pod* pod) { return pod->isBound() || report.verdict == Verdict::Fits; };
    report.fit = std::min(report.wanted, std::ranges::count_if(pods, hasPlace));
    if (workload && workload->podSets.size() > 1) {
        for (const api::PodSet& podSet : workload->podSets) {
            const std::int64_t placed = std::ranges::count_if(workload->podsIn(podSet, pods), hasPlace);
            report.podSets.push_back({podSet.name, podSet.count, std::min(placed, podSet.count)});
        }
    }
    return report;
}

/// Puts what is wrong with a workload itself behind what is wrong with its pods, unless that is in doubt.
void addOwnCauses(WorkloadReport& report, const std::vector<Cause>& causes)
{
    if (causes.empty())
        return;
    const Verdict verdict = stageOf(causes.front().code) == Stage::Any ? Verdict::Unknown : Verdict::Stuck;
    const bool leads =
        report.verdict == Verdict::Fits || (report.verdict == Verdict::Unknown && verdict == Verdict::Stuck);
    if (leads)
        report.verdict = verdict;
    if (leads || causes.front().code != ReasonCode::PodsNotCreated)
        report.reasons.insert(leads ? report.reasons.begin() : report.reasons.end(), causes.begin(), causes.end());
}

/// The fixes so far were tried on one pod. Where more are missing, only those count after which all fit.
Result<> retryFixesOnAll(WorkloadReport& report, const api::SnapshotPtr& snapshot, const api::ObjectPtr& workload,
                         const Options& options)
{
    std::vector<Fix>& fixes = report.reasons.front().fixes;
    if (report.wanted - report.fit < 2 ||
        std::erase_if(fixes, [](const Fix& fix) { return !fix.changes.empty(); }) == 0)
        return {};
    const Result<Report> whole = whatIf(snapshot, {Submit{{workload}}}, options);
    if (!whole)
        return whole.error();
    for (const WorkloadReport& one : whole->workloads) {
        if (!one.reasons.empty())
            std::ranges::copy_if(one.reasons.front().fixes, std::back_inserter(fixes),
                                 [](const Fix& fix) { return !fix.changes.empty(); });
    }
    return {};
}

/// From the workload down: whether it may make pods, whether it has made them, and whether they run.
Result<WorkloadReport> diagnoseWorkload(const api::SnapshotPtr& snapshot,
                                        const std::shared_ptr<const api::Workload>& workload,
                                        std::vector<const api::Pod*> pods, const Options& options)
{
    const WorkloadCheck check(*snapshot, options.now);
    const std::optional<Cause> hold = check.holdOn(*workload);
    const api::Pod* rejected = workload->replicas() > 0 ? lastRejected(pods) : nullptr;
    std::erase_if(pods, [&](const api::Pod* pod) { return hold || pod->isFinished(); });
    Result<WorkloadReport> report = diagnoseThroughPods(snapshot, workload, pods, options);
    if (!report)
        return report;
    if (report->verdict == Verdict::Unschedulable || report->verdict == Verdict::Error) {
        if (const Result<> retried = retryFixesOnAll(*report, snapshot, workload, options); !retried)
            return retried.error();
    }

    std::vector<Cause> causes = hold ? std::vector{*hold} : failureOf(*workload, *snapshot);
    if (causes.empty())
        causes = check.creationTroubles(*workload);
    // A controller replaces each rejected pod at once, so there is always one that has only just been made.
    if (rejected && !hold && (causes.empty() || causes.front().code == ReasonCode::KubeletRejected)) {
        causes =
            diagnoseBoundPod(snapshot, api::objectAs<api::Pod>(snapshot->find(rejected->ref())), options.now).reasons;
        causes.front().subjects.push_back(rejected->ref());
    }
    addOwnCauses(*report, causes);
    if (const Phrase idleness = whyNoDaemons(*workload, *snapshot); !idleness.isEmpty())
        report->warnings.push_back({"NoNodeSelected", idleness});
    return report;
}

Reason undeletable(const api::ResourceClaim& claim, const api::Snapshot& snapshot)
{
    Reason reason{ReasonCode::ClaimBeingDeleted,
                  Phrase(QT_TRANSLATE_NOOP("Phrase", "Claim %1 has been terminating since %2."), claim.name,
                         api::formatTime(claim.deleted))};
    for (const api::Consumer& consumer : claim.reservedFor) {
        const auto* pod = snapshot.find<api::Pod>(claim.ns, consumer.name);
        const bool hasVanished = consumer.isPod() && !snapshot.mayLack(api::kind::Pod) && !(pod && consumer.is(*pod));
        reason.details.emplace_back(
            hasVanished ? QT_TRANSLATE_NOOP("Phrase", "It is still reserved for %1/%2, which no longer exists.")
                        : QT_TRANSLATE_NOOP("Phrase", "It keeps its devices until %1/%2 ends."),
            consumer.resource, consumer.name);
    }
    if (!claim.finalizers.empty())
        reason.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Its finalizers are %1."),
                                    join(claim.finalizers, ", "));
    return reason;
}

WorkloadReport diagnoseTerminatingClaim(const api::SnapshotPtr& snapshot,
                                        const std::shared_ptr<const api::ResourceClaim>& claim, const Options& options)
{
    WorkloadReport report = emptyReport(snapshot, claim, options);
    refuse(report, Verdict::Stuck, {undeletable(*claim, *snapshot)});
    return report;
}

/// A workload that the snapshot lacks is known only through its pods.
api::ObjectPtr workloadBehind(const api::ObjectRef& ref, const std::vector<const api::Pod*>& pods,
                              const api::Snapshot& snapshot)
{
    if (pods.empty() || !belongsTo(*pods.front(), ref, snapshot))
        return nullptr;
    std::shared_ptr<api::Object> workload = std::make_shared<api::Object>();
    if (api::findWorkloadKind(ref.kind)) {
        const auto known = std::make_shared<api::Workload>();
        known->podSets = {{.count = std::ranges::count(pods, false, &api::Pod::isFinished)}};
        known->readyReplicas = known->replicas();
        workload = known;
    }
    workload->kind = ref.kind;
    workload->ns = ref.ns;
    workload->name = ref.name;
    return workload;
}

Result<WorkloadReport> diagnoseClaim(const api::SnapshotPtr& snapshot,
                                     const std::shared_ptr<const api::ResourceClaim>& claim,
                                     const std::vector<const api::Pod*>& pods, const Options& options)
{
    if (claim->deleted != 0)
        return diagnoseTerminatingClaim(snapshot, claim, options);
    if (!pods.empty() || claim->allocation)
        return diagnoseThroughPods(snapshot, claim, pods, options);

    FixBudget budget;
    Result<WorkloadReport> report = retryAlone(snapshot, *claim, options, budget);
    if (report) {
        report->reasons.emplace_back(Reason{
            ReasonCode::NoConsumer,
            Phrase(QT_TRANSLATE_NOOP(
                       "Phrase",
                       "Claim %1 is waiting for a pod. It gets its devices when a pod that names it is scheduled."),
                   claim->name)});
    }
    return report;
}

WorkloadReport reportOn(const Suspect& suspect, const api::SnapshotPtr& snapshot, const Options& options)
{
    const api::PodPtr pod = api::objectAs<api::Pod>(suspect.object);
    WorkloadReport report =
        pod ? reportOnBoundPod(snapshot, pod, options.now) : emptyReport(snapshot, suspect.object, options);
    if (const auto* workload = api::objectAs<api::Workload>(suspect.object.get())) {
        report.wanted = workload->replicas();
        report.fit = std::max<std::int64_t>(report.wanted - suspect.pods, 0);
    }
    addOwnCauses(report, suspect.causes);
    return report;
}

} // namespace

/// Most pods that wait fit nowhere. Only for the others does it matter who is ahead of them, and they share one run
/// of the queue.
Result<std::vector<WorkloadReport>> diagnoseWaitingPods(const api::SnapshotPtr& snapshot,
                                                        const std::vector<const api::Pod*>& pods, const Options& given)
{
    const Options options = given.withCache();
    FixBudget budget;
    std::vector<WorkloadReport> reports;
    reports.reserve(pods.size());
    std::vector<Change> contenders;
    std::vector<std::size_t> positions;
    const std::vector<std::size_t> firsts = firstLikeEach(pods, *snapshot);
    for (const api::Pod* pod : pods) {
        const std::size_t position = reports.size();
        if (const std::size_t first = firsts[position]; first != position) {
            reports.push_back(reports[first]);
            reports.back().workload = pod->ref();
        } else {
            Result<WorkloadReport> alone = retryAlone(snapshot, *pod, options, budget);
            if (!alone)
                return alone.error();
            blameRollout(*alone, snapshot, *pod, options);
            if (!options.keepsAllNodes && !alone->reasons.empty() && alone->verdict != Verdict::Unknown)
                alone->nodes = alone->nodes.only(alone->closestNodes);
            reports.push_back(*std::move(alone));
        }
        if (reports.back().verdict == Verdict::Fits && snapshot->pendingPods().size() > 1) {
            contenders.emplace_back(Retry{pod->ref()});
            positions.push_back(position);
        }
    }
    if (!contenders.empty()) {
        Result<Report> queued = whatIfWithin(budget, snapshot, contenders, options);
        if (!queued)
            return queued.error();
        for (std::size_t index = 0; index < positions.size(); ++index)
            reports[positions[index]] = std::move(queued->workloads[index]);
    }
    const Queues queues(*snapshot);
    for (std::size_t index = 0; index < pods.size(); ++index) {
        reports[index] = withEvidence(std::move(reports[index]), snapshot, *pods[index], options);
        queues.explain(reports[index], *pods[index], presentOf(*snapshot, options.now));
    }
    return reports;
}

Result<WorkloadReport> diagnose(const api::SnapshotPtr& snapshot, const api::ObjectRef& subject, const Options& options)
{
    std::vector<const api::Pod*> pods = podsOf(subject, *snapshot);
    api::ObjectPtr object = snapshot->find(subject);
    if (!object)
        object = workloadBehind(subject, pods, *snapshot);
    if (!object)
        return api::notFound(*snapshot, subject);
    if (const auto* pod = api::objectAs<api::Pod>(object.get()))
        return diagnosePod(snapshot, *pod, options);
    if (!isPlaceable(*object) && pods.empty())
        return Error::badInput(DiagnosisErrors::tr("Only pods, workloads, claims and templates can be diagnosed."));

    if (const auto workload = api::objectAs<api::Workload>(object))
        return diagnoseWorkload(snapshot, workload, pods, options);
    std::erase_if(pods, [](const api::Pod* pod) { return pod->isFinished(); });
    if (const auto claim = api::objectAs<api::ResourceClaim>(object))
        return diagnoseClaim(snapshot, claim, pods, options);
    return diagnoseThroughPods(snapshot, object, pods, options);
}

Result<Report> diagnoseAll(const api::SnapshotPtr& snapshot, const Options& options)
{
    Report report;
    if (mayLackPods(*snapshot) || api::isDumpWithoutPods(*snapshot, options.onlyNamespace))
        report.warnings.push_back(
            {"PodsNotVisible",
             Phrase(
                 snapshot->fileSource()
                     ? QT_TRANSLATE_NOOP("Phrase", "The file lacks pods, so more may be stuck than are shown.")
                     : QT_TRANSLATE_NOOP("Phrase", "Not all pods can be read, so more may be stuck than are shown."))});
    const auto isInScope = [&](Atom ns) { return options.onlyNamespace.isEmpty() || ns == options.onlyNamespace; };
    const std::vector<Suspect> suspects = suspectsIn(snapshot, options.now, options.onlyNamespace);
    std::vector<const api::Pod*> waiting;
    for (const Suspect& suspect : suspects) {
        if (suspect.causes.empty())
            waiting.push_back(api::objectAs<api::Pod>(suspect.object.get()));
    }
    Result<std::vector<WorkloadReport>> ofWaiting = diagnoseWaitingPods(snapshot, waiting, options);
    if (!ofWaiting)
        return ofWaiting.error();
    auto next = ofWaiting->begin();
    for (const Suspect& suspect : suspects) {
        WorkloadReport one = suspect.causes.empty() ? std::move(*next++) : reportOn(suspect, snapshot, options);
        if (one.verdict != Verdict::Fits)
            report.workloads.push_back(std::move(one));
    }
    markRepeats(report.workloads, *snapshot);
    for (const auto& entry : snapshot->table(api::kind::ResourceClaim)) {
        // Every claim that goes with its pod is terminating for a moment.
        const api::Time deleted = entry.second->deleted;
        const bool lingers = deleted != 0 && (options.now == 0 || options.now - deleted > controllerGrace);
        if (!lingers || !isInScope(entry.first.ns))
            continue;
        if (const auto claim = api::objectAs<api::ResourceClaim>(entry.second))
            report.workloads.push_back(diagnoseTerminatingClaim(snapshot, claim, options));
    }
    return report;
}

} // namespace claimboard::engine
