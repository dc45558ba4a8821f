#include "views/readiness/gates.h"

#include "authoring/readiness.h"
#include "base/text.h"

#include <algorithm>

namespace claimboard::views {

namespace {

/// The patch names each gate, and the pod's UID, so it is safe to repeat and cannot hit a newer pod of that name.
cluster::Write liftingWrite(const api::Pod& pod, const std::vector<std::string>& gates)
{
    Value patch = Value::object();
    patch.edit("metadata").set("uid", pod.uid.string());
    for (const std::string& gate : gates)
        patch.edit("spec").edit("schedulingGates").append(Value::object({{"name", gate}, {"$patch", "delete"}}));
    return {.verb = cluster::Write::Verb::StrategicPatch, .target = pod.ref(), .body = std::move(patch)};
}

struct GateLifting {
    cluster::Cluster& cluster;
    GatedPods pods;
    std::vector<std::string> gates;
    QObject* context;
    std::function<void(std::vector<Error>)> done;
    std::vector<Error> errors;
};

void liftFrom(const std::shared_ptr<GateLifting>& lifting, std::size_t position)
{
    if (position == lifting->pods.size()) {
        lifting->done(std::move(lifting->errors));
        return;
    }
    const auto goOn = [lifting, position](const Result<cluster::Written>& answer) {
        if (!answer && answer.error().category != Error::Category::NotFound) {
            lifting->errors.push_back(answer.error());
            lifting->errors.back().place = {.file = toQString(lifting->pods[position]->key().toString())};
        }
        liftFrom(lifting, position + 1);
    };
    lifting->cluster.write(liftingWrite(*lifting->pods[position], lifting->gates), lifting->context, goOn);
}

} // namespace

std::vector<ReadinessGate> readinessGates(const Value& readiness)
{
    std::vector<ReadinessGate> gates;
    for (const Value& gate : readiness["spec"]["schedulingGates"].items())
        gates.push_back({gate["name"].string(), gate["ready"].toBool()});
    return gates;
}

std::vector<std::string> newlyReadyGates(const Value& before, const Value& after)
{
    const std::vector<ReadinessGate> earlier = readinessGates(before);
    std::vector<std::string> names;
    for (const ReadinessGate& gate : readinessGates(after)) {
        const auto same = std::ranges::find(earlier, gate.name, &ReadinessGate::name);
        if (gate.isReady && (same == earlier.end() || !same->isReady))
            names.push_back(gate.name);
    }
    return names;
}

cluster::Write markGate(const api::GenericObject& readiness, const std::string& gate, bool isReady)
{
    Value gates = readiness.content["spec"]["schedulingGates"];
    for (Value& entry : gates.editItems()) {
        if (entry["name"].text() == gate)
            entry.set("ready", isReady);
    }
    Value patch = Value::object();
    if (!readiness.resourceVersion.empty())
        patch.edit("metadata").set("resourceVersion", readiness.resourceVersion);
    patch.edit("spec").set("schedulingGates", std::move(gates));
    return {.verb = cluster::Write::Verb::MergePatch, .target = readiness.ref(), .body = std::move(patch)};
}

GatedPods gatedPods(const api::Snapshot& snapshot)
{
    GatedPods pods;
    for (const auto& entry : snapshot.pendingPods()) {
        if (!entry.second->spec.gates.empty() && entry.second->isWaitingForNode())
            pods.push_back(entry.second);
    }
    return pods;
}

GatedPods podsGatedBy(const api::Snapshot& snapshot, Atom ns, const std::vector<std::string>& gates)
{
    GatedPods pods = gatedPods(snapshot);
    std::erase_if(pods, [&](const auto& pod) { return pod->ns != ns || gatesLeft(*pod, gates) == pod->spec.gates; });
    return pods;
}

std::vector<std::string> gatesLeft(const api::Pod& pod, const std::vector<std::string>& lifted)
{
    std::vector<std::string> left = pod.spec.gates;
    std::erase_if(left, [&](const std::string& gate) { return std::ranges::count(lifted, gate) > 0; });
    return left;
}

bool lacksReadinessDefinition(const cluster::Cluster& cluster)
{
    return cluster.servesGroup(api::resourceGroup) && !cluster.served(api::kind::PodSchedulingReadiness);
}

cluster::Write readinessDefinitionWrite()
{
    const Value& definition = api::readinessDefinition();
    return {.target = {api::kind::CustomResourceDefinition, {}, definition["metadata"]["name"].string()},
            .body = definition};
}

void liftGates(cluster::Cluster& cluster, GatedPods pods, const std::vector<std::string>& gates, QObject* context,
               const std::function<void(std::vector<Error>)>& done)
{
    liftFrom(std::make_shared<GateLifting>(GateLifting{cluster, std::move(pods), gates, context, done}), 0);
}

} // namespace claimboard::views
