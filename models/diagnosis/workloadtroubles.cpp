#include "diagnosis/workloadtroubles.h"

#include "api/filesource.h"
#include "api/ownership.h"
#include "diagnosis/kubelettroubles.h"
#include "diagnosis/patience.h"
#include "simulation/admission/admission.h"
#include "simulation/admission/resourcequota.h"
#include "simulation/controllers/operatorpods.h"
#include "simulation/controllers/podcreation.h"
#include "simulation/rootcause.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

bool isActivePod(const api::Pod* pod)
{
    return !pod->isFinished() && pod->deleted == 0;
}

const api::StatusCondition* trueConditionOf(const api::Workload& workload, std::string_view type)
{
    const api::StatusCondition* condition = api::findCondition(workload.progress.conditions, type);
    return condition && condition->isTrue() ? condition : nullptr;
}

bool runsToCompletion(const api::Workload& workload)
{
    return workload.traits().pods == api::WorkloadKind::Pods::RunToCompletion;
}

std::int64_t podsWantedNow(const api::Workload& workload, const std::vector<const api::Pod*>& pods)
{
    if (workload.isFinished || workload.isSuspended || workload.deleted != 0 || workload.traits().runsOnSchedule)
        return 0;
    if (workload.traits().isCustom)
        return podsDue(workload, pods);
    if (!runsToCompletion(workload))
        return workload.replicas();
    if (trueConditionOf(workload, "SuccessCriteriaMet") || trueConditionOf(workload, "FailureTarget"))
        return 0;
    const std::int64_t succeeded = std::max<std::int64_t>(
        workload.progress.succeeded, std::ranges::count(pods, api::Pod::Phase::Succeeded, &api::Pod::phase));
    // Without a number of completions, the first success ends the making of pods.
    if (!workload.progress.completions)
        return succeeded > 0 ? 0 : workload.replicas();
    return std::clamp<std::int64_t>(*workload.progress.completions - succeeded, 0, workload.replicas());
}

template <typename Predicate>
const api::Pod* newestPod(const std::vector<const api::Pod*>& pods, Predicate counts)
{
    const api::Pod* newest = nullptr;
    for (const api::Pod* pod : pods) {
        if (counts(pod) && (!newest || pod->created >= newest->created))
            newest = pod;
    }
    return newest;
}

const api::Pod* lastFailed(const std::vector<const api::Pod*>& pods)
{
    return newestPod(pods, [](const api::Pod* pod) { return pod->phase == api::Pod::Phase::Failed; });
}

std::vector<Cause> causesOfFailedPod(const api::Pod& pod, const api::Snapshot& snapshot)
{
    std::vector<Cause> causes = kubeletTroubles(snapshot, pod);
    causes.front().subjects.push_back(pod.ref());
    return causes;
}

api::Time lastChangeOf(const api::Workload& workload, const std::vector<const api::Pod*>& pods)
{
    api::Time last = std::max(workload.created, workload.progress.changed);
    for (const api::Pod* pod : pods) {
        last = std::max({last, pod->created, pod->deleted});
        for (const api::ContainerRuns& runs : pod->runs)
            last = std::max(last, runs.hasEnded ? runs.lastExit->time : 0);
    }
    return last;
}

std::optional<Reason> refusalByAdmission(const api::Workload& workload, const api::Snapshot& snapshot)
{
    // It does not own the snapshot, which outlives it.
    const QuotaEvaluator quotas(api::SnapshotPtr(api::SnapshotPtr(), &snapshot));
    for (const api::PodSet& podSet : workload.podSets) {
        const AdmittedPod admitted = admit(*podsToCreate(workload, podSet, 1, {}, snapshot).front().pod, snapshot);
        for (const Reason& refusal : admitted.refusals) {
            if (stageOf(refusal.code) != Stage::Any)
                return refusal;
        }
        if (Headroom room = quotas.roomFor(*admitted.pod, snapshot, {}); room.count == 0)
            return std::move(room.obstacle);
    }
    return std::nullopt;
}

