#include "differential/podscenario.h"

namespace claimboard::testing {

namespace {

Value generateNode(PodScenario& scenario, int index, const Value& allocatable)
{
    Value node = scenario.manifest("v1", "Node", scenario.nodeName(index), {});
    Value& labels = node.edit("metadata").edit("labels");
    labels.set("kubernetes.io/hostname", scenario.nodeName(index));
    labels.set("disk", scenario.oneOf({"ssd", "ssd", "hdd"}));
    if (scenario.chance(95))
        labels.set("topology.kubernetes.io/zone", scenario.zoneName(index % scenario.zones));
    if (scenario.chance(90))
        labels.set(scenario.rackLabel(), scenario.oneOf({"r1", "r2", "r3"}));
    if (scenario.setting != Setting::Contention && scenario.chance(scenario.themes.preferences ? 30 : 10))
        node.set("spec", yaml("taints: [{key: dedicated, effect: %1}]",
                              scenario.oneOf({"NoSchedule", "PreferNoSchedule", "PreferNoSchedule"})));
    node.set("status", Value::object({{"allocatable", allocatable}, {"capacity", allocatable}}));
    if (scenario.themes.images && scenario.chance(50))
        node.edit("status").set("images", yaml("[{names: ['%1:latest'], sizeBytes: 30000000000}]", scenario.name));
    return node;
}

void addStorageOfNode(PodScenario& scenario, const std::string& node, std::vector<Value>& objects)
{
    objects.push_back(scenario.manifest("storage.k8s.io/v1", "CSINode", node,
                                        yaml(R"(
        spec: {drivers: [{name: disk.example.com, nodeID: %1, topologyKeys: [topology.kubernetes.io/zone],
                          allocatable: {count: %2}}]})",
                                             node, scenario.between(1, 4))));
    if (scenario.chance(40))
        return;
    objects.push_back(scenario.manifest("v1", "PersistentVolume", node,
                                        yaml(R"(
        spec: {storageClassName: local, capacity: {storage: %2}, accessModes: [ReadWriteOnce, ReadWriteMany],
               local: {path: /data}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [
                   {key: kubernetes.io/hostname, operator: In, values: [%1]}]}]}}})",
                                             node, scenario.oneOf({"5Gi", "20Gi"}))));
}

Value generateSlice(PodScenario& scenario, const std::string& node)
{
    Value spec =
        yaml("{driver: gpu.example.com, nodeName: %1, pool: {name: %1, generation: 1, resourceSliceCount: 1}}", node);
    for (int device = scenario.between(1, 4); device > 0; --device)
        spec.edit("devices").append(yaml("name: gpu-%1", device));
    return scenario.manifest("resource.k8s.io/v1", "ResourceSlice", node, Value::object({{"spec", spec}}));
}

Value generateResident(PodScenario& scenario, int index)
{
    const std::string name = "resident" + std::to_string(index);
    Value pod = scenario.manifest("v1", "Pod", name,
                                  yaml(R"(
        metadata: {labels: {app: %1, tier: %2}}
        spec: {nodeName: %3, containers: [{name: main, image: app, resources: {requests: {cpu: %4m, memory: %5Mi}}}]})",
                                       name, scenario.oneOf({"front", "back"}), scenario.nodeName(index),
                                       scenario.between(1, 20) * 100, scenario.between(1, 30) * 100));
    if (!scenario.themes.resizes)
        return pod;
    pod.set("status", yaml(R"(
        containerStatuses: [{name: main, image: app, imageID: app, ready: true, restartCount: 0, state: {running: {}},
                             allocatedResources: {cpu: %1m, memory: 1Gi},
                             resources: {requests: {cpu: %2m, memory: 1Gi}}}])",
                           scenario.between(1, 35) * 100, scenario.between(1, 35) * 100));
    pod.edit("status").set("conditions", yaml("[{type: PodResizePending, status: 'True', reason: %1}]",
                                              scenario.oneOf({"Deferred", "Infeasible"})));
    return pod;
}

