#include "diagnosis/engine.h"

#include "api/filesource.h"
#include "api/ownership.h"
#include "api/similarnames.h"
#include "diagnosis/afterscheduling.h"
#include "diagnosis/suspects.h"
#include "scheduler/podinfo.h"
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

/// How long the claim controller may take before its silence counts as a fault.
constexpr api::Time claimControllerGrace = 30;

WorkloadReport emptyReport(const api::SnapshotPtr& snapshot, const api::ObjectPtr& subject, const Options& options)
{
    return {.workload = subject->ref(),
            .verdict = Verdict::Fits,
            .judgedOn = snapshot,
            .podInfo =
                std::make_shared<const PodInfo>(makePodInfo(snapshot, subject, firstPodFor(subject), options.now))};
}

Result<WorkloadReport> retry(const api::SnapshotPtr& snapshot, const api::Object& subject, Options options, Scope scope)
{
    options.scope = scope;
    Result<Report> report = whatIf(snapshot, {Retry{subject.ref()}}, options);
    return report ? Result<WorkloadReport>(std::move(report->workloads.front())) : report.error();
}

/// Where it would go, if that rests on a doubt too.
Atom likelyNodeOf(const WorkloadReport& report)
{
    if (!report.placements.empty())
        return report.placements.front().node;
    const auto found = std::ranges::find_if(report.nodes, &NodeAnswer::mayFit);
    return report.atMost && found != report.nodes.end() ? found->name : Atom();
}