Phrase censusOf(const api::Workload& workload, std::int64_t present, std::int64_t wanted)
{
    return Phrase(QT_TRANSLATE_N_NOOP("Phrase", "%1 %2 has %3 of its %n pod(s)."), workload.kind.name(), workload.name,
                  present)
        .withCount(wanted);
}

/// Where nothing refuses the pods.
Cause silenceOf(const api::Workload& workload, const std::vector<const api::Pod*>& pods)
{
    const auto unready =
        std::ranges::find_if(pods, [](const api::Pod* pod) { return isActivePod(pod) && !pod->isReady; });
    const auto ending = std::ranges::find_if(pods, [](const api::Pod* pod) { return pod->deleted != 0; });
    if (workload.startsInOrder && unready != pods.end())
        return Reason{
            ReasonCode::PodsNotCreated,
            Phrase(QT_TRANSLATE_NOOP("Phrase", "It makes the next only once pod %1 is ready."), (*unready)->name),
            {},
            {(*unready)->ref()}};
    if (ending != pods.end())
        return Reason{ReasonCode::PodsNotCreated,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "It waits for pod %1 to end."), (*ending)->name),
                      {},
                      {(*ending)->ref()}};
    if (!workload.progress.isObserved)
        return Reason{ReasonCode::PodsNotCreated,
                      Phrase(QT_TRANSLATE_NOOP("Phrase", "Its controller has not acted on its latest change."))};
    if (workload.traits().surges && !workload.replacesPods)
        return Reason{ReasonCode::PodsNotCreated, Phrase(QT_TRANSLATE_NOOP("Phrase", "It is paused."))};
    return Reason{ReasonCode::PodsNotCreated,
                  Phrase(QT_TRANSLATE_NOOP(
                      "Phrase", "No refusal is on record, so check that its controller runs and what it logs."))};
}

/// The status counts pods that the snapshot lacks.
bool hidesPods(const api::Workload& workload, const std::vector<const api::Pod*>& pods, const api::Snapshot& snapshot)
{
    return snapshot.mayLack(api::kind::Pod) || (snapshot.fileSource() && workload.progress.pods > std::ssize(pods));
}

Reason unseenPodsOf(const api::Workload& workload, const std::vector<const api::Pod*>& pods)
{
    return {
        ReasonCode::NotVisible,
        Phrase(pods.empty()
                   ? QT_TRANSLATE_NOOP("Phrase", "No pod of %1 was found, so why it is not ready is not known.")
                   : QT_TRANSLATE_NOOP("Phrase", "Not all pods of %1 were found, so why it is not ready is not known."),
               workload.name)};
}

} // namespace

WorkloadCheck::WorkloadCheck(const api::Snapshot& snapshot, api::Time now)
    : m_snapshot(snapshot)
    , m_now(presentOf(snapshot, now))
    , m_queues(snapshot)
{
    for (const api::WorkloadKind& kind : api::workloadKinds()) {
        for (const api::Workload* workload : snapshot.all<api::Workload>(kind.kind)) {
            const api::Owner* owner = workload->controller();
            const api::ObjectPtr parent = owner ? snapshot.find({owner->kind, workload->ns, owner->name}) : nullptr;
            (api::objectAs<api::Workload>(parent.get()) ? m_children[parent->ref()] : m_topLevel).push_back(workload);
        }
    }
}

const std::vector<const api::Workload*>& WorkloadCheck::childrenOf(const api::Workload& workload) const
{
    static const std::vector<const api::Workload*> none;
    const auto found = m_children.find(workload.ref());
    return found != m_children.end() ? found->second : none;
}

/// Where a queue holds pods that have been made, those speak for themselves.
std::optional<Cause> WorkloadCheck::holdByQueue(const api::Workload& workload) const
{
    const std::optional<QueueStanding> standing = m_queues.standingOf(workload);
    if (!standing ||
        (!workload.isSuspended && std::ranges::any_of(api::podsOf(workload.ref(), m_snapshot), isActivePod)))
        return std::nullopt;
    return standing->reason;
}

