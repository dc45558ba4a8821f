#include "differential/realcluster.h"

#include "manifest/json/json.h"
#include "manifest/patch/patch.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QTest>

namespace claimboard::testing {

namespace {

constexpr std::chrono::minutes markerPatience{3};
constexpr int markerPollMs = 100;

/// Every pod fails the taint of `marker`, so the scheduler tries them all again when `bell` loses its own.
constexpr const char* fixtures = R"(
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: last}, value: -1000}
- {apiVersion: v1, kind: Node, metadata: {name: marker, labels: {marker: 'true'}},
   spec: {taints: [{key: marker, effect: NoSchedule}]}, status: {allocatable: {pods: 9999}, capacity: {pods: 9999}}}
- {apiVersion: v1, kind: Node, metadata: {name: bell}, spec: {taints: [{key: marker, effect: NoSchedule}]}}
)";

Value asKubectlSends(Value manifest)
{
    const std::string text = toJson(manifest);
    manifest.edit("metadata").edit("annotations").set("kubectl.kubernetes.io/last-applied-configuration", text);
    return manifest;
}

/// Only the count is ever changed by other means, and a manifest that has one sets it back.
Value patchOfApply(const Value& lastApplied, const Value& manifest)
{
    Value patch = createMergePatch(asKubectlSends(lastApplied), asKubectlSends(manifest));
    if (manifest["spec"].contains("replicas"))
        patch.edit("spec").set("replicas", manifest["spec"]["replicas"]);
    return patch;
}

} // namespace

Result<> RealCluster::start()
{
    if (const Result<> started = m_plane.start(); !started)
        return started;
    m_mirror = std::make_unique<Mirror>(m_plane);
    const Result<> created = create(yaml(fixtures).items());
    return created ? create(sharedObjects()) : created;
}

Result<Value> RealCluster::post(const Value& object)
{
    const Result<std::string> path = m_plane.pathOf(object);
    return path ? m_plane.request("POST", path->substr(0, path->rfind('/')) + "?fieldValidation=Strict", object)
                : path.error();
}

Result<Value> RealCluster::patch(const Value& object, const Value& mergePatch, std::string_view subresource)
{
    const Result<std::string> path = m_plane.pathOf(object);
    return path ? m_plane.patch(concat(*path, subresource), mergePatch) : path.error();
}

Result<Value> RealCluster::remove(const Value& object, std::string_view query)
{
    const Result<std::string> path = m_plane.pathOf(object);
    return path ? m_plane.request("DELETE", concat(*path, query)) : path.error();
}

Result<> RealCluster::create(const std::vector<Value>& objects)
{
    for (const Value& object : objects) {
        Result<Value> created = post(object);
        if (created && object["kind"].text() == "Pod" && object.contains("status"))
            created = patch(object, Value::object({{"status", object["status"]}}), "/status");
        if (!created)
            return created.error();
    }
    return {};
}

Result<bool> RealCluster::perform(const Question& question, const Value& lastApplied)
{
    const Value& subject = question.subject;
    Result<Value> done = Value();
    switch (question.verb) {
    case Question::Verb::Apply:
        if (subject["kind"].text() == "Namespace")
            done = patch(subject, subject);
        else if (lastApplied.isNull())
            done = post(asKubectlSends(subject));
        else
            done = patch(subject, patchOfApply(lastApplied, subject));
        if (!done && (done.error().httpStatus == 403 || done.error().httpStatus == 422))
            return false;
        break;
    case Question::Verb::Scale:
        done = patch(subject, yaml("spec: {replicas: %1}", question.replicas));
        break;
    case Question::Verb::Delete:
        done = remove(subject, "?propagationPolicy=Background");
        break;
    case Question::Verb::AddNode:
        if (const Result<> added = addCopyOf(subject); !added)
            return added.error();
        break;
    case Question::Verb::Drain: {
        Value spec = Value::object({{"unschedulable", true}, {"taints", subject["spec"]["taints"]}});
        spec.edit("taints").append(yaml("{key: node.kubernetes.io/unschedulable, effect: NoSchedule}"));
        done = patch(subject, Value::object({{"spec", spec}}));
        break;
    }
    }
    return done ? Result<bool>(true) : done.error();
}

