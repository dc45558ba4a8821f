#include "api/workloads/operators.h"

#include "base/text.h"
#include "manifest/patch/strategicpatch.h"
#include "manifest/quantity.h"

#include <algorithm>
#include <array>

namespace claimboard::api::operators {

namespace {

constexpr std::string_view modelContainer = "kserve-container";

/// The key under which a component describes its container: `model`, or the older name of a framework.
std::string_view modelKeyOf(const Value& component)
{
    static constexpr std::array keys{"model",       "sklearn", "xgboost",  "tensorflow", "pytorch", "triton",
                                     "huggingface", "onnx",    "lightgbm", "paddle",     "pmml",    "art"};
    const auto* const found = std::ranges::find_if(keys, [&](const char* key) { return component[key].isObject(); });
    return found != keys.end() ? *found : "";
}

std::string_view modelFormatOf(const Value& component)
{
    const std::string_view key = modelKeyOf(component);
    return key == "model" ? component[key]["modelFormat"]["name"].text() : key;
}

/// Higher for a runtime that KServe would rather choose, and negative for one that it would not.
std::int64_t aptitudeOf(const Value& runtime, const Value& component)
{
    const Value& model = component[modelKeyOf(component)];
    const Value& protocols = runtime["protocolVersions"];
    if (runtime["disabled"].toBool() || runtime["multiModel"].toBool() ||
        runtime.contains("workerSpec") != component.contains("workerSpec") ||
        (model.contains("protocolVersion") && !protocols.items().empty() &&
         std::ranges::count(protocols.items(), model["protocolVersion"]) == 0))
        return -1;
    std::int64_t best = -1;
    for (const Value& format : runtime["supportedModelFormats"].items()) {
        const Value& version = model["modelFormat"]["version"];
        if (format["autoSelect"].toBool() && format["name"].text() == modelFormatOf(component) &&
            (version.isNull() || version == format["version"]))
            best = std::max(best, countOr(format["priority"], 0));
    }
    return best;
}

const GenericObject* findServingRuntime(const Value& component, std::string_view ns, Runtimes runtimes)
{
    const std::string_view named = component[modelKeyOf(component)]["runtime"].text();
    const GenericObject* best = nullptr;
    std::tuple<bool, std::int64_t, Time> bestRank;
    for (const GenericObject* runtime : runtimes) {
        if ((!runtime->ns.isEmpty() && runtime->ns != ns) || (!named.empty() && runtime->name != named))
            continue;
        const std::int64_t aptitude = named.empty() ? aptitudeOf(runtime->content["spec"], component) : 0;
        const std::tuple rank(!runtime->ns.isEmpty(), aptitude, runtime->created);
        if (aptitude >= 0 && (!best || rank > bestRank)) {
            best = runtime;
            bestRank = rank;
        }
    }
    return best;
}

/// The template from a runtime's part and a component's, each of which has a pod's fields among others.
Value mergedServingTemplate(const Value& ofRuntime, const Value& own)
{
    Value spec = applyStrategicPatch(ofRuntime, own);
    Value podTemplate;
    for (const char* field : {"labels", "annotations"}) {
        if (spec.contains(field))
            podTemplate.edit("metadata").set(field, spec.take(field));
    }
    static constexpr std::array podFields{"containers",       "initContainers", "volumes",
                                          "nodeSelector",     "affinity",       "tolerations",
                                          "schedulerName",    "resourceClaims", "topologySpreadConstraints",
                                          "runtimeClassName", "nodeName",       "priorityClassName",
                                          "securityContext",  "hostNetwork",    "serviceAccountName",
                                          "schedulingGates",  "hostIPC",        "hostPID",
                                          "preemptionPolicy", "resources"};
    for (const char* field : podFields) {
        if (spec.contains(field))
            podTemplate.edit("spec").set(field, spec.take(field));
    }
    return podTemplate;
}

/// The component with its model as one of its containers.
Value withModelAsContainer(Value component)
{
    const std::string_view key = modelKeyOf(component);
    if (key.empty()) {
        // KServe's defaults for a container that is wholly the user's.
        if (!component["containers"].items().empty()) {
            Value& resources = component.edit("containers").editItems().front().edit("resources");
            resources = applyStrategicPatch(cpuAndMemory("1", "2Gi", "1", "2Gi"),
                                            resources.isObject() ? resources : Value::object());
        }
        return component;
    }
    Value container = Value::object({{"name", modelContainer}});
    for (const char* field : {"image", "resources", "securityContext", "ports", "volumeMounts"}) {
        if (component[key].contains(field))
            container.set(field, component[key][field]);
    }
    Value::Array& containers = component.edit("containers").editItems();
    containers.insert(containers.begin(), std::move(container));
    return component;
}

/// Knative's sidecar, with its default request.
Value queueProxy()
{
    Value proxy = Value::object({{"name", "queue-proxy"}, {"image", "queue-proxy"}});
    proxy.edit("resources").edit("requests").set("cpu", "25m");
    proxy.set("securityContext", Value::object({{"allowPrivilegeEscalation", false}, {"runAsNonRoot", true}}));
    proxy.edit("securityContext").edit("capabilities").edit("drop").append("ALL");
    proxy.edit("securityContext").edit("seccompProfile").set("type", "RuntimeDefault");
    return proxy;
}

std::int64_t gpusOf(const Value& podTemplate)
{
    const Value& resources = podTemplate["spec"]["containers"].at(0)["resources"];
    const Value& amount = resources[resources["limits"].contains("nvidia.com/gpu") ? "limits" : "requests"];
    return Quantity::parse(amount["nvidia.com/gpu"].scalarText()).value_or(Quantity()).wholeUnits();
}

/// The pods beside the predictor's head, which have the GPUs that it lacks.
PodSetSource servingWorkers(PodSetSource& head, const Value& ofRuntime, const Value& own, const std::string& service)
{
    const Value spec = applyStrategicPatch(ofRuntime, own);
    PodSetSource workers{.name = "worker", .labels = head.labels, .traits = head.traits};
    workers.made = mergedServingTemplate(ofRuntime, own);
    workers.partField = "spec.predictor.workerSpec";
    workers.labels.push_back({Atom("app"), concat("isvc.", service, "-predictor-worker")});
    workers.traits.identity.push_back(workers.labels.back());

    const std::int64_t wanted = countOr(spec["tensorParallelSize"], 1) * countOr(spec["pipelineParallelSize"], 1);
    const bool isDividedByKServe = gpusOf(head.made) <= 0 || gpusOf(workers.made) <= 0;
    const std::int64_t each = std::max<std::int64_t>(gpusOf(workers.made), 1);
    const std::int64_t rest = std::max<std::int64_t>(wanted - std::max<std::int64_t>(gpusOf(head.made), 1), 0);
    workers.count = rest / each;
    workers.traits.podsPerReplica = head.traits.podsPerReplica = 0;
    if (isDividedByKServe || rest % each != 0)
        workers.leaveUnmodelled("tensorParallelSize");
    return workers;
}

std::string_view deploymentModeOf(const Value& manifest)
{
    const std::string_view mode = manifest["metadata"]["annotations"]["serving.kserve.io/deploymentMode"].text();
    return mode.empty() ? manifest["status"]["deploymentMode"].text() : mode;
}

void addComponent(PodSets& sets, const Value& manifest, const char* name, Runtimes runtimes)
{
    const Value& component = manifest["spec"][name];
    const std::string_view key = modelKeyOf(component);
    const GenericObject* runtime =
        key.empty() ? nullptr : findServingRuntime(component, manifest["metadata"]["namespace"].text(), runtimes);
    const Value ofRuntime = runtime ? runtime->content["spec"] : Value();

    // One that may scale to zero needs a pod as soon as it is called.
    const std::int64_t least = countOr(component["minReplicas"], 1);
    PodSetSource set{name, {}, std::max<std::int64_t>(least, 1), least};
    set.made = mergedServingTemplate(ofRuntime, withModelAsContainer(component));
    set.partField = concat("spec.", name);
    set.containerField = key.empty() ? "" : concat(set.partField, ".", key);
    set.addLabels("", {{"component", name}});
    set.traits.identity = set.labels;
    set.traits.isAutoscaled = true;
    set.traits.podsPerReplica = sets.empty() ? 1 : 0;
    set.addLabels("serving.kserve.io/", {{"inferenceservice", nameToBe(manifest)}});
    for (const Value::Member& label : manifest["metadata"]["labels"].members())
        set.labels.push_back({Atom(label.key), label.value.scalarText()});

    const std::string_view mode = deploymentModeOf(manifest);
    const std::string_view named = component[key]["runtime"].text();
    if (!key.empty() && !runtime)
        set.lackRuntime(concat("ServingRuntime ", named.empty() ? concat("(", modelFormatOf(component), ")") : named));
    else if (mode == "ModelMesh")
        set.leaveUnmodelled(mode);

    PodSets added{std::move(set)};
    if (component["workerSpec"].isObject()) {
        PodSetSource workers =
            servingWorkers(added.front(), ofRuntime["workerSpec"], component["workerSpec"], nameToBe(manifest));
        added.push_back(std::move(workers));
    } else if (mode != "RawDeployment" && mode != "Standard") {
        added.front().made.edit("spec").edit("containers").append(queueProxy());
    }
    for (PodSetSource& one : added) {
        mountModel(one.made.edit("spec"), component[key]["storageUri"].text());
        one.ready = isConditionTrue(manifest["status"], "Ready") ? one.count : 0;
        sets.push_back(std::move(one));
    }
}

} // namespace

void mountModel(Value& podSpec, std::string_view address)
{
    constexpr std::string_view scheme = "pvc://";
    if (!address.starts_with(scheme))
        return;
    address.remove_prefix(scheme.size());
    const Value source = Value::object({{"claimName", address.substr(0, address.find('/'))}});
    podSpec.edit("volumes").append(Value::object({{"name", "kserve-pvc-source"}, {"persistentVolumeClaim", source}}));
}

PodSets inferenceServicePods(const Value& manifest, Runtimes runtimes)
{
    PodSets sets;
    for (const char* component : {"predictor", "transformer", "explainer"}) {
        if (manifest["spec"][component].isObject())
            addComponent(sets, manifest, component, runtimes);
    }
    return sets;
}

} // namespace claimboard::api::operators
