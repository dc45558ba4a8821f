#include "api/workloads/workloadkinds.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::api {

namespace {

std::vector<PodSetSource> replicatedPods(const Value& manifest)
{
    return {{"main", "spec.template", manifest["spec"]["replicas"].toInt(1)}};
}

std::vector<PodSetSource> daemonPods(const Value& manifest)
{
    return {{"main", "spec.template", manifest["status"]["desiredNumberScheduled"].toInt()}};
}

std::int64_t podsAtOnce(const Value& jobSpec)
{
    const std::int64_t parallelism = jobSpec["parallelism"].toInt(1);
    return std::min(parallelism, jobSpec["completions"].toInt(parallelism));
}

Labels jobLabels(const std::string& jobName)
{
    return {{Atom("batch.kubernetes.io/job-name"), jobName}, {Atom("job-name"), jobName}};
}

std::vector<PodSetSource> jobPods(const Value& manifest)
{
    return {
        {"main", "spec.template", podsAtOnce(manifest["spec"]), 1, jobLabels(manifest["metadata"]["name"].string())}};
}

std::vector<PodSetSource> cronJobPods(const Value& manifest)
{
    return {{"main", "spec.jobTemplate.spec.template", podsAtOnce(manifest["spec"]["jobTemplate"]["spec"]), 1,
             jobLabels(concat(manifest["metadata"]["name"].text(), "-next"))}};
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

} // namespace

std::span<const WorkloadKind> workloadKinds()
{
    using enum WorkloadKind::Pods;
    static const std::vector<WorkloadKind> kinds{
        {.kind = kind::Deployment,
         .pods = Interchangeable,
         .podSets = replicatedPods,
         .countField = "replicas",
         .readyField = "readyReplicas",
         .immutableField = "spec.selector",
         .child = kind::ReplicaSet,
         .nameBehind = deploymentBehind,
         .followsTemplate = true,
         .surges = true},
        {.kind = kind::ReplicaSet,
         .pods = Interchangeable,
         .podSets = replicatedPods,
         .countField = "replicas",
         .readyField = "readyReplicas",
         .immutableField = "spec.selector"},
        {.kind = kind::StatefulSet,
         .pods = Numbered,
         .podSets = replicatedPods,
         .countField = "replicas",
         .readyField = "readyReplicas",
         .immutableField = "spec.selector",
         .followsTemplate = true},
        {.kind = kind::DaemonSet,
         .pods = OnePerNode,
         .podSets = daemonPods,
         .readyField = "numberReady",
         .immutableField = "spec.selector",
         .followsTemplate = true},
        {.kind = kind::Job,
         .pods = RunToCompletion,
         .podSets = jobPods,
         .countField = "parallelism",
         .readyField = "ready",
         .immutableField = "spec.template",
         .suspendField = "spec.suspend"},
        {.kind = kind::CronJob,
         .pods = RunToCompletion,
         .podSets = cronJobPods,
         .suspendField = "spec.suspend",
         .child = kind::Job,
         .nameBehind = cronJobBehind,
         .followsTemplate = true,
         .runsOnSchedule = true},
    };
    return kinds;
}

const WorkloadKind* findWorkloadKind(GroupKind kind)
{
    const std::span<const WorkloadKind> kinds = workloadKinds();
    const auto found = std::ranges::find(kinds, kind, &WorkloadKind::kind);
    return found != kinds.end() ? &*found : nullptr;
}

} // namespace claimboard::api
