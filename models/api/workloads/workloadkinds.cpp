#include "api/workloads/workloadkinds.h"

#include "api/workloads/operators.h"
#include "base/text.h"

#include <algorithm>
#include <array>

namespace claimboard::api {

namespace {

std::vector<PodSetSource> replicatedPods(const Value& manifest, Runtimes /*runtimes*/)
{
    return {{"main", "spec.template", manifest["spec"]["replicas"].toInt(1)}};
}

std::vector<PodSetSource> daemonPods(const Value& manifest, Runtimes /*runtimes*/)
{
    return {{"main", "spec.template", manifest["status"]["desiredNumberScheduled"].toInt()}};
}

std::vector<PodSetSource> jobPods(const Value& manifest, Runtimes /*runtimes*/)
{
    return {
        {"main", "spec.template", podsAtOnce(manifest["spec"]), 1, jobLabels(manifest["metadata"]["name"].string())}};
}

std::vector<PodSetSource> cronJobPods(const Value& manifest, Runtimes /*runtimes*/)
{
    return {{"main", "spec.jobTemplate.spec.template", podsAtOnce(manifest["spec"]["jobTemplate"]["spec"]), 1,
             jobLabels(concat(manifest["metadata"]["name"].text(), "-next"))}};
}

/// Another controller than the kind's own, such as MultiKueue, may run it in another cluster.
bool isManagedElsewhere(const Value& spec)
{
    constexpr std::array<std::string_view, 7> own{"",
                                                  "kubernetes.io/job-controller",
                                                  "jobset.sigs.k8s.io/jobset-controller",
                                                  "ray.io/kuberay-operator",
                                                  "kubeflow.org/training-operator",
                                                  "kubeflow.org/mpi-operator",
                                                  "trainer.kubeflow.org/trainjob-controller"};
    return std::ranges::any_of(
        std::array{&spec, &spec["runPolicy"], &spec["jobTemplate"]["spec"]},
        [&](const Value* part) { return std::ranges::count(own, (*part)["managedBy"].text()) == 0; });
}

/// A Deployment names its ReplicaSets after itself and the hash of the template.
std::optional<std::string> deploymentBehind(std::string_view replicaSet, const Labels& podLabels)
{
    const std::string* hash = findLabel(podLabels, templateHashLabel);
    if (!hash || !replicaSet.ends_with('-' + *hash))
        return std::nullopt;
    return std::string(replicaSet.substr(0, replicaSet.size() - hash->size() - 1));
}

/// A CronJob names its Jobs after itself and the minute, counted from 1970, for which they were scheduled.
std::optional<std::string> cronJobBehind(std::string_view job, const Labels& /*podLabels*/)
{
    constexpr std::size_t digitsOfMinute = 8;
    const std::size_t dash = job.find_last_not_of("0123456789");
    if (dash == std::string_view::npos || job[dash] != '-' || job.size() - dash - 1 != digitsOfMinute)
        return std::nullopt;
    return std::string(job.substr(0, dash));
}

std::vector<WorkloadKind> builtInWorkloadKinds()
{
    using enum WorkloadKind::Pods;
    return {
        {.kind = kind::Deployment,
         .pods = Interchangeable,
         .readPodSets = replicatedPods,
         .countField = "replicas",
         .readyField = "readyReplicas",
         .immutableField = "spec.selector",
         .child = kind::ReplicaSet,
         .nameBehind = deploymentBehind,
         .followsTemplate = true,
         .surges = true},
        {.kind = kind::ReplicaSet,
         .pods = Interchangeable,
         .readPodSets = replicatedPods,
         .countField = "replicas",
         .readyField = "readyReplicas",
         .immutableField = "spec.selector"},
        {.kind = kind::StatefulSet,
         .pods = Numbered,
         .readPodSets = replicatedPods,
         .countField = "replicas",
         .readyField = "readyReplicas",
         .immutableField = "spec.selector",
         .followsTemplate = true},
        {.kind = kind::DaemonSet,
         .pods = OnePerNode,
         .readPodSets = daemonPods,
         .readyField = "numberReady",
         .immutableField = "spec.selector",
         .followsTemplate = true},
        {.kind = kind::Job,
         .pods = RunToCompletion,
         .readPodSets = jobPods,
         .countField = "parallelism",
         .readyField = "ready",
         .immutableField = "spec.template",
         .suspendField = "spec.suspend"},
        {.kind = kind::CronJob,
         .pods = RunToCompletion,
         .readPodSets = cronJobPods,
         .suspendField = "spec.suspend",
         .child = kind::Job,
         .nameBehind = cronJobBehind,
         .followsTemplate = true,
         .runsOnSchedule = true},
    };
}

std::vector<WorkloadKind> customWorkloadKinds()
{
    using enum WorkloadKind::Pods;
    using namespace operators;
    const auto kubeflow = [](GroupKind name) {
        return WorkloadKind{.kind = name,
                            .pods = RunToCompletion,
                            .readPodSets = kubeflowPods,
                            .suspendField = "spec.runPolicy.suspend"};
    };
    return {
        {.kind = kind::JobSet,
         .pods = RunToCompletion,
         .readPodSets = jobSetPods,
         .immutableField = "spec.replicatedJobs",
         .suspendField = "spec.suspend",
         .podOwners = {kind::Job},
         .nameLabel = "jobset.sigs.k8s.io/jobset-name"},
        {.kind = kind::LeaderWorkerSet,
         .readPodSets = leaderWorkerSetPods,
         .countField = "replicas",
         .followsTemplate = true,
         .podOwners = {kind::StatefulSet},
         .nameLabel = "leaderworkerset.sigs.k8s.io/name"},
        {.kind = kind::RayCluster, .readPodSets = rayClusterPods, .suspendField = "spec.suspend"},
        {.kind = kind::RayJob,
         .pods = RunToCompletion,
         .readPodSets = rayJobPods,
         .suspendField = "spec.suspend",
         .podOwners = {kind::RayCluster, kind::Job}},
        {.kind = kind::RayService,
         .readPodSets = rayServicePods,
         .followsTemplate = true,
         .overlaps = true,
         .podOwners = {kind::RayCluster}},
        {.kind = kind::MpiJob,
         .pods = RunToCompletion,
         .readPodSets = kubeflowPods,
         .suspendField = "spec.runPolicy.suspend",
         .podOwners = {kind::Job},
         .nameLabel = "training.kubeflow.org/job-name"},
        kubeflow(kind::PyTorchJob),
        kubeflow(kind::TfJob),
        kubeflow(kind::XgBoostJob),
        kubeflow(kind::PaddleJob),
        kubeflow(kind::JaxJob),
        {.kind = kind::TrainJob,
         .pods = RunToCompletion,
         .readPodSets = trainJobPods,
         .immutableField = "spec.trainer",
         .suspendField = "spec.suspend",
         .podOwners = {kind::Job},
         .runtimeKinds = {kind::TrainingRuntime, kind::ClusterTrainingRuntime}},
        {.kind = kind::VolcanoJob,
         .pods = RunToCompletion,
         .readPodSets = volcanoJobPods,
         .immutableField = "spec.tasks"},
        {.kind = kind::InferenceService,
         .readPodSets = inferenceServicePods,
         .followsTemplate = true,
         .overlaps = true,
         .podOwners = {kind::ReplicaSet},
         .nameLabel = "serving.kserve.io/inferenceservice",
         .runtimeKinds = {kind::ServingRuntime, kind::ClusterServingRuntime}},
        {.kind = kind::LlmInferenceService,
         .readPodSets = llmInferenceServicePods,
         .countField = "replicas",
         .followsTemplate = true,
         .overlaps = true,
         .podOwners = {kind::ReplicaSet, kind::StatefulSet},
         .runtimeKinds = {kind::LlmInferenceServiceConfig}},
    };
}

} // namespace

std::vector<PodSetSource> WorkloadKind::podSets(const Value& manifest, Runtimes runtimes) const
{
    std::vector<PodSetSource> sets = readPodSets(manifest, runtimes);
    if (sets.empty())
        sets.push_back({"main"});
    for (PodSetSource& set : sets) {
        if (isManagedElsewhere(manifest["spec"]))
            set.leaveUnmodelled("managedBy");
        // A version that we do not know may keep them elsewhere.
        if (isCustom && set.traits.gap.isEmpty() && set.templateIn(manifest)["spec"]["containers"].items().empty())
            set.traits.gap =
                Phrase(QT_TRANSLATE_NOOP("Phrase", "No containers were found for its pod set %1."), set.name);
    }
    return sets;
}

std::span<const WorkloadKind> workloadKinds()
{
    static const std::vector<WorkloadKind> kinds = [] {
        std::vector<WorkloadKind> all = builtInWorkloadKinds();
        for (const WorkloadKind& custom : customWorkloadKinds())
            all.emplace_back(custom).isCustom = true;
        return all;
    }();
    return kinds;
}

bool isRuntimeKind(GroupKind kind)
{
    return std::ranges::any_of(workloadKinds(),
                               [&](const WorkloadKind& row) { return std::ranges::count(row.runtimeKinds, kind) > 0; });
}

const WorkloadKind* findWorkloadKind(GroupKind kind)
{
    const std::span<const WorkloadKind> kinds = workloadKinds();
    const auto found = std::ranges::find(kinds, kind, &WorkloadKind::kind);
    return found != kinds.end() ? &*found : nullptr;
}

} // namespace claimboard::api
