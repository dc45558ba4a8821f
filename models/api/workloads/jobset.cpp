#include "api/workloads/operators.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::api::operators {

namespace {

constexpr std::string_view jobSetPrefix = "jobset.sigs.k8s.io/";

Atom jobSetLabel(std::string_view name)
{
    return Atom(concat(jobSetPrefix, name));
}

bool isAwaitedToComplete(const Value& jobs, std::string_view name)
{
    return std::ranges::any_of(jobs.items(), [&](const Value& job) {
        return itemNamed(job["dependsOn"], name)["status"].text() == "Complete";
    });
}

void addJobLabels(PodSetSource& set, const Value& job, const std::string& jobSet, std::int64_t jobsBefore)
{
    using enum IndexLabel::Of;
    const std::string_view group = job["groupName"].text();
    set.addLabels(
        jobSetPrefix,
        {{"jobset-name", jobSet}, {"replicatedjob-name", set.name}, {"group-name", group.empty() ? "default" : group}});
    set.traits.identity = {{jobSetLabel("replicatedjob-name"), set.name}};
    set.traits.priorityLabel = jobSetLabel("priority");
    const std::string stem = concat(jobSet, "-", set.name, "-");
    set.traits.indexLabels = {{jobSetLabel("job-index")},
                              {jobSetLabel("job-global-index"), Group, {}, jobsBefore},
                              {jobSetLabel("job-key"), GroupKey, stem}};
    for (const Label& ofJob : jobLabels({}))
        set.traits.indexLabels.push_back({ofJob.key, Group, stem});
    if (job["template"]["spec"]["completionMode"].text() != "NonIndexed")
        set.traits.indexLabels.push_back({Atom("batch.kubernetes.io/job-completion-index"), Member});
}

void addJobPlacement(PodSetSource& set, const Value& job, const Value& manifest)
{
    const auto annotation = [&](std::string_view name) -> const Value& {
        const std::string key = concat("alpha.", jobSetPrefix, name);
        const Value* own = job["template"]["metadata"]["annotations"].find(key);
        return own ? *own : manifest["metadata"]["annotations"][key];
    };
    const Atom topologyKey = annotation("exclusive-topology").atom();
    if (topologyKey.isEmpty())
        return;
    if (annotation("node-selector").isNull())
        set.traits.exclusive = {{jobSetLabel("job-key"), topologyKey, true}};
    else
        set.leaveUnmodelled(concat("alpha.", jobSetPrefix, "node-selector"));
}

} // namespace

PodSets jobSetPods(const Value& manifest, Runtimes /*runtimes*/)
{
    const Value& spec = manifest["spec"];
    const Value& jobs = spec["replicatedJobs"];
    const bool startsInOrder = spec["startupPolicy"]["startupPolicyOrder"].text() == "InOrder";
    PodSets sets;
    std::int64_t jobsBefore = 0;
    for (const Value& job : jobs.items()) {
        const std::int64_t size = podsAtOnce(job["template"]["spec"]);
        const std::int64_t replicas = countOr(job["replicas"], 1);
        PodSetSource set{job["name"].string(),
                         concat("spec.replicatedJobs[", std::to_string(sets.size()), "].template.spec.template"),
                         replicas * size};
        set.ready = size * countOr(itemNamed(manifest["status"]["replicatedJobsStatus"], set.name)["ready"], 0);
        set.traits.podsPerReplica = set.traits.groupSize = size;
        set.traits.startsLater = !job["dependsOn"].items().empty() || (startsInOrder && !sets.empty());
        set.traits.endsFirst = isAwaitedToComplete(jobs, set.name);
        addJobLabels(set, job, nameToBe(manifest), jobsBefore);
        addJobPlacement(set, job, manifest);
        if (!spec["volumeClaimPolicies"].items().empty())
            set.leaveUnmodelled("volumeClaimPolicies");
        if (spec["scheduling"].isObject() || job["template"]["spec"]["scheduling"].isObject())
            set.leaveUnmodelled("scheduling");
        jobsBefore += replicas;
        sets.push_back(std::move(set));
    }
    return sets;
}

} // namespace claimboard::api::operators