std::optional<Cause> WorkloadCheck::holdOn(const api::Workload& workload) const
{
    if (std::optional<Cause> hold = holdByQueue(workload))
        return hold;
    if (!workload.isSuspended || workload.isFinished)
        return std::nullopt;
    Cause cause(
        Reason{ReasonCode::Suspended, Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 %2 is suspended, so it makes no pods."),
                                             workload.kind.name(), workload.name)});
    if (!workload.traits().suspendField.empty())
        cause.fixes.push_back(
            {Phrase(QT_TRANSLATE_NOOP("Phrase", "Resume it by setting %1 to false."), workload.traits().suspendField)});
    if (const std::optional<Reason> refusal = refusalByAdmission(workload, m_snapshot))
        cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Its pods would then be refused. %1"), refusal->message);
    return cause;
}

/// ReplicaSets and Deployments keep a refusal in a condition while it lasts. The other kinds only leave an event.
std::optional<std::string> WorkloadCheck::reportedRefusal(const api::Workload& workload, api::Time since) const
{
    std::vector<const api::Workload*> makers = childrenOf(workload);
    std::erase_if(makers, [](const api::Workload* child) { return child->replicas() == 0 || child->isFinished; });
    makers.insert(makers.begin(), &workload);
    for (const api::Workload* maker : makers) {
        const api::StatusCondition* failure = trueConditionOf(*maker, "ReplicaFailure");
        if (failure && failure->reason != "FailedDelete")
            return failure->message;
        const api::StatusCondition* progress = api::findCondition(maker->progress.conditions, "Progressing");
        if (progress && progress->reason == "ReplicaSetCreateError")
            return progress->message;
    }
    for (const api::Workload* maker : makers) {
        const api::Event* event = m_snapshot.findEvent(*maker, "FailedCreate");
        if (event && event->lastSeen >= since)
            return event->message;
    }
    return std::nullopt;
}

std::optional<Cause> WorkloadCheck::refusalOfPods(const api::Workload& workload, api::Time since) const
{
    const std::optional<std::string> words = reportedRefusal(workload, since);
    const std::optional<Reason> foreseen = refusalByAdmission(workload, m_snapshot);
    if (!words)
        return foreseen;
    if (words->empty())
        return foreseen.value_or(
            Reason{ReasonCode::AdmissionRefused, Phrase(QT_TRANSLATE_NOOP("Phrase", "The server refuses its pods."))});

    const auto says = [&](std::string_view part) { return words->find(part) != std::string::npos; };
    Cause cause(Reason{says("exceeded quota") || says("failed quota") ? ReasonCode::QuotaExceeded
                                                                      : ReasonCode::AdmissionRefused,
                       Phrase(QT_TRANSLATE_NOOP("Phrase", "The server refuses its pods: %1"), *words)});
    if (foreseen && foreseen->code == cause.code && !foreseen->subjects.empty() &&
        says(foreseen->subjects.front().name)) {
        cause.details.push_back(foreseen->message);
        cause.subjects = foreseen->subjects;
    }
    return cause;
}

std::vector<Cause> WorkloadCheck::creationTroubles(const api::Workload& workload) const
{
    return creationTroubles(workload, 0);
}

std::vector<Cause> WorkloadCheck::creationTroubles(const api::Workload& workload, int depth) const
{
    // A file can hold owners that own each other.
    constexpr int deepest = 4;
    for (const api::Workload* child : childrenOf(workload)) {
        if (depth == deepest || child->kind == api::kind::ReplicaSet)
            continue;
        if (std::vector<Cause> causes = creationTroubles(*child, depth + 1); !causes.empty()) {
            causes.front().subjects.push_back(child->ref());
            return causes;
        }
    }
    return ownTroubles(workload);
}

