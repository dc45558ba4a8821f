#include "api/workloads/operators.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::api::operators {

namespace {

Atom lwsLabel(std::string_view name)
{
    return Atom(concat("leaderworkerset.sigs.k8s.io/", name));
}

/// Returns whether its pods are in any.
bool addSubgroups(PodSetSource& set, bool isLeader, const std::string& name, const Value& policy, std::int64_t size)
{
    const std::int64_t subgroupSize = countOr(policy["subGroupSize"], 0);
    if (subgroupSize == 0 || (isLeader && policy["subGroupPolicyType"].text() == "LeaderExcluded"))
        return false;
    // Where the workers alone fill the subgroups, the leader is an extra in the first.
    const std::int64_t first = isLeader || (size - 1) % subgroupSize == 0 ? 0 : 1;
    set.traits.indexLabels.push_back({lwsLabel("subgroup-index"), IndexLabel::Of::Member, {}, first, subgroupSize});
    set.traits.indexLabels.push_back(
        {lwsLabel("subgroup-key"), IndexLabel::Of::SubgroupKey, name + '-', first, subgroupSize});
    return true;
}

} // namespace

void arrangeInGroups(PodSetSource& set, bool isLeader, const std::string& name, std::int64_t groups, std::int64_t size)
{
    set.traits.podsPerReplica = set.traits.groupSize = isLeader ? 1 : size - 1;
    set.count = groups * set.traits.groupSize;
    set.labels.push_back({lwsLabel("name"), name});
    set.traits.indexLabels = {{lwsLabel("group-index")}, {lwsLabel("group-key"), IndexLabel::Of::GroupKey, name + '-'}};
    if (isLeader) {
        set.labels.push_back({lwsLabel("worker-index"), "0"});
        set.traits.identity.push_back(set.labels.back());
    } else {
        set.traits.indexLabels.push_back({lwsLabel("worker-index"), IndexLabel::Of::Member, {}, 1});
    }
}

PodSets leaderWorkerSetPods(const Value& manifest, Runtimes /*runtimes*/)
{
    const Value& spec = manifest["spec"];
    const Value& group = spec["leaderWorkerTemplate"];
    const std::string name = nameToBe(manifest);
    const std::int64_t size = std::max<std::int64_t>(countOr(group["size"], 1), 1);
    PodSets sets;
    for (const bool isLeader : {true, false}) {
        if (!isLeader && size == 1)
            break;
        const bool hasOwn = isLeader && group["leaderTemplate"].isObject();
        PodSetSource& set = sets.emplace_back();
        set.name = isLeader ? "leader" : "worker";
        set.field = concat("spec.leaderWorkerTemplate.", hasOwn ? "leaderTemplate" : "workerTemplate");
        arrangeInGroups(set, isLeader, name, countOr(spec["replicas"], 1), size);
        set.ready = set.traits.groupSize * countOr(manifest["status"]["readyReplicas"], 0);

        const auto confine = [&](std::string_view annotation, std::string_view label) {
            if (const Atom key = manifest["metadata"]["annotations"][lwsLabel(annotation)].atom(); !key.isEmpty())
                set.traits.exclusive.push_back({lwsLabel(label), key});
        };
        confine("exclusive-topology", "group-key");
        set.traits.startsLater =
            !isLeader && (!set.traits.exclusive.empty() || spec["startupPolicy"].text() == "LeaderReady");
        if (addSubgroups(set, isLeader, name, group["subGroupPolicy"], size))
            confine("subgroup-exclusive-topology", "subgroup-key");

        // Each pod gets claims of its own, as from an ephemeral volume.
        set.claimTemplatesField = "spec.leaderWorkerTemplate.volumeClaimTemplates";
        for (const Value& claim : group["volumeClaimTemplates"].items()) {
            Value volume = Value::object({{"name", claim["metadata"]["name"]}});
            volume.edit("ephemeral").edit("volumeClaimTemplate").set("spec", claim["spec"]);
            set.editSpec(manifest).edit("volumes").append(std::move(volume));
        }
    }
    return sets;
}

} // namespace claimboard::api::operators
