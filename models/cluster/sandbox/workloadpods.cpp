#include "cluster/sandbox/workloadpods.h"

#include "api/ownership.h"
#include "base/text.h"
#include "cluster/sandbox/operatorstatus.h"
#include "cluster/sandbox/records.h"
#include "manifest/json/json.h"
#include "simulation/controllers/daemonset.h"

#include <QCryptographicHash>

#include <algorithm>

namespace claimboard::cluster {

namespace {

using api::templateHashLabel;

std::vector<const api::Workload*> replicaSetsOf(const api::Snapshot& snapshot, const api::Workload& deployment)
{
    auto sets = snapshot.all<api::Workload>(api::kind::ReplicaSet);
    std::erase_if(
        sets, [&](const api::Workload* set) { return set->ns != deployment.ns || !api::isOwnedBy(*set, deployment); });
    return sets;
}

/// The ReplicaSet that has the Deployment's present template, made now if need be.
api::ObjectPtr currentReplicaSet(ObjectStore& store, const api::Workload& deployment)
{
    const Value spec = store.manifest(deployment.ref())["spec"];
    const api::SnapshotPtr snapshot = store.snapshot();
    for (const api::Workload* set : replicaSetsOf(*snapshot, deployment)) {
        Value podTemplate = store.manifest(set->ref())["spec"]["template"];
        podTemplate.edit("metadata").edit("labels").take(templateHashLabel);
        if (podTemplate == spec["template"])
            return snapshot->find(set->ref());
    }

    const QByteArray json = QByteArray::fromStdString(toJson(spec["template"]));
    const std::string hash = QCryptographicHash::hash(json, QCryptographicHash::Sha256).toHex().left(9).toStdString();
    Value setSpec = Value::object({{"replicas", 0}, {"selector", spec["selector"]}, {"template", spec["template"]}});
    setSpec.edit("selector").edit("matchLabels").set(templateHashLabel, hash);
    setSpec.edit("template").edit("metadata").edit("labels").set(templateHashLabel, hash);
    const Value metadata = Value::object({{"name", concat(deployment.name, "-", hash)},
                                          {"namespace", deployment.ns},
                                          {"labels", setSpec["template"]["metadata"]["labels"]},
                                          {"ownerReferences", controlledBy(deployment)}});
    return store.add(Value::object({{"apiVersion", "apps/v1"},
                                    {"kind", api::kind::ReplicaSet.name()},
                                    {"metadata", metadata},
                                    {"spec", setSpec}}));
}

std::string firstFreeOrdinalName(const ObjectStore& store, const api::Workload& statefulSet)
{
    for (int ordinal = 0;; ++ordinal) {
        std::string name = concat(statefulSet.name, "-", std::to_string(ordinal));
        if (!store.contains({api::kind::Pod, statefulSet.ns, name}))
            return name;
    }
}

void tieToNode(Value& podSpec, const api::PodSpec& decoded, Atom node)
{
    const Value field = Value::object({{"key", "metadata.name"}, {"operator", "In"}, {"values", Value::array({node})}});
    const Value term = Value::object({{"matchFields", Value::array({field})}});
    podSpec.edit("affinity")
        .edit("nodeAffinity")
        .set("requiredDuringSchedulingIgnoredDuringExecution",
             Value::object({{"nodeSelectorTerms", Value::array({term})}}));
    for (const api::Toleration& toleration : engine::daemonTolerations(decoded)) {
        podSpec.edit("tolerations")
            .append(Value::object({{"key", toleration.key},
                                   {"operator", "Exists"},
                                   {"effect", api::taintEffectName(toleration.effect)}}));
    }
}

void writeCounts(Value& status, api::WorkloadKind::Pods kept, const std::vector<const api::Pod*>& pods)
{
    const std::int64_t active = std::ranges::count_if(pods, [](const api::Pod* pod) { return !pod->isFinished(); });
    const std::int64_t ready = std::ranges::count_if(pods, &api::Pod::isReady);
    const auto write = [&](std::initializer_list<const char*> fields, std::int64_t count) {
        for (const char* field : fields)
            status.set(field, count);
    };
    if (kept == api::WorkloadKind::Pods::OnePerNode) {
        write({"desiredNumberScheduled", "currentNumberScheduled", "updatedNumberScheduled"}, active);
        write({"numberReady", "numberAvailable"}, ready);
    } else if (kept == api::WorkloadKind::Pods::RunToCompletion) {
        write({"active"}, active);
        write({"ready"}, ready);
    } else {
        write({"replicas"}, active);
        write({"readyReplicas", "availableReplicas"}, ready);
    }
}

} // namespace

api::ObjectPtr addPodOf(ObjectStore& store, const api::Workload& workload, Atom node)
{
    const api::ObjectPtr replicaSet =
        workload.kind == api::kind::Deployment ? currentReplicaSet(store, workload) : nullptr;
    const api::Object& owner = replicaSet ? *replicaSet : workload;
    const Value podTemplate = store.manifest(owner.ref())["spec"]["template"];

    Value metadata = podTemplate["metadata"];
    metadata.take("name");
    if (workload.traits().pods == api::WorkloadKind::Pods::Numbered)
        metadata.set("name", firstFreeOrdinalName(store, workload));
    metadata.set("generateName", owner.name + "-");
    metadata.set("namespace", workload.ns);
    metadata.set("ownerReferences", controlledBy(owner));
    for (const api::Label& label : workload.podSets.front().labels)
        metadata.edit("labels").set(label.key, label.value);

    Value spec = podTemplate["spec"];
    if (workload.traits().pods == api::WorkloadKind::Pods::OnePerNode)
        tieToNode(spec, workload.podSets.front().spec, node);
    return store.add(Value::object({{"apiVersion", "v1"},
                                    {"kind", api::kind::Pod.name()},
                                    {"metadata", metadata},
                                    {"spec", spec},
                                    {"status", Value::object({{"phase", "Pending"}})}}));
}

void updateWorkloadStatus(ObjectStore& store, const api::Workload& workload)
{
    const api::SnapshotPtr snapshot = store.snapshot();
    const std::vector<const api::Pod*> pods = api::podsOf(workload.ref(), *snapshot);
    store.edit(workload.ref(), [&](Value& manifest) {
        if (workload.traits().isCustom)
            writeOperatorStatus(manifest, workload, pods, store.now());
        else
            writeCounts(manifest.edit("status"), workload.traits().pods, pods);
    });
    if (workload.kind != api::kind::Deployment)
        return;
    for (const api::Workload* set : replicaSetsOf(*snapshot, workload)) {
        std::vector<const api::Pod*> own = pods;
        std::erase_if(own, [&](const api::Pod* pod) { return !api::isOwnedBy(*pod, *set); });
        store.edit(set->ref(), [&](Value& manifest) {
            writeCounts(manifest.edit("status"), set->traits().pods, own);
            manifest.edit("spec").set("replicas", manifest["status"]["replicas"]);
        });
    }
}

} // namespace claimboard::cluster