void refuse(WorkloadReport& report, Verdict verdict, const std::vector<Cause>& reasons)
{
    report.verdict = verdict;
    report.fit = 0;
    report.atMost.reset();
    report.placements.clear();
    report.reasons.insert(report.reasons.begin(), reasons.begin(), reasons.end());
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
    const bool isFromServer = !pod.uid.empty() || pod.created != 0;
    const bool isOverdue = isFromServer && !pod.refusal && (now == 0 || now - pod.created > claimControllerGrace);
    if (!failure && !isOverdue)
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

/// The scheduler's refusal settles a verdict that a defect left open. The defect is the cause if the pod fits by the
/// rules, and otherwise has done nothing.
void settleByRefusal(WorkloadReport& report, bool fitsByRules)
{
    const auto raisesError = [](const NodeAnswer& node) {
        return node.outcome->verdict == Verdict::Error && node.mayDeviate;
    };
    const auto failing = std::ranges::find_if(report.nodes, raisesError);
    if (!fitsByRules && report.reasons.size() > 1)
        report.reasons.erase(report.reasons.begin());
    else if (failing != report.nodes.end())
        report.reasons.emplace(report.reasons.begin(), failing->outcome->reasons.front(), failing->name);
    refuse(report, failing != report.nodes.end() ? Verdict::Error : Verdict::Unschedulable, {});
}

/// Adds what the scheduler and the controllers have said and done to the engine's own answer.
WorkloadReport withEvidence(WorkloadReport report, const api::SnapshotPtr& snapshot, const api::Pod& pod,
                            const Options& options)
{
    if (const api::Event* event = snapshot->findEvent(pod, "FailedScheduling"))
        report.schedulerMessage = event->message;
    if (pod.refusal && !pod.refusal->message.empty())
        report.schedulerMessage = pod.refusal->message;

    const bool wouldBePlaced = !likelyNodeOf(report).isEmpty();
    const bool isRefused =
        !report.schedulerMessage.empty() && !(pod.refusal && pod.refusal->reason == "SchedulingGated");
    const std::vector<Cause> binding =
        wouldBePlaced ? bindingTroubles(*snapshot, pod, options.now) : std::vector<Cause>();
    if (const std::optional<Reason> notCreated = claimNotCreated(report, pod, options.now))
        refuse(report, Verdict::Unschedulable, {*notCreated});
    else if (!binding.empty())
        refuse(report, Verdict::Stuck, binding);
    else if (isRefused && wouldBePlaced && (report.verdict == Verdict::Fits || !pod.spec.schedulerName.isEmpty()))
        refuse(report, Verdict::Unschedulable, {disagreement(report, pod)});
    else if (isRefused && report.verdict == Verdict::Unknown &&
             report.reasons.front().code == ReasonCode::SchedulerDefect)
        settleByRefusal(report, wouldBePlaced);
    return report;
}

/// Most pods that wait fit nowhere. Only for the others does it matter who is ahead of them, and they share one run
/// of the queue.
Result<std::vector<WorkloadReport>>
diagnoseWaitingPods(const api::SnapshotPtr& snapshot, const std::vector<const api::Pod*>& pods, const Options& options)
{
    std::vector<WorkloadReport> reports;
    std::vector<Change> contenders;
    std::vector<std::size_t> positions;
    for (const api::Pod* pod : pods) {
        Result<WorkloadReport> alone = retry(snapshot, *pod, options, Scope::SchedulerOnly);
        if (!alone)
            return alone.error();
        if (alone->verdict == Verdict::Fits && snapshot->pendingPods().size() > 1) {
            contenders.emplace_back(Retry{pod->ref()});
            positions.push_back(reports.size());
        }
        reports.push_back(*std::move(alone));
    }
    if (!contenders.empty()) {
        Result<Report> queued = whatIf(snapshot, contenders, options);
        if (!queued)
            return queued.error();
        for (std::size_t index = 0; index < positions.size(); ++index)
            reports[positions[index]] = std::move(queued->workloads[index]);
    }
    for (std::size_t index = 0; index < pods.size(); ++index)
        reports[index] = withEvidence(std::move(reports[index]), snapshot, *pods[index], options);
    return reports;
}

WorkloadReport diagnoseBoundPod(const api::SnapshotPtr& snapshot, const std::shared_ptr<const api::Pod>& pod,
                                const Options& options)
{
    WorkloadReport report = reportOnBoundPod(snapshot, pod, options.now);
    if (report.placements.empty())
        return report;

    // A pod that was created on its node has bypassed the checks that the scheduler makes of its claims.
    if (pod->phase == api::Pod::Phase::Pending && pod->deleted == 0) {
        std::ranges::copy_if(report.podInfo->blockers, std::back_inserter(report.reasons), [](const Reason& reason) {
            return reason.code == ReasonCode::NoConsumer || reason.code == ReasonCode::ClaimNotFound ||
                   reason.code == ReasonCode::TemplateNotFound;
        });
    }
    std::ranges::copy(nodeTroubles(*snapshot, *pod), std::back_inserter(report.reasons));
    const bool runsDespiteThem =
        pod->isReady && !report.reasons.empty() && report.reasons.front().code == ReasonCode::DeviceUnhealthy;
    report.verdict = report.reasons.empty() || runsDespiteThem ? Verdict::Fits : Verdict::Stuck;
    return report;
}

Result<WorkloadReport> diagnosePod(const api::SnapshotPtr& snapshot, const api::Pod& pod, const Options& options)
{
    if (pod.isWaitingForNode()) {
        Result<std::vector<WorkloadReport>> reports = diagnoseWaitingPods(snapshot, {&pod}, options);
        return reports ? Result<WorkloadReport>(std::move(reports->front())) : reports.error();
    }
    return diagnoseBoundPod(snapshot, api::objectAs<api::Pod>(snapshot->find(pod.ref())), options);
}

/// The diagnosis of the first of these pods that is stuck, under the name of what they belong to.
Result<WorkloadReport> diagnoseThroughPods(const api::SnapshotPtr& snapshot, const api::ObjectPtr& subject,
                                           std::vector<const api::Pod*> pods, const Options& options)
{
    std::ranges::stable_sort(pods, {}, &api::Pod::isBound);
    WorkloadReport report = emptyReport(snapshot, subject, options);
    for (const api::Pod* pod : pods) {
        Result<WorkloadReport> ofPod = diagnosePod(snapshot, *pod, options);
        if (!ofPod)
            return ofPod;
        if (ofPod->verdict != Verdict::Fits) {
            report = *std::move(ofPod);
            report.workload = subject->ref();
            report.reasons.front().subjects.push_back(pod->ref());
            break;
        }
    }
    const auto* workload = api::objectAs<api::Workload>(subject.get());
    report.wanted = workload ? workload->replicas() : 1;
    report.fit = std::min(report.wanted, std::ranges::count_if(pods, [&](const api::Pod* pod) {
                              return pod->isBound() || report.verdict == Verdict::Fits;
                          }));
    // A job is without pods before and after it runs.
    const bool keepsPods = workload && workload->traits().pods != api::WorkloadKind::Pods::RunToCompletion;
    if (keepsPods && pods.empty() && workload->readyReplicas < workload->replicas()) {
        const Reason unseen{
            ReasonCode::NotVisible,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "No pod of %1 was found, so why it is not ready is not known."),
                   workload->name)};
        refuse(report, Verdict::Unknown, {unseen});
    }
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

