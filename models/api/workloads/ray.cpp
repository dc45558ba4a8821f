#include "api/workloads/operators.h"

#include "base/text.h"

#include <algorithm>
#include <limits>

namespace claimboard::api::operators {

namespace {

/// A RayCluster's spec and status, wherever its object keeps them.
struct RayClusterPart {
    std::string field;
    const Value& spec;
    const Value& status;
    std::string name;
};

PodSetSource raySet(const Value& manifest, const RayClusterPart& cluster, std::string_view type, std::string_view group,
                    std::string_view field)
{
    PodSetSource set{std::string(type == "head" ? type : group), concat(cluster.field, ".", field, ".template")};
    set.addLabels("ray.io/", {{"node-type", type}, {"group", group}});
    set.traits.identity.edit().assign(set.labels.begin(), set.labels.begin() + (type == "head" ? 1 : 2));
    set.addLabels("ray.io/",
                  {{"cluster", cluster.name}, {"is-ray-node", "yes"}, {"identifier", concat(cluster.name, "-", type)}});
    set.addLabels("app.kubernetes.io/", {{"name", "kuberay"}, {"created-by", "kuberay-operator"}});
    if (const Value& scheduler = manifest["metadata"]["labels"]["ray.io/scheduler-name"]; !scheduler.text().empty())
        set.editSpec(manifest).set("schedulerName", scheduler);
    return set;
}

/// One that the operator adds, with the image of the pod's first.
Value rayContainer(const char* name, const Value& podSpec, Value resources)
{
    return Value::object(
        {{"name", name}, {"image", podSpec["containers"].at(0)["image"]}, {"resources", std::move(resources)}});
}

PodSetSource rayHead(const Value& manifest, const RayClusterPart& cluster)
{
    PodSetSource head = raySet(manifest, cluster, "head", "headgroup", "headGroupSpec");
    head.traits.podsPerReplica = 0;
    head.ready = isConditionTrue(cluster.status, "HeadPodReady") || cluster.status["state"].text() == "ready" ? 1 : 0;
    if (cluster.spec["enableInTreeAutoscaling"].toBool()) {
        Value& pod = head.editSpec(manifest);
        Value autoscaler = rayContainer("autoscaler", pod, cpuAndMemory("500m", "512Mi", "500m", "512Mi"));
        for (const char* option : {"resources", "securityContext"}) {
            if (const Value* given = cluster.spec["autoscalerOptions"].find(option))
                autoscaler.set(option, *given);
        }
        pod.edit("containers").append(std::move(autoscaler));
    }
    return head;
}

PodSets rayPods(const Value& manifest, const RayClusterPart& cluster)
{
    PodSets sets{rayHead(manifest, cluster)};
    std::int64_t ready = countOr(cluster.status["readyWorkerReplicas"], 0);
    for (const Value& group : cluster.spec["workerGroupSpecs"].items()) {
        PodSetSource set = raySet(manifest, cluster, "worker", group["groupName"].text(),
                                  concat("workerGroupSpecs[", std::to_string(sets.size() - 1), "]"));
        const std::int64_t least = countOr(group["minReplicas"], 0);
        const std::int64_t most = countOr(group["maxReplicas"], std::numeric_limits<std::int32_t>::max());
        const std::int64_t hosts = std::max<std::int64_t>(countOr(group["numOfHosts"], 1), 1);
        const std::int64_t replicas = std::min(std::max(countOr(group["replicas"], 0), least), most);
        set.count = group["suspend"].toBool() ? 0 : replicas * hosts;
        set.minCount = std::min(least * hosts, set.count);
        // The autoscaler writes its count into the RayCluster, and not into what made that.
        set.traits.isAutoscaled = cluster.spec["enableInTreeAutoscaling"].toBool() && cluster.field != "spec";
        set.traits.podsPerReplica = set.traits.groupSize = hosts;
        set.ready = std::min(ready, set.count);
        ready -= set.ready;
        sets.push_back(std::move(set));
    }
    return sets;
}

/// The operator gives a cluster that it makes a random suffix.
std::string rayClusterName(const Value& manifest, const Value& status)
{
    const std::string_view name = status["rayClusterName"].text();
    return name.empty() ? nameToBe(manifest) + "-next" : std::string(name);
}

} // namespace

PodSets rayClusterPods(const Value& manifest, Runtimes /*runtimes*/)
{
    return rayPods(manifest, {"spec", manifest["spec"], manifest["status"], nameToBe(manifest)});
}

PodSets rayServicePods(const Value& manifest, Runtimes /*runtimes*/)
{
    const Value& active = manifest["status"]["activeServiceStatus"];
    return rayPods(manifest, {"spec.rayClusterConfig", manifest["spec"]["rayClusterConfig"], active["rayClusterStatus"],
                              rayClusterName(manifest, active)});
}

PodSets rayJobPods(const Value& manifest, Runtimes /*runtimes*/)
{
    const Value& spec = manifest["spec"];
    const Value& status = manifest["status"];
    PodSets sets;
    if (spec["clusterSelector"].members().empty()) {
        sets = rayPods(manifest, {"spec.rayClusterSpec", spec["rayClusterSpec"], status["rayClusterStatus"],
                                  rayClusterName(manifest, status)});
    }

    const std::string_view mode = spec["submissionMode"].text();
    const Value container =
        rayContainer("ray-job-submitter", spec["rayClusterSpec"]["headGroupSpec"]["template"]["spec"],
                     cpuAndMemory("500m", "200Mi", "1", "1Gi"));
    if (mode == "SidecarMode" && !sets.empty())
        sets.front().editSpec(manifest).edit("containers").append(container);
    const bool hasSubmitter = mode.empty() || mode == "K8sJobMode";
    if (!hasSubmitter && !sets.empty())
        return sets;

    PodSetSource submitter{"submitter", {}, hasSubmitter ? 1 : 0, 1, jobLabels(nameToBe(manifest))};
    submitter.traits.podsPerReplica = 0;
    submitter.traits.startsLater = true;
    if (const Value& host = spec["clusterSelector"]["ray.io/cluster"]; host.isString())
        submitter.traits.host = {kind::RayCluster, {}, host.string()};
    submitter.ready = status["jobStatus"].text() == "RUNNING" ? submitter.count : 0;
    if (spec["submitterPodTemplate"].isObject())
        submitter.field = "spec.submitterPodTemplate";
    else
        submitter.editSpec(manifest).edit("containers").append(container);
    sets.push_back(std::move(submitter));
    return sets;
}

} // namespace claimboard::api::operators
