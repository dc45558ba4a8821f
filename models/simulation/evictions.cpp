#include "simulation/evictions.h"

#include "api/ownership.h"
#include "scheduler/unknownrules.h"
#include "scheduler/visibility.h"
#include "scheduler/wording.h"
#include "simulation/admission/admission.h"
#include "simulation/apply.h"
#include "simulation/controllers/job.h"
#include "simulation/controllers/podcreation.h"
#include "simulation/controllers/replicas.h"
#include "simulation/controllers/statefulset.h"
#include "simulation/controllers/tainteviction.h"
#include "simulation/evictionapi.h"
#include "simulation/kueue/readmission.h"

#include <algorithm>

namespace claimboard::engine {

namespace {

/// The node that comes closest to taking a pod back is often the one that was drained, which tells nobody anything.
Reason reasonElsewhere(const WorkloadReport& outcome, Atom formerNode)
{
    const auto found = std::ranges::find_if(outcome.reasons, [&](const Cause& cause) {
        return cause.code != ReasonCode::NodeUnschedulable || cause.node != formerNode;
    });
    if (found != outcome.reasons.end())
        return *found;
    for (const Atom name : outcome.closestNodes) {
        const std::optional<NodeAnswer> node = outcome.nodes.find(name);
        const std::vector<Reason> reasons = node ? node->reasons() : std::vector<Reason>();
        if (!reasons.empty() && reasons.front().code != ReasonCode::NodeUnschedulable)
            return {ReasonCode::NodeUnschedulable,
                    Phrase(QT_TRANSLATE_NOOP("Phrase", "No schedulable node can take it. The closest is %1: %2"), name,
                           reasons.front().message)};
    }
    return {ReasonCode::NodeUnschedulable, Phrase(QT_TRANSLATE_NOOP("Phrase", "No schedulable node can take it."))};
}

/// A template that names a node sends every replacement there.
Atom nodeInTemplate(const std::optional<api::ObjectRef>& controller, const api::Snapshot& snapshot)
{
    const auto* workload = controller ? api::objectAs<api::Workload>(snapshot.find(*controller).get()) : nullptr;
    return workload && workload->podSets.size() == 1 ? workload->podSets.front().spec.nodeName : Atom();
}

/// A copy of the pod, which keeps what webhooks gave it, unless its controller has a newer template by now.
std::shared_ptr<api::Pod> replacementFor(const api::Pod& pod, const api::Snapshot& snapshot)
{
    std::shared_ptr<api::Pod> fresh = freshPod(pod);
    const auto* controller =
        api::objectAs<api::Workload>(snapshot.find({pod.controller()->kind, pod.ns, pod.controller()->name}).get());
    const bool mayHaveChanged =
        controller && !controller->controller() &&
        (controller->kind == api::kind::StatefulSet || controller->kind == api::kind::ReplicaSet);
    if (!mayHaveChanged || isSparedByUpdate(*controller, pod) || isMadeFrom(controller->podSets.front().spec, pod.spec))
        return fresh;
    fresh->spec = controller->podSets.front().spec;
    return editableCopy(*admit(*fresh, snapshot).pod);
}

} // namespace

Evictions::Evictions(ClusterModel& cluster, SchedulingQueue& queue, PlacementOrder& order)
    : m_cluster(cluster)
    , m_queue(queue)
    , m_order(order)
    , m_start(cluster.current())
{
}

void Evictions::noteUnseenPods()
{
    if (std::exchange(m_hasLookedForPods, true) || !mayLackPods(*m_start))
        return;
    addOnce(m_warnings,
            {"PodsNotVisible",
             Phrase(m_start->fileSource()
                        ? QT_TRANSLATE_NOOP("Phrase", "The file lacks pods, so more may be evicted than are shown.")
                        : QT_TRANSLATE_NOOP("Phrase",
                                            "Not all pods can be read, so more may be evicted than are shown."))});
}

Evictions::Record& Evictions::recordOf(const api::Pod& pod, Eviction::Trigger trigger)
{
    // A replacement has the name of the pod that it replaces, and may be evicted in its turn.
    const auto [entry, isNew] = m_recordOfPod.try_emplace(pod.key(), m_records.size());
    if (isNew)
        m_records.push_back({{.pod = pod.key(),
                              .node = pod.spec.nodeName,
                              .trigger = trigger,
                              .controller = api::directWorkloadOf(pod, *m_cluster.current())},
                             freshPod(pod)});
    return m_records[entry->second];
}

bool Evictions::mayBeRecreated(Record& record, const api::Pod& pod, const api::Snapshot& snapshot)
{
    if (!isRecreated(pod))
        return false;
    const api::ObjectRef owner{pod.controller()->kind, pod.ns, pod.controller()->name};
    const api::WorkloadKind* kind = api::findWorkloadKind(owner.kind);
    if (!kind || (kind->isCustom && kind->pods == api::WorkloadKind::Pods::RunToCompletion))
        record.doubt = {ReasonCode::NotModelled,
                        Phrase(QT_TRANSLATE_NOOP(
                                   "Phrase", "There is room for it, but whether %1 %2 makes it again is not modelled."),
                               owner.kind, owner.name)};
    if (!kind || kind->isCustom || kind->pods != api::WorkloadKind::Pods::RunToCompletion)
        return true;

    const auto* job = api::objectAs<api::Workload>(snapshot.find(owner).get());
    if (!job)
        record.doubt = {
            ReasonCode::NotVisible,
            Phrase(QT_TRANSLATE_NOOP("Phrase",
                                     "There is room for it, but Job %1 cannot be seen, and may have no retry left."),
                   owner.name)};
    if (!job || retriesAfterEviction(*job, pod, m_jobFailures[owner]++))
        return true;
    addOnce(m_warnings,
            {"JobFails",
             Phrase(QT_TRANSLATE_NOOP("Phrase", "Job %1 has no retry left for a pod that is evicted, and fails."),
                    owner.key().toString())});
    // With a limit for each index, the others run on.
    if (!job->retries.limitPerIndex)
        m_failingJobs.push_back(owner);
    return false;
}

void Evictions::evict(std::vector<const api::Pod*> pods, Eviction::Trigger trigger)
{
    noteUnseenPods();
    const api::SnapshotPtr snapshot = m_cluster.current();
    const std::vector<const api::Pod*> all = pods;
    const auto isOnItsWay = [](const Record& record) { return record.replacement && record.replacement->isWaiting(); };
    if (trigger == Eviction::Trigger::Preemption && std::ranges::count_if(m_records, isOnItsWay) > 1)
        addOnce(m_warnings, {"VictimsRandom",
                             Phrase(QT_TRANSLATE_NOOP("Phrase", "Evicted pods are made again in no fixed order, so "
                                                                "more or other pods may be preempted than these."))});
    std::erase_if(pods, [](const api::Pod* pod) { return isReplacedAlready(*pod); });
    for (const api::Pod* pod : pods)
        recordOf(*pod, trigger);
    m_order.arrange(pods);
    for (const api::Pod* pod : pods) {
        Record& record = recordOf(*pod, trigger);
        record.replacement = nullptr;
        if (!mayBeRecreated(record, *pod, *snapshot))
            continue;
        if (!record.doubt && queueNamedBy(*pod))
            record.doubt = doubtOfReadmission(*pod, m_kueue ? *m_kueue : m_kueue.emplace(*m_start));
        const std::shared_ptr<api::Pod> fresh = replacementFor(*pod, *snapshot);
        fresh->spec.nodeName = nodeInTemplate(record.eviction.controller, *snapshot);
        record.replacement = &m_queue.add({.origin = QueuedPods::Origin::Replacement,
                                           .subject = fresh,
                                           .pod = fresh,
                                           .report = {.workload = pod->ref()}});
        // Room on a closed node, or room that goes to a preemptor, is not what the replacement waits for.
        const auto* node = snapshot->find<api::Node>({}, pod->spec.nodeName);
        if (trigger == Eviction::Trigger::Preemption || !node || node->isCordoned)
            continue;
        if (std::optional<Warning> race = m_queue.raceWithPredecessors(*record.replacement))
            addOnce(m_warnings, std::move(*race));
    }
    m_cluster.removePods(all);
    endFailedJobs();
}

void Evictions::endFailedJobs()
{
    for (const api::ObjectRef& job : std::exchange(m_failingJobs, {})) {
        m_queue.withdraw(job);
        const api::SnapshotPtr snapshot = m_cluster.current();
        m_cluster.removePods(api::podsOf(job, *snapshot));
        for (Record& record : m_records) {
            if (record.eviction.controller == job)
                record.replacement = nullptr;
        }
    }
}

void Evictions::evictFor(const api::DeviceTaintRule& rule)
{
    if (rule.taint.effect != api::TaintEffect::NoExecute)
        return;
    const api::SnapshotPtr snapshot = m_cluster.current();
    // Only its claim says that a pod has the device.
    if (snapshot->mayLack(api::kind::ResourceClaim) && !mayLackPods(*m_start))
        addOnce(m_warnings, {"PodsNotVisible", notVisible(*snapshot, api::kind::ResourceClaim).message});
    std::vector<const api::Pod*> pods;
    for (const TaintVictim& victim : victimsOf(rule, *snapshot)) {
        if (isReplacedAlready(*victim.pod))
            continue;
        if (!rule.unknownField.isEmpty() || victim.mayBeTolerated) {
            const Phrase change(
                QT_TRANSLATE_NOOP("Phrase", "whether a toleration without an effect prevents eviction"));
            const Reason unknown =
                victim.mayBeTolerated ? changedInLaterRelease(snapshot->release(), change) : unknownFieldOf(rule);
            addOnce(m_warnings, {"EvictionUncertain", unknown.message});
            continue;
        }
        if (victim.mayBeOverlooked) {
            m_warnings.push_back(
                {"EvictionUncertain",
                 Phrase(QT_TRANSLATE_NOOP("Phrase", "Pod %1 has a tainted device through an extended resource. "
                                                    "Kubernetes overlooks such pods, so it may not be evicted."),
                        victim.pod->key().toString())});
            continue;
        }
        pods.push_back(victim.pod);
        recordOf(*victim.pod, Eviction::Trigger::Taint).eviction.afterSeconds = victim.afterSeconds;
    }
    evict(std::move(pods), Eviction::Trigger::Taint);
}

void Evictions::drain(const std::vector<const api::Pod*>& pods)
{
    noteUnseenPods();
    const api::SnapshotPtr snapshot = m_cluster.current();
    if (!pods.empty() && snapshot->mayLack(api::kind::PodDisruptionBudget))
        addOnce(m_warnings, {"EvictionUncertain", notVisible(*snapshot, api::kind::PodDisruptionBudget).message});
    for (const api::Pod* pod : pods) {
        m_draining.push_back(pod->key());
        for (const api::PodDisruptionBudget* budget : api::budgetsOf(*pod, *snapshot)) {
            if (m_floors.contains(budget->key()))
                continue;
            if (!m_floors.emplace(budget->key(), api::floorOf(*budget, *snapshot)).first->second.isKnown)
                addOnce(
                    m_warnings,
                    {"EvictionUncertain",
                     Phrase(QT_TRANSLATE_NOOP(
                                "Phrase", "Disruption budget %1 goes by the size of a workload that cannot be seen."),
                            budget->key().toString())});
        }
    }
}

bool Evictions::mayGo(const api::Pod& pod, const api::Snapshot& snapshot,
                      std::map<const api::PodDisruptionBudget*, std::int64_t>& healthy)
{
    const std::vector<const api::PodDisruptionBudget*> budgets = api::budgetsOf(pod, snapshot);
    if (budgets.empty() || pod.phase == api::Pod::Phase::Pending || pod.deleted != 0)
        return true;
    if (budgets.size() > 1)
        return false;

    const api::PodDisruptionBudget& budget = *budgets.front();
    if (!healthy.contains(&budget)) {
        healthy[&budget] = api::healthyPodsOf(budget, snapshot);
        if (!m_floors.contains(budget.key()))
            m_floors[budget.key()] = api::floorOf(budget, snapshot);
    }
    const api::BudgetFloor& floor = m_floors[budget.key()];
    std::int64_t& left = healthy[&budget];
    if (!pod.isReady && (budget.alwaysAllowsUnhealthy || (!floor.isBroken && floor.pods > 0 && left >= floor.pods)))
        return true;
    if (floor.isBroken || left <= floor.pods)
        return false;
    left -= pod.isReady ? 1 : 0;
    return true;
}

bool Evictions::evictWhatBudgetsAllow()
{
    if (m_draining.empty())
        return false;
    const api::SnapshotPtr snapshot = m_cluster.current();
    std::map<const api::PodDisruptionBudget*, std::int64_t> healthy;
    std::vector<const api::Pod*> going;
    std::erase_if(m_draining, [&](const api::ObjectKey& key) {
        const auto* pod = snapshot->find<api::Pod>(key.ns, key.name);
        const bool mayBeEvicted = pod && mayGo(*pod, *snapshot, healthy);
        if (mayBeEvicted)
            going.push_back(pod);
        return !pod || mayBeEvicted;
    });
    for (const api::Pod* pod : going) {
        if (!pod->controller() && pod->deleted == 0)
            m_podsWithoutController.push_back(pod->key().toString());
        if (hasLocalData(*pod))
            m_podsWithLocalData.push_back(pod->key().toString());
    }
    if (!going.empty())
        evict(going, Eviction::Trigger::Drain);
    return !going.empty();
}

void Evictions::forget(const api::ObjectRef& gone)
{
    const api::SnapshotPtr snapshot = m_cluster.current();
    for (Record& record : m_records) {
        const api::Pod& pod = *record.pod;
        record.isForgotten |=
            record.replacement && (pod.ref() == gone || api::belongsTo(pod, gone, *snapshot) ||
                                   (gone.kind == api::kind::Namespace && pod.ns == std::string_view(gone.name)));
    }
}

std::int64_t Evictions::disruptedCount() const
{
    return std::ssize(m_draining) + std::ranges::count_if(m_records, [](const Record& record) {
               return record.replacement && !record.isForgotten && record.replacement->report.verdict != Verdict::Fits;
           });
}

void Evictions::addTo(Report& report)
{
    for (Record& record : m_records) {
        if (record.isForgotten)
            continue;
        Eviction& eviction = report.evicted.emplace_back(std::move(record.eviction));
        if (!record.replacement)
            continue;
        const WorkloadReport& outcome = record.replacement->report;
        if (outcome.verdict != Verdict::Fits)
            eviction.reason = reasonElsewhere(outcome, eviction.node);
        else if (record.doubt)
            eviction.reason = record.doubt;
        else
            eviction.returnsTo = outcome.placements.front().node;
    }
    for (const api::ObjectKey& key : m_draining) {
        const api::SnapshotPtr snapshot = m_cluster.current();
        const auto* pod = snapshot->find<api::Pod>(key.ns, key.name);
        if (!pod)
            continue;
        BlockedEviction& blocked = report.blocked.emplace_back(BlockedEviction{key, pod->spec.nodeName});
        for (const api::PodDisruptionBudget* budget : api::budgetsOf(*pod, *snapshot))
            blocked.budgets.push_back(budget->name);
    }

    report.warnings.insert(report.warnings.end(), m_warnings.begin(), m_warnings.end());
    if (!m_podsWithoutController.empty())
        report.warnings.push_back(
            {"DrainNeedsForce",
             Phrase(QT_TRANSLATE_NOOP("Phrase",
                                      "kubectl refuses the drain without --force, since no controller manages %1."),
                    listOf(m_podsWithoutController))});
    if (!m_podsWithLocalData.empty())
        report.warnings.push_back(
            {"LocalDataLost",
             Phrase(QT_TRANSLATE_NOOP("Phrase", "kubectl refuses the drain without --delete-emptydir-data, and with it "
                                                "the emptyDir data of %1 is lost."),
                    listOf(m_podsWithLocalData))});
}

} // namespace claimboard::engine
