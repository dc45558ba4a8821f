#include "cluster/sandbox/operatorstatus.h"

#include "base/text.h"
#include "cluster/sandbox/records.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

/// The ready pods of a workload, by pod set.
struct ReadyPods {
    const api::Workload& workload;
    std::vector<const api::Pod*> pods;

    std::int64_t in(const api::PodSet& podSet) const { return std::ssize(workload.podsIn(podSet, pods)); }
    std::int64_t groupsIn(const api::PodSet& podSet) const
    {
        return in(podSet) /
               std::max<std::int64_t>(podSet.traits.groupSize > 0 ? podSet.traits.groupSize : podSet.count, 1);
    }
};

Value jobsStatus(const ReadyPods& ready)
{
    Value jobs = Value::array();
    for (const api::PodSet& podSet : ready.workload.podSets)
        jobs.append(Value::object({{"name", podSet.name}, {"ready", ready.groupsIn(podSet)}}));
    return jobs;
}

void writeRayStatus(Value& status, const ReadyPods& ready, api::Time now)
{
    const api::Workload& workload = ready.workload;
    std::int64_t workers = 0;
    for (const api::PodSet& podSet : workload.podSets) {
        if (podSet.traits.podsPerReplica > 0)
            workers += ready.in(podSet);
        else if (podSet.name == "submitter")
            status.set("jobStatus", ready.in(podSet) > 0 ? "RUNNING" : "PENDING");
    }
    Value& holder = workload.kind == api::kind::RayService ? status.edit("activeServiceStatus") : status;
    Value& cluster = workload.kind == api::kind::RayCluster ? holder : holder.edit("rayClusterStatus");
    cluster.set("readyWorkerReplicas", workers);
    const bool hasHead = ready.in(workload.podSets.front()) > 0;
    setCondition(cluster, {"HeadPodReady", hasHead, hasHead ? "HeadPodRunningAndReady" : "HeadPodNotFound"}, now);
}

void writeReplicaStatuses(Value& manifest, const ReadyPods& ready)
{
    for (const api::PodSetSource& source : ready.workload.traits().podSets(manifest)) {
        const auto podSet = std::ranges::find(ready.workload.podSets, source.name, &api::PodSet::name);
        const std::string role = toQString(source.field).section(u'.', -2, -2).toStdString();
        if (podSet != ready.workload.podSets.end() && !role.empty())
            manifest.edit("status").edit("replicaStatuses").edit(role).set("active", ready.in(*podSet));
    }
}

} // namespace

void writeOperatorStatus(Value& manifest, const api::Workload& workload, std::vector<const api::Pod*> pods,
                         api::Time now)
{
    std::erase_if(pods, [](const api::Pod* pod) { return !pod->isReady; });
    const ReadyPods ready{workload, std::move(pods)};
    const api::GroupKind kind = workload.kind;
    Value& status = manifest.edit("status");
    if (kind == api::kind::JobSet || kind == api::kind::TrainJob) {
        status.set(kind == api::kind::JobSet ? "replicatedJobsStatus" : "jobsStatus", jobsStatus(ready));
    } else if (kind == api::kind::LeaderWorkerSet) {
        status.set("readyReplicas",
                   std::min(ready.groupsIn(workload.podSets.front()), ready.groupsIn(workload.podSets.back())));
    } else if (kind == api::kind::VolcanoJob) {
        status.set("running", std::ssize(ready.pods));
    } else if (kind.group() == api::kind::RayCluster.group()) {
        writeRayStatus(status, ready, now);
    } else if (kind.group() == api::kind::PyTorchJob.group()) {
        writeReplicaStatuses(manifest, ready);
    } else {
        const bool isReady = std::ssize(ready.pods) >= workload.replicas();
        setCondition(status, {"Ready", isReady, isReady ? "Available" : "MinimumReplicasUnavailable"}, now);
    }
}

} // namespace claimboard::cluster