/// A live cluster does not follow Jobs, for one, so such a workload is known only through its pods.
api::ObjectPtr workloadBehind(const api::ObjectRef& ref, const std::vector<const api::Pod*>& pods,
                              const api::Snapshot& snapshot)
{
    if (pods.empty() || !belongsTo(*pods.front(), ref, snapshot))
        return nullptr;
    std::shared_ptr<api::Object> workload = std::make_shared<api::Object>();
    if (api::findWorkloadKind(ref.kind)) {
        const auto known = std::make_shared<api::Workload>();
        known->podSets = {{.count = std::ranges::count(pods, false, &api::Pod::isFinished)}};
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

    Result<WorkloadReport> report = retry(snapshot, *claim, options, Scope::SchedulerOnly);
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

} // namespace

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

    std::erase_if(pods, [](const api::Pod* pod) { return pod->isFinished(); });
    if (const auto claim = api::objectAs<api::ResourceClaim>(object))
        return diagnoseClaim(snapshot, claim, pods, options);
    return diagnoseThroughPods(snapshot, object, pods, options);
}

std::vector<const api::Pod*> suspectPods(const api::Snapshot& snapshot)
{
    std::vector<const api::Pod*> suspects;
    for (const auto& entry : snapshot.pendingPods()) {
        if (entry.second->isWaitingForNode())
            suspects.push_back(entry.second.get());
    }
    for (const auto& entry : snapshot.nodes()) {
        for (const auto& pod : entry.second->pods) {
            const bool hasDevices = !pod->spec.claims.empty() || !pod->extendedResourceClaim.empty();
            const bool isCalm = pod->phase == api::Pod::Phase::Running && pod->waits.empty() && pod->deleted == 0 &&
                                (pod->isReady || pod->health.empty());
            if (hasDevices && !isCalm)
                suspects.push_back(pod.get());
        }
    }
    std::ranges::sort(suspects, {}, &api::Pod::key);
    return suspects;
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
    std::vector<const api::Pod*> suspects = suspectPods(*snapshot);
    std::erase_if(suspects, [&](const api::Pod* pod) { return !isInScope(pod->ns); });
    std::vector<const api::Pod*> waiting;
    std::ranges::copy_if(suspects, std::back_inserter(waiting), &api::Pod::isWaitingForNode);
    Result<std::vector<WorkloadReport>> ofWaiting = diagnoseWaitingPods(snapshot, waiting, options);
    if (!ofWaiting)
        return ofWaiting.error();
    auto next = ofWaiting->begin();
    for (const api::Pod* pod : suspects) {
        WorkloadReport ofPod =
            pod->isWaitingForNode()
                ? std::move(*next++)
                : diagnoseBoundPod(snapshot, api::objectAs<api::Pod>(snapshot->find(pod->ref())), options);
        if (ofPod.verdict != Verdict::Fits)
            report.workloads.push_back(std::move(ofPod));
    }
    for (const auto& entry : snapshot->table(api::kind::ResourceClaim)) {
        // Every claim that goes with its pod is terminating for a moment.
        const api::Time deleted = entry.second->deleted;
        const bool lingers = deleted != 0 && (options.now == 0 || options.now - deleted > claimControllerGrace);
        if (!lingers || !isInScope(entry.first.ns))
            continue;
        if (const auto claim = api::objectAs<api::ResourceClaim>(entry.second))
            report.workloads.push_back(diagnoseTerminatingClaim(snapshot, claim, options));
    }
    return report;
}

} // namespace claimboard::engine
