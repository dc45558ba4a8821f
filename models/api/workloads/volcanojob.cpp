#include "api/workloads/operators.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::api::operators {

namespace {

void inheritFromVolcanoJob(Value& pod, const Value& job)
{
    if (pod["schedulerName"].text().empty())
        pod.set("schedulerName", job["schedulerName"].text().empty() ? Value("volcano") : job["schedulerName"]);
    if (pod["priorityClassName"].text().empty() && job.contains("priorityClassName"))
        pod.set("priorityClassName", job["priorityClassName"]);
    for (const Value& volume : job["volumes"].items()) {
        // With a spec beside the name, the controller creates the claim.
        if (!volume.contains("volumeClaimName") || volume.contains("volumeClaim"))
            continue;
        const Value source = Value::object({{"claimName", volume["volumeClaimName"]}});
        pod.edit("volumes").append(
            Value::object({{"name", concat("job-volume-", std::to_string(pod["volumes"].items().size()))},
                           {"persistentVolumeClaim", source}}));
    }
}

} // namespace

PodSets volcanoJobPods(const Value& manifest, Runtimes /*runtimes*/)
{
    const Value& spec = manifest["spec"];
    const std::string_view queue = spec["queue"].text();
    std::int64_t running = countOr(manifest["status"]["running"], 0);
    PodSets sets;
    for (const Value& task : spec["tasks"].items()) {
        const std::string index = std::to_string(sets.size());
        PodSetSource& set = sets.emplace_back();
        set.name = task["name"].text().empty() ? "default" + index : task["name"].string();
        set.field = concat("spec.tasks[", index, "].template");
        set.count = countOr(task["replicas"], 0);
        set.minCount = countOr(task["minAvailable"], set.count);
        set.ready = std::min(running, set.count);
        running -= set.ready;
        set.addLabels("volcano.sh/", {{"task-spec", set.name}});
        set.traits.identity = set.labels;
        set.addLabels("volcano.sh/", {{"job-name", nameToBe(manifest)},
                                      {"job-namespace", manifest["metadata"]["namespace"].text()},
                                      {"queue-name", queue.empty() ? "default" : queue}});
        set.traits.indexLabels = {{Atom("volcano.sh/task-index")}};
        set.traits.startsLater = task.contains("dependsOn");
        inheritFromVolcanoJob(set.editSpec(manifest), spec);
    }
    return sets;
}

} // namespace claimboard::api::operators
