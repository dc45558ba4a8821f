#include "cluster/sandbox/workloadcontroller.h"

#include "base/text.h"
#include "cluster/sandbox/records.h"
#include "cluster/sandbox/workloadpods.h"

#include <algorithm>
#include <set>

namespace claimboard::cluster {

namespace {

bool wantsDaemonOn(const api::PodSpec& spec, const api::Node& node)
{
    const auto hasLabel = [&](const api::Label& label) { return std::ranges::count(node.labels, label) > 0; };
    // The controller makes daemons tolerate the taints that describe a node's condition.
    const auto repels = [&](const api::Taint& taint) {
        return !taint.key.view().starts_with("node.kubernetes.io/") && api::isBlockedBy(taint, spec.tolerations);
    };
    return std::ranges::all_of(spec.nodeSelector, hasLabel) &&
           (!spec.nodeAffinity || spec.nodeAffinity->matches(node)) && std::ranges::none_of(node.taints, repels);
}

Atom nodeOfDaemon(const api::Pod& pod)
{
    return pod.isBound() || !pod.spec.nodeAffinity ? pod.spec.nodeName : pod.spec.nodeAffinity->singleNode();
}

void reconcileDaemons(ObjectStore& store, const api::Snapshot& snapshot, const api::Workload& daemonSet)
{
    std::set<Atom> served;
    for (const api::Pod* pod : snapshot.podsReferringTo(daemonSet.ref())) {
        const auto* node = snapshot.find<api::Node>({}, nodeOfDaemon(*pod));
        // A taint keeps a new daemon away, but does not remove one that runs.
        api::PodSpec tolerant = daemonSet.podSpec;
        tolerant.tolerations.push_back({.matchesAnyValue = true});
        if (node && !node->isImplied && !wantsDaemonOn(tolerant, *node))
            store.remove(pod->ref());
        served.insert(nodeOfDaemon(*pod));
    }
    for (const api::Node* node : snapshot.all<api::Node>()) {
        if (!served.contains(Atom(node->name)) && wantsDaemonOn(daemonSet.podSpec, *node))
            addPodOf(store, daemonSet, Atom(node->name));
    }
}

/// Sorts the pods so that those to delete first come last.
void orderForScalingDown(std::vector<const api::Pod*>& pods, Atom kind)
{
    std::ranges::stable_sort(pods, {}, [kind](const api::Pod* pod) {
        return kind == api::kind::StatefulSet ? std::tuple(false, false, static_cast<api::Time>(pod->name.size()))
                                              : std::tuple(!pod->isBound(), !pod->isReady, pod->created);
    });
}

void reconcileReplicas(ObjectStore& store, const api::Snapshot& snapshot, const api::Workload& workload)
{
    std::vector<const api::Pod*> pods = snapshot.podsReferringTo(workload.ref());
    std::erase_if(pods, [](const api::Pod* pod) { return pod->isFinished() || pod->deleted != 0; });
    orderForScalingDown(pods, workload.kind);

    const Value manifest = store.manifest(workload.ref());
    const bool isIdleJob = manifest["spec"]["suspend"].toBool() || manifest["status"].contains("completionTime");
    const std::int64_t wanted = isIdleJob ? 0 : std::max<std::int64_t>(workload.replicas, 0);
    for (; std::ssize(pods) > wanted; pods.pop_back())
        store.remove(pods.back()->ref());
    for (std::int64_t count = std::ssize(pods); count < std::min(wanted, maxPodsPerWorkload); ++count)
        addPodOf(store, workload);
    if (wanted > std::max<std::int64_t>(maxPodsPerWorkload, std::ssize(pods))) {
        const std::string message =
            concat("A sandbox makes at most ", std::to_string(maxPodsPerWorkload), " pods for one workload.");
        recordEvent(store, workload, {"sandbox", "FailedCreate", message, true});
    }
}

} // namespace

void reconcileWorkload(ObjectStore& store, const api::ObjectRef& ref)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    const auto workload = api::objectAs<api::Workload>(snapshot->find(ref));
    // A ReplicaSet's pods are reconciled through its Deployment, and a sandbox never runs a CronJob's schedule.
    if (!workload || workload->deleted != 0 || ref.kind == api::kind::CronJob ||
        (ref.kind == api::kind::ReplicaSet && !workload->owners.empty()))
        return;
    if (ref.kind == api::kind::DaemonSet)
        reconcileDaemons(store, *snapshot, *workload);
    else
        reconcileReplicas(store, *snapshot, *workload);
    updateWorkloadStatus(store, *workload);
}

void restartWorkload(ObjectStore& store, const api::ObjectRef& ref)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    const auto workload = api::objectAs<api::Workload>(snapshot->find(ref));
    if (!workload || ref.kind == api::kind::ReplicaSet)
        return;
    for (const api::Pod* pod : snapshot->podsReferringTo(ref))
        store.remove(pod->ref());
}

} // namespace claimboard::cluster
