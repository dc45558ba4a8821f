#include "cluster/sandbox/operatorcontroller.h"

#include "api/codec/encode.h"
#include "api/ownership.h"
#include "api/runtimes.h"
#include "base/text.h"
#include "cluster/sandbox/records.h"
#include "simulation/controllers/operatorpods.h"
#include "simulation/controllers/replicas.h"

#include <algorithm>

namespace claimboard::cluster {

namespace {

Value operatorPod(const api::Workload& workload, const api::PodSet& podSet, const Value& podTemplate,
                  std::int64_t position)
{
    api::Labels labels = podSet.labels;
    podSet.traits.label(labels, position, workload.ns, podSet.spec.priority.value_or(0));
    Value metadata = Value::object({{"generateName", concat(workload.name, "-", podSet.name, "-")},
                                    {"namespace", workload.ns},
                                    {"ownerReferences", controlledBy(workload)}});
    if (const Value& annotations = podTemplate["metadata"]["annotations"]; annotations.isObject())
        metadata.set("annotations", annotations);
    for (const api::Label& label : labels)
        metadata.edit("labels").set(label.key, label.value);

    Value spec = podTemplate["spec"];
    for (const api::PodAffinityTerm& term : podSet.traits.exclusionTerms(labels)) {
        spec.edit("affinity")
            .edit(term.isAnti ? "podAntiAffinity" : "podAffinity")
            .edit("requiredDuringSchedulingIgnoredDuringExecution")
            .append(api::encodeAffinityTerm(term));
    }
    return Value::object({{"apiVersion", "v1"},
                          {"kind", api::kind::Pod.name()},
                          {"metadata", metadata},
                          {"spec", spec},
                          {"status", Value::object({{"phase", "Pending"}})}});
}

std::vector<api::ObjectRef> workloadsBelow(const api::Workload& workload, const api::Snapshot& snapshot)
{
    std::vector<api::ObjectRef> below;
    for (const api::WorkloadKind& row : api::workloadKinds()) {
        for (const api::Workload* other : snapshot.allIn<api::Workload>(workload.ns, row.kind)) {
            if (std::ranges::count(api::controllersOf(*other, snapshot), workload.ref()) > 0)
                below.push_back(other->ref());
        }
    }
    return below;
}

} // namespace

std::vector<api::ObjectPtr> addOperatorPods(ObjectStore& store, const api::Workload& workload, std::int64_t most)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    const Value manifest = store.manifest(workload.ref());
    const auto sources = workload.traits().podSets(manifest, api::runtimesFor(workload.traits(), *snapshot));
    const std::vector<const api::Pod*> pods = engine::replicasOf(workload, *snapshot);
    std::vector<api::ObjectPtr> added;
    for (std::size_t index = 0; index < std::min(sources.size(), workload.podSets.size()); ++index) {
        const api::PodSet& podSet = workload.podSets[index];
        // Nothing ends in a sandbox, so what others wait for counts as done.
        if (podSet.traits.endsFirst || podSet.traits.lacksRuntime || podSet.spec.containers.empty())
            continue;
        const std::int64_t lacking =
            std::min(podSet.count - std::ssize(workload.podsIn(podSet, pods)), most - std::ssize(added));
        for (const std::int64_t position :
             engine::vacantPositions(workload, podSet, podSet.traits.indexLabels, lacking, pods))
            added.push_back(store.add(operatorPod(workload, podSet, sources[index].templateIn(manifest), position)));
    }
    return added;
}

void reconcileOperatorPods(ObjectStore& store, const api::Workload& workload, std::int64_t most)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    const std::vector<api::ObjectRef> below = workloadsBelow(workload, *snapshot);
    const std::vector<const api::Pod*> pods = engine::replicasOf(workload, *snapshot);
    if (workload.isSuspended) {
        for (const api::ObjectRef& ref : below)
            store.remove(ref);
        for (const api::Pod* pod : pods)
            store.remove(pod->ref());
    } else if (below.empty() && !workload.isFinished) {
        for (const api::Pod* pod : engine::surplusOf(workload, pods))
            store.remove(pod->ref());
        addOperatorPods(store, workload, most - std::ssize(pods));
    }
}

} // namespace claimboard::cluster