/// As in a cloud, a new node takes other pods only once its daemons run.
Result<> RealCluster::addCopyOf(const Value& node)
{
    const Objects& objects = m_mirror->of(labelOf(node, "scenario"));
    std::vector<Value> copies = copyOfNode(nameOf(node), objects);
    if (!allOf(objects, "DaemonSet").empty())
        copies.back().edit("spec").set("unschedulable", true);
    return create(copies);
}

Result<bool> RealCluster::carryOn(const std::string& scenario, const Question& question)
{
    if (question.verb == Question::Verb::Drain)
        return evictFrom(scenario, nameOf(question.subject));
    const Objects& objects = m_mirror->of(scenario);
    const auto added = objects.find(keyOf(question.subject) + "-new-1");
    if (question.verb != Question::Verb::AddNode || added == objects.end() ||
        !added->second["spec"].contains("unschedulable"))
        return false;
    const Result<Value> opened = patch(added->second, yaml("spec: {unschedulable: null}"));
    return opened ? Result<bool>(true) : opened.error();
}

Result<bool> RealCluster::evictFrom(const std::string& scenario, const std::string& node)
{
    std::vector<std::string> names;
    for (const Value* pod : allOf(m_mirror->of(scenario), "Pod")) {
        if (nodeOf(*pod) == node && !isTerminating(*pod) && !isDaemon(*pod))
            names.push_back(nameOf(*pod));
    }
    if (names.empty())
        return false;
    // kubectl evicts them side by side. One by one, a replacement could be placed while its siblings still count.
    if (const Result<> frozen = m_plane.freeze(Part::Controllers); !frozen)
        return frozen.error();
    bool hasEvicted = false;
    for (const std::string& name : names) {
        const Result<Value> evicted =
            m_plane.request("POST", concat("/api/v1/namespaces/", scenario, "/pods/", name, "/eviction"),
                            yaml("{apiVersion: policy/v1, kind: Eviction, metadata: {name: %1}}", name));
        if (!evicted && evicted.error().httpStatus != 429 && evicted.error().httpStatus != 404)
            return evicted.error();
        hasEvicted |= static_cast<bool>(evicted);
    }
    const Result<> thawed = m_plane.thaw(Part::Controllers);
    return thawed ? Result<bool>(hasEvicted) : thawed.error();
}

Result<> RealCluster::awaitScheduler()
{
    const Value marker = yaml(R"(
        {apiVersion: v1, kind: Pod, metadata: {name: marker%1, namespace: default},
         spec: {priorityClassName: last, nodeSelector: {marker: 'true'}, tolerations: [{key: marker, operator: Exists}],
                containers: [{name: main, image: app}]}})",
                              ++m_serial);
    if (const Result<> created = create({marker}); !created)
        return created;
    for (const QDeadlineTimer deadline(markerPatience); !deadline.hasExpired() && m_mirror->failure().isEmpty();) {
        QTest::qWait(markerPollMs);
        if (const Result<> tended = tend(); !tended)
            return tended;
        const Objects& markers = m_mirror->of("default");
        if (const auto seen = markers.find(keyOf(marker)); seen != markers.end() && hasCondition(seen->second, "Ready"))
            return {};
    }
    return Error::badInput(QStringLiteral("The scheduler never placed the marker. ") + m_mirror->failure());
}

Result<> RealCluster::wakeWaitingPods()
{
    for (const char* spec : {"spec: {taints: null}", "spec: {taints: [{key: marker, effect: NoSchedule}]}"}) {
        if (const Result<Value> patched = m_plane.patch("/api/v1/nodes/bell", yaml(spec)); !patched)
            return patched.error();
    }
    return {};
}

