#include "cluster/sandbox/workloadcontroller.h"

#include "api/ownership.h"
#include "base/text.h"
#include "cluster/sandbox/operatorcontroller.h"
#include "cluster/sandbox/records.h"
#include "cluster/sandbox/workloadpods.h"
#include "simulation/controllers/daemonset.h"
#include "simulation/controllers/replicas.h"

#include <algorithm>
#include <set>

namespace claimboard::cluster {

namespace {

void reconcileDaemons(ObjectStore& store, const api::Snapshot& snapshot, const api::Workload& daemonSet)
{
    const api::PodSpec daemon = engine::asDaemon(daemonSet.podSets.front().spec);
    std::set<Atom> served;
    for (const api::Pod* pod : api::podsOf(daemonSet.ref(), snapshot)) {
        const Atom home = engine::nodeOfDaemon(*pod);
        if (const auto* node = snapshot.find<api::Node>({}, home); node && !engine::keepsDaemonOn(daemon, *node))
            store.remove(pod->ref());
        served.insert(home);
    }
    for (const api::Node* node : snapshot.all<api::Node>()) {
        if (!served.contains(Atom(node->name)) && engine::wantsDaemonOn(daemon, *node))
            addPodOf(store, daemonSet, Atom(node->name));
    }
}

void noteLimitOfPods(ObjectStore& store, const api::Workload& workload)
{
    const std::string message =
        concat("A sandbox makes at most ", std::to_string(maxPodsPerWorkload), " pods for one workload.");
    recordEvent(store, workload, {"sandbox", "FailedCreate", message, true});
}

void reconcileReplicas(ObjectStore& store, const api::Snapshot& snapshot, const api::Workload& workload)
{
    std::vector<const api::Pod*> pods = engine::replicasOf(workload, snapshot);

    const Value manifest = store.manifest(workload.ref());
    const bool isIdleJob = manifest["spec"]["suspend"].toBool() || manifest["status"].contains("completionTime");
    const std::int64_t wanted = isIdleJob ? 0 : workload.replicas();
    for (; std::ssize(pods) > wanted; pods.pop_back())
        store.remove(pods.back()->ref());
    for (std::int64_t count = std::ssize(pods); count < std::min(wanted, maxPodsPerWorkload); ++count)
        addPodOf(store, workload);
    if (wanted > std::max<std::int64_t>(maxPodsPerWorkload, std::ssize(pods)))
        noteLimitOfPods(store, workload);
}

} // namespace

void reconcileWorkload(ObjectStore& store, const api::ObjectRef& ref)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    const auto workload = api::objectAs<api::Workload>(snapshot->find(ref));
    // A ReplicaSet's pods are reconciled through its Deployment, and a sandbox never runs a CronJob's schedule.
    if (!workload || workload->deleted != 0 || workload->traits().runsOnSchedule ||
        (ref.kind == api::kind::ReplicaSet && workload->controller()))
        return;
    if (workload->traits().isCustom) {
        reconcileOperatorPods(store, *workload, maxPodsPerWorkload);
        if (workload->replicas() > maxPodsPerWorkload)
            noteLimitOfPods(store, *workload);
    } else if (workload->traits().pods == api::WorkloadKind::Pods::OnePerNode) {
        reconcileDaemons(store, *snapshot, *workload);
    } else {
        reconcileReplicas(store, *snapshot, *workload);
    }
    updateWorkloadStatus(store, *workload);
}

void restartWorkload(ObjectStore& store, const api::ObjectRef& ref)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    const auto workload = api::objectAs<api::Workload>(snapshot->find(ref));
    if (!workload || !workload->traits().followsTemplate)
        return;
    for (const api::Pod* pod : api::podsOf(ref, *snapshot))
        store.remove(pod->ref());
}

} // namespace claimboard::cluster
