#include "api/workloads/operators.h"

#include "base/text.h"
#include "manifest/patch/strategicpatch.h"

#include <algorithm>

namespace claimboard::api::operators {

namespace {

constexpr std::string_view trainerName = "node";
constexpr std::string_view ancestorLabel = "trainer.kubeflow.org/trainjob-ancestor-step";

std::string_view runtimeKindOf(const Value& manifest)
{
    const std::string_view named = manifest["spec"]["runtimeRef"]["kind"].text();
    return named.empty() ? kind::ClusterTrainingRuntime.name() : named;
}

const GenericObject* findTrainingRuntime(const Value& manifest, Runtimes runtimes)
{
    const auto found = std::ranges::find_if(runtimes, [&](const GenericObject* runtime) {
        return runtime->name == manifest["spec"]["runtimeRef"]["name"].text() &&
               runtime->kind.name() == runtimeKindOf(manifest) &&
               (runtime->ns.isEmpty() || runtime->ns == manifest["metadata"]["namespace"].text());
    });
    return found != runtimes.end() ? *found : nullptr;
}

/// What every runtime has: one job with one container.
Value leastRuntime()
{
    Value job = Value::object({{"name", trainerName}});
    job.edit("template").edit("metadata").edit("labels").set(ancestorLabel, "trainer");
    Value& pod = job.edit("template").edit("spec").edit("template").edit("spec");
    pod.edit("containers").append(Value::object({{"name", trainerName}}));
    Value spec;
    spec.edit("template").edit("spec").edit("replicatedJobs").append(std::move(job));
    return spec;
}

void patchJob(Value& job, const Value& spec)
{
    const std::string name = job["name"].string();
    for (const Value& patch : spec["runtimePatches"].items()) {
        if (const Value& own = itemNamed(patch["trainingRuntimeSpec"]["template"]["spec"]["replicatedJobs"], name);
            own.isObject())
            job = applyStrategicPatch(std::move(job), own);
    }
    // Earlier releases of the operator patch a pod's template, or its spec.
    Value& podTemplate = job.edit("template").edit("spec").edit("template");
    for (const char* list : {"podSpecOverrides", "podTemplateOverrides"}) {
        for (Value patch : spec[list].items()) {
            if (itemNamed(patch.take("targetJobs"), name).isNull())
                continue;
            Value& target = std::string_view(list) == "podSpecOverrides" ? podTemplate.edit("spec") : podTemplate;
            target = applyStrategicPatch(std::move(target), patch);
        }
    }
}

void applyTrainer(Value& job, const Value& trainer)
{
    const Value& wanted = trainer["resourcesPerNode"];
    for (Value& container :
         job.edit("template").edit("spec").edit("template").edit("spec").edit("containers").editItems()) {
        if (container["name"].text() != trainerName)
            continue;
        if (trainer.contains("image"))
            container.set("image", trainer["image"]);
        if (wanted.contains("requests") || wanted.contains("limits")) {
            container.edit("resources").set("requests", wanted["requests"]);
            container.edit("resources").set("limits", wanted["limits"]);
        }
    }
}

/// The JobSet that the operator makes, and the name of the job in it that has the nodes.
std::pair<Value, std::string> jobSetOf(const Value& manifest, const Value& runtime)
{
    const Value& spec = manifest["spec"];
    Value jobSet = runtime["template"];
    const auto annotate = [&](const Value& annotations) {
        for (const Value::Member& annotation : annotations.members())
            jobSet.edit("metadata").edit("annotations").set(annotation.key, annotation.value);
    };
    annotate(spec["annotations"]);
    for (const Value& patch : spec["runtimePatches"].items())
        annotate(patch["trainingRuntimeSpec"]["template"]["metadata"]["annotations"]);
    jobSet.edit("metadata").set("name", nameToBe(manifest));
    jobSet.edit("status").set("replicatedJobsStatus", manifest["status"]["jobsStatus"]);

    // Under MPI the trainer is the launcher, which may count as one of the nodes.
    const Value& mpi = runtime["mlPolicy"]["mpi"];
    const bool isLauncherNode = mpi["runLauncherAsNode"].toBool();
    const std::int64_t nodes = countOr(spec["trainer"]["numNodes"], countOr(runtime["mlPolicy"]["numNodes"], 1));
    std::string ofNodes;
    for (Value& job : jobSet.edit("spec").edit("replicatedJobs").editItems()) {
        patchJob(job, spec);
        const bool isTrainer = job["template"]["metadata"]["labels"][ancestorLabel].text() == "trainer";
        const bool hasNodes = mpi.isObject() ? job["name"].text() == trainerName : isTrainer;
        if (isTrainer || (hasNodes && isLauncherNode))
            applyTrainer(job, spec["trainer"]);
        if (!hasNodes)
            continue;
        ofNodes = job["name"].string();
        for (const char* field : {"parallelism", "completions"})
            job.edit("template").edit("spec").set(field, isLauncherNode ? std::max<std::int64_t>(nodes - 1, 1) : nodes);
    }
    return {std::move(jobSet), ofNodes};
}

} // namespace

PodSets trainJobPods(const Value& manifest, Runtimes runtimes)
{
    const GenericObject* runtime = findTrainingRuntime(manifest, runtimes);
    const Value runtimeSpec = runtime ? runtime->content["spec"] : leastRuntime();
    const auto [jobSet, ofNodes] = jobSetOf(manifest, runtimeSpec);
    PodSets sets = jobSetPods(jobSet, {});
    for (PodSetSource& set : sets) {
        Value& pod = set.editSpec(jobSet);
        if (runtimeSpec["podGroupPolicy"].contains("volcano") && !pod.contains("schedulerName"))
            pod.set("schedulerName", "volcano");
        set.field.clear();
        set.claimTemplatesField.clear();
        const bool scales = set.name == ofNodes && set.count == set.traits.groupSize;
        set.traits.podsPerReplica = scales ? 1 : 0;
        set.traits.groupSize = scales ? 0 : set.traits.groupSize;
        if (!runtime)
            set.lackRuntime(concat(runtimeKindOf(manifest), " ", manifest["spec"]["runtimeRef"]["name"].text()));
    }
    return sets;
}

} // namespace claimboard::api::operators