Result<bool> RealCluster::wakeControllers(const std::string& scenario)
{
    const Objects& objects = m_mirror->of(scenario);
    const auto quota = objects.find("ResourceQuota/quota");
    if (quota == objects.end() ||
        !m_done.insert(concat("wake ", scenario, " ", quota->second["metadata"]["resourceVersion"].text())).second)
        return false;
    std::vector<Value> refused;
    for (const auto& [key, object] : objects) {
        const bool lacksPods = (key.starts_with("ReplicaSet/") || key.starts_with("StatefulSet/")) &&
                               object["status"]["replicas"].toInt() < replicasOf(object);
        if (lacksPods || (key.starts_with("Pod/") && nodeOf(object).empty()))
            refused.push_back(object);
    }
    for (const Value& object : refused) {
        const Result<Value> patched = patch(object, yaml("metadata: {annotations: {woken: '%1'}}", ++m_serial));
        if (!patched && patched.error().httpStatus != 404)
            return patched.error();
    }
    return !refused.empty();
}

Result<> RealCluster::tend()
{
    for (const Value& object : m_mirror->takeChanged()) {
        const Result<Value> done = object["kind"].text() == "Pod" ? runPod(object) : provision(object);
        // The pod may have gone, or given its name to another.
        if (!done && done.error().httpStatus != 404 && done.error().httpStatus != 409 &&
            !done.error().message.contains(u"metadata.uid"))
            return done.error();
    }
    return {};
}

Result<Value> RealCluster::runPod(const Value& pod)
{
    const std::string uid = pod["metadata"]["uid"].string();
    const bool ends = isTerminating(pod) && labelOf(pod, "lingers").empty();
    if (nodeOf(pod).empty() || !m_done.insert(concat(ends ? "end " : "start ", uid)).second)
        return Value();
    const Value identity = Value::object({{"uid", uid}});
    if (ends) {
        // A Job counts a pod only once it has a final phase.
        if (pod["metadata"].contains("finalizers")) {
            const Result<Value> failed =
                patch(pod, Value::object({{"metadata", identity}, {"status", yaml("phase: Failed")}}), "/status");
            if (!failed)
                return failed;
        }
        return m_plane.request("DELETE", *m_plane.pathOf(pod),
                               Value::object({{"gracePeriodSeconds", 0}, {"preconditions", identity}}));
    }
    // No two pods start in the same second, so that preemption has no tie among its victims.
    const QDateTime started = QDateTime::fromSecsSinceEpoch(1'700'000'000 + std::ssize(m_done)).toUTC();
    const Value status = yaml("{phase: Running, startTime: '%1', conditions: [{type: Ready, status: 'True'}]}",
                              started.toString(Qt::ISODate).toStdString());
    return m_plane.request("PATCH", *m_plane.pathOf(pod) + "/status",
                           Value::object({{"metadata", identity}, {"status", status}}),
                           "application/strategic-merge-patch+json");
}

/// In the zone of the node that the scheduler has selected.
Result<Value> RealCluster::provision(const Value& claim)
{
    const Value& metadata = claim["metadata"];
    const std::string node = metadata["annotations"]["volume.kubernetes.io/selected-node"].string();
    if (node.empty() || !m_done.insert(concat("provision ", metadata["uid"].text())).second)
        return Value();
    Value volume = yaml(R"(
        {apiVersion: v1, kind: PersistentVolume, metadata: {name: pvc-%1, labels: {scenario: %2}},
         spec: {storageClassName: zonal, capacity: {storage: %4}, accessModes: [%5],
                csi: {driver: disk.example.com, volumeHandle: pvc-%1}, claimRef: {uid: '%1', namespace: %2, name: %3}}})",
                        metadata["uid"], metadata["namespace"], metadata["name"],
                        claim["spec"]["resources"]["requests"]["storage"], claim["spec"]["accessModes"].at(0));
    const std::string zone =
        labelOf(m_mirror->of(metadata["namespace"].string()).at("Node/" + node), "topology.kubernetes.io/zone");
    if (!zone.empty())
        volume.edit("spec").set("nodeAffinity", yaml("required: {nodeSelectorTerms: [{matchExpressions: [{key: "
                                                     "topology.kubernetes.io/zone, operator: In, values: [%1]}]}]}",
                                                     zone));
    return post(volume);
}

} // namespace claimboard::testing