std::vector<Cause> WorkloadCheck::ownTroubles(const api::Workload& workload) const
{
    if (const std::optional<Cause> hold = holdByQueue(workload))
        return {*hold};
    const bool isRefused = trueConditionOf(workload, "ReplicaFailure") != nullptr;
    // Finding a workload's pods takes a search, and most workloads are well.
    if (workload.isFinished || (workload.readyReplicas >= workload.replicas() && !isRefused))
        return {};
    const std::vector<const api::Pod*> pods = api::podsOf(workload.ref(), m_snapshot);
    const std::int64_t present = std::ranges::count_if(pods, isActivePod);
    const std::int64_t wanted = podsWantedNow(workload, pods);
    if (wanted == 0 || (present >= wanted && !isRefused))
        return {};

    // A refusal from before the newest pod is over. The server and the controller may be a second apart.
    const api::Pod* newest = newestPod(pods, [](const api::Pod*) { return true; });
    const api::Time since = newest ? newest->created - 1 : 0;
    const bool isReported = reportedRefusal(workload, since).has_value();
    if (!isReported && hidesPods(workload, pods, m_snapshot))
        return {unseenPodsOf(workload, pods)};

    std::optional<Cause> cause = refusalOfPods(workload, since);
    if (present >= wanted) {
        // The old pods are all there, and those of the new template are refused.
        if (!cause || cause->code != ReasonCode::QuotaExceeded || workload.update.maxUnavailable(wanted) > 0 ||
            !workload.traits().surges)
            return cause ? std::vector{*cause} : std::vector<Cause>();
        Cause blocked = blockedRollout(workload.ref(), false);
        blocked.details.push_back(cause->message);
        return {blocked, *cause};
    }
    // A Job waits for minutes before it replaces a pod that has failed.
    if (const api::Pod* failed = runsToCompletion(workload) ? lastFailed(pods) : lastRejected(pods); failed && !cause)
        return causesOfFailedPod(*failed, m_snapshot);
    if (const api::PodSetTraits& first = workload.podSets.front().traits; !cause && pods.empty() && first.lacksRuntime)
        return {Reason{ReasonCode::NotVisible, first.gap}};
    if (!cause && pods.empty() && (!isFromServer(workload) || api::isDumpWithoutPods(m_snapshot, workload.ns)))
        return {unseenPodsOf(workload, pods)};
    if (!cause) {
        const api::Time grace = workload.startsInOrder && present > 0 ? kubeletGrace : controllerGrace;
        if (!isOverdue(workload, lastChangeOf(workload, pods), grace, m_now))
            return {};
        cause = silenceOf(workload, pods);
    }
    cause->message = Phrase(QT_TRANSLATE_NOOP("Phrase", "%1 %2"), censusOf(workload, present, wanted), cause->message);
    return {*cause};
}

std::int64_t podsLacking(const api::Workload& workload, const std::vector<const api::Pod*>& pods)
{
    return std::max<std::int64_t>(podsWantedNow(workload, pods) - std::ranges::count_if(pods, isActivePod), 0);
}

std::vector<Cause> failureOf(const api::Workload& workload, const api::Snapshot& snapshot)
{
    const api::StatusCondition* failure = workload.isFinished ? trueConditionOf(workload, "Failed") : nullptr;
    if (!failure)
        return {};
    const Phrase sentence(QT_TRANSLATE_NOOP("Phrase", "%1 %2 has failed (%3), and makes no more pods."),
                          workload.kind.name(), workload.name, failure->reason);
    const api::Pod* last = lastFailed(api::podsOf(workload.ref(), snapshot));
    if (!last)
        return {Reason{ReasonCode::PodNotRunning, sentence}};
    std::vector<Cause> causes = causesOfFailedPod(*last, snapshot);
    causes.front().details.push_back(sentence);
    return causes;
}

const api::Pod* lastRejected(const std::vector<const api::Pod*>& pods)
{
    const api::Pod* rejected = newestPod(pods, [](const api::Pod* pod) { return isRejected(*pod); });
    const api::Pod* started = newestPod(pods, [](const api::Pod* pod) {
        return pod->phase == api::Pod::Phase::Running || pod->phase == api::Pod::Phase::Succeeded;
    });
    return rejected && !(started && started->created >= rejected->created) ? rejected : nullptr;
}

} // namespace claimboard::engine