/// The victim never ends, so the pod that preempts it stays nominated. No other pod there may preempt it.
void addNominee(PodScenario& scenario, int cpus, std::vector<Value>& objects)
{
    objects.push_back(scenario.manifest("v1", "Pod", "victim",
                                        yaml(R"(
        metadata: {labels: {app: victim, lingers: 'true'}}
        spec: {nodeName: %1,
               containers: [{name: main, image: app, resources: {requests: {cpu: %2m}}}]})",
                                             scenario.nodeName(0), cpus * 400)));
    objects.push_back(scenario.manifest("v1", "Pod", "nominee",
                                        yaml(R"(
        metadata: {labels: {app: nominee, tier: front}}
        spec: {nodeSelector: {kubernetes.io/hostname: %1}, tolerations: [{key: dedicated, operator: Exists}],
               priorityClassName: high, containers: [{name: main, image: app, resources: {requests: {cpu: %2m}}}]})",
                                             scenario.nodeName(0), cpus * 700)));
}

} // namespace

std::vector<Value> sharedObjects()
{
    return yaml(R"(
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: low}, value: -10}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 100}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: top}, value: 200}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: polite}, value: 150, preemptionPolicy: Never}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: heavy}, handler: heavy,
   overhead: {podFixed: {cpu: 750m, memory: 1Gi}}}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: fast}, handler: fast,
   scheduling: {nodeSelector: {disk: ssd}, tolerations: [{key: dedicated, operator: Exists}]}}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: disk.example.com,
   metadata: {name: zonal, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}},
   volumeBindingMode: WaitForFirstConsumer}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: local},
   provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
- {apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {}}
)")
        .items();
}

std::vector<Value> copyOfNode(const std::string& node, const Objects& objects)
{
    const std::string name = node + "-new-1";
    std::vector<Value> copies;
    // The node comes last, so that the scheduler never sees it without the others.
    for (const char* kind : {"CSINode/", "ResourceSlice/", "Node/"}) {
        const auto found = objects.find(kind + node);
        if (found == objects.end())
            continue;
        Value& copy = copies.emplace_back(found->second);
        copy.set("metadata", Value::object({{"name", name}, {"labels", found->second["metadata"]["labels"]}}));
        if (copy["kind"].text() == "ResourceSlice") {
            copy.edit("spec").set("nodeName", name);
            copy.edit("spec").edit("pool").set("name", name);
        }
    }
    copies.back().edit("metadata").edit("labels").set("kubernetes.io/hostname", name);
    return copies;
}

std::vector<Value> generateCluster(PodScenario& scenario)
{
    std::vector<Value> objects{scenario.manifest("v1", "Namespace", scenario.name, {})};
    std::vector<Value> pods;
    const bool areAlike = scenario.setting != Setting::Sampled && scenario.chance(40);
    Value allocatable;
    for (int index = 0; index < scenario.nodes; ++index) {
        if (index == 0 || !areAlike)
            allocatable = yaml("{cpu: %1, memory: %2Gi, nvidia.com/gpu: %3, pods: 20}", scenario.between(4, 12),
                               scenario.between(8, 32), scenario.between(1, 4));
        objects.push_back(generateNode(scenario, index, allocatable));
        if (scenario.themes.volumes)
            addStorageOfNode(scenario, scenario.nodeName(index), objects);
        if (scenario.themes.devices)
            objects.push_back(generateSlice(scenario, scenario.nodeName(index)));
        if (index == 0 && scenario.themes.nominee)
            addNominee(scenario, static_cast<int>(allocatable["cpu"].toInt()), pods);
        else if (scenario.setting != Setting::Contention && scenario.chance(scenario.themes.resizes ? 70 : 25))
            pods.push_back(generateResident(scenario, index));
    }
    if (scenario.themes.volumes) {
        Value spec = generateVolumeClaimSpec(scenario);
        // Nothing attaches volumes here, so the cluster would not show what ReadWriteOnce does to replicas.
        spec.set("accessModes", yaml(scenario.chance(25) ? "[ReadWriteOncePod]" : "[ReadWriteMany]"));
        objects.push_back(scenario.manifest("v1", "PersistentVolumeClaim", "shared", Value::object({{"spec", spec}})));
    }
    if (scenario.themes.devices)
        objects.push_back(scenario.manifest(
            "resource.k8s.io/v1", "ResourceClaimTemplate", "gpu",
            yaml("spec: {spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}}")));
    if (scenario.chance(15))
        objects.push_back(
            scenario.manifest("v1", "Service", "front", yaml("spec: {clusterIP: None, selector: {tier: front}}")));
    objects.insert(objects.end(), pods.begin(), pods.end());
    return objects;
}

} // namespace claimboard::testing
