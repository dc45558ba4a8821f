#include "diagnosis/suspects.h"

#include "api/filesource.h"
#include "api/ownership.h"
#include "diagnosis/afterscheduling.h"
#include "diagnosis/driverchain.h"
#include "diagnosis/kubelettroubles.h"
#include "diagnosis/patience.h"
#include "diagnosis/workloadtroubles.h"

#include <algorithm>
#include <map>

namespace claimboard::engine {

namespace {

bool isCalm(const api::Pod& pod)
{
    return pod.isRunning() && !pod.unreadySince && (pod.isReady || (pod.health.empty() && pod.runs.empty()));
}

/// A rejected pod stays for ever. It matters until its workload has one that runs, or wants none.
class Rejections
{
public:
    explicit Rejections(const api::Snapshot& snapshot)
        : m_snapshot(snapshot)
    {
    }

    bool matters(const api::Pod& pod)
    {
        const std::optional<api::ObjectRef> ref = api::workloadOf(pod, m_snapshot);
        if (!ref)
            return true;
        const auto [last, isNew] = m_lastOf.try_emplace(*ref);
        const auto workload = api::objectAs<api::Workload>(m_snapshot.find(*ref));
        if (isNew && !(workload && (workload->replicas() == 0 || workload->isSuspended)))
            last->second = lastRejected(api::podsOf(*ref, m_snapshot));
        return last->second == &pod;
    }

private:
    const api::Snapshot& m_snapshot;
    std::map<api::ObjectRef, const api::Pod*> m_lastOf;
};

/// Returns those pods, in order.
std::vector<const api::Pod*> visitSuspectPods(const api::SnapshotPtr& snapshot, api::Time now, Atom ns,
                                              const SuspectVisitor& visit)
{
    std::vector<const api::Pod*> visited;
    Rejections rejections(*snapshot);
    const api::Snapshot::Table& pods = snapshot->table(api::kind::Pod);
    for (auto entry = pods.lowerBound({ns, {}}); entry != pods.end() && (ns.isEmpty() || entry->first.ns == ns);
         ++entry) {
        const auto* pod = api::objectAs<api::Pod>(entry->second.get());
        if (!pod || isCalm(*pod) || (pod->isFinished() && !(isRejected(*pod) && rejections.matters(*pod))))
            continue;
        Suspect suspect{entry->second};
        if (!pod->isWaitingForNode()) {
            WorkloadReport report = diagnoseBoundPod(snapshot, api::objectAs<api::Pod>(entry->second), now);
            if (report.verdict == Verdict::Fits)
                continue;
            suspect.causes = std::move(report.reasons);
        }
        visited.push_back(pod);
        visit(std::move(suspect));
    }
    return visited;
}

void visitSuspectWorkloads(const api::Snapshot& snapshot, api::Time now, Atom ns,
                           const std::vector<const api::Pod*>& suspectPods, const SuspectVisitor& visit)
{
    const WorkloadCheck check(snapshot, now);
    std::vector<const api::Workload*> workloads = check.topLevel();
    std::ranges::stable_sort(workloads, {}, &api::Workload::key);
    // One warning then speaks for all workloads.
    const bool arePodsHidden = snapshot.mayLack(api::kind::Pod) || api::isDumpWithoutPods(snapshot, ns);
    for (const api::Workload* workload : workloads) {
        if (!ns.isEmpty() && workload->ns != ns)
            continue;
        std::vector<Cause> causes = check.creationTroubles(*workload);
        if (causes.empty() || (arePodsHidden && causes.front().code == ReasonCode::NotVisible))
            continue;
        const std::vector<const api::Pod*> pods = api::podsOf(workload->ref(), snapshot);
        // Such a pod is listed itself, and is the reason why the workload goes no further.
        const auto isListed = [&](const api::Pod* pod) {
            return std::ranges::binary_search(suspectPods, pod->key(), {}, &api::Pod::key);
        };
        const bool isRefused =
            causes.front().code != ReasonCode::PodsNotCreated && causes.front().code != ReasonCode::KubeletRejected;
        if (isRefused || std::ranges::none_of(pods, isListed))
            visit({snapshot.find(workload->ref()), std::move(causes),
                   std::max<std::int64_t>(workload->isSuspended ? workload->replicas() : podsLacking(*workload, pods),
                                          1)});
    }
}

/// A device plugin that is down, or a device that has gone, is why a kubelet cannot allocate.
void traceRejection(Cause& cause, const api::Snapshot& snapshot, const api::Pod& pod)
{
    const api::NodeEntry* node = snapshot.findNode(pod.spec.nodeName);
    if (!node || !node->node)
        return;
    for (const auto& [name, amount] : pod.spec.demand()) {
        if (!api::isExtendedResource(name))
            continue;
        if (node->node->capacity[name] > node->node->allocatable[name])
            cause.details.emplace_back(QT_TRANSLATE_NOOP("Phrase", "Of the node's %1 of %2, %3 count as healthy."),
                                       node->node->capacity[name].toString(), name,
                                       node->node->allocatable[name].toString());
        traceDriver(cause, snapshot, name, node);
    }
}

} // namespace

void forEachSuspect(const api::SnapshotPtr& snapshot, api::Time now, Atom ns, const SuspectVisitor& visit)
{
    visitSuspectWorkloads(*snapshot, now, ns, visitSuspectPods(snapshot, now, ns, visit), visit);
}

std::vector<Suspect> suspectsIn(const api::SnapshotPtr& snapshot, api::Time now, Atom ns)
{
    std::vector<Suspect> suspects;
    forEachSuspect(snapshot, now, ns, [&](Suspect suspect) { suspects.push_back(std::move(suspect)); });
    return suspects;
}

WorkloadReport diagnoseBoundPod(const api::SnapshotPtr& snapshot, const api::PodPtr& pod, api::Time now)
{
    WorkloadReport report = reportOnBoundPod(snapshot, pod, now);
    std::vector<Cause>& reasons = report.reasons;
    // A pod that was created on its node has bypassed the checks that the scheduler makes of its claims.
    if (pod->phase == api::Pod::Phase::Pending && pod->isBound() && pod->deleted == 0) {
        std::ranges::copy_if(report.podInfo->blockers, std::back_inserter(reasons), [](const Reason& reason) {
            return reason.code == ReasonCode::NoConsumer || reason.code == ReasonCode::ClaimNotFound ||
                   reason.code == ReasonCode::TemplateNotFound;
        });
    }
    if (!report.placements.empty())
        std::ranges::copy(nodeTroubles(*snapshot, *pod), std::back_inserter(reasons));

    // What the kubelet says now comes before what it said of the devices, but a broken device explains a crash.
    std::vector<Cause> reported = kubeletTroubles(*snapshot, *pod);
    if (isRejected(*pod))
        traceRejection(reported.front(), *snapshot, *pod);
    const auto isOfPreparation = [](const Cause& cause) {
        return cause.code == ReasonCode::PrepareFailed || cause.code == ReasonCode::DriverNotRunning;
    };
    reasons.insert(std::ranges::find_if(reasons, isOfPreparation), reported.begin(), reported.end());
    if (std::optional<Cause> stall =
            reasons.empty() && pod->isBound() ? stallOf(*snapshot, *pod, presentOf(*snapshot, now)) : std::nullopt)
        reasons.push_back(*std::move(stall));

    const bool runsDespiteThem =
        pod->isReady && !reasons.empty() && reasons.front().code == ReasonCode::DeviceUnhealthy;
    report.verdict = reasons.empty() || runsDespiteThem ? Verdict::Fits : Verdict::Stuck;
    return report;
}

} // namespace claimboard::engine
