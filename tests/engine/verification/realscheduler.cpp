#include "engine/verification/realscheduler.h"

#include "authoring/conversion.h"
#include "base/text.h"
#include "engine/verification/answers.h"
#include "engine/verification/scenariodice.h"

#include <QDeadlineTimer>
#include <QTest>

namespace claimboard::testing {

namespace {

constexpr std::chrono::minutes schedulerPatience{3};
constexpr int schedulerPollMs = 400;

/// The smallest scenario that needs an object of each kind. @ stands for its name.
constexpr const char* markerScenario = R"(
- {apiVersion: v1, kind: Node, metadata: {name: @}, status: {allocatable: {pods: "9"}, capacity: {pods: "9"}}}
- {apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: @}, spec: {selectors: [{cel: {expression: "device.driver == '@'"}}]}}
- apiVersion: resource.k8s.io/v1
  kind: ResourceSlice
  metadata: {name: @}
  spec: {driver: @, nodeName: @, pool: {name: @, generation: 1, resourceSliceCount: 1}, devices: [{name: d, attributes: {a: {int: 1}}}]}
- apiVersion: resource.k8s.io/v1
  kind: ResourceClaim
  metadata: {name: @, namespace: lab}
  spec: {devices: {requests: [{name: r, exactly: {deviceClassName: @}}]}}
- apiVersion: v1
  kind: Pod
  metadata: {name: @, namespace: lab}
  spec:
    affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [
      {matchFields: [{key: metadata.name, operator: In, values: [@]}]}]}}}
    resourceClaims: [{name: c, resourceClaimName: @}]
    containers: [{name: app, image: app}]
)";

ControlPlaneOptions planeOptionsFor(const api::Release& release)
{
    using api::Feature;
    QString gates = QStringLiteral("DynamicResourceAllocation=true");
    for (const Feature feature :
         {Feature::AdminAccess, Feature::PrioritizedList, Feature::PartitionableDevices, Feature::DeviceTaints,
          Feature::ConsumableCapacity, Feature::BindingConditions, Feature::ExtendedResource}) {
        if (release.mayHave(feature))
            gates += toQString(concat(",", api::featureInfo(feature).gateName, "=true"));
    }
    return {QStringLiteral("1.%1.%2").arg(release.minorVersion()).arg(release.patchVersion()),
            {Part::Etcd, Part::ApiServer, Part::Scheduler},
            gates};
}

std::string verdictInCondition(const Value& condition)
{
    const auto says = [&](std::string_view text) {
        return condition["message"].text().find(text) != std::string_view::npos;
    };
    if (condition["reason"].text() == "Unschedulable")
        return says("timed out") ? "timeout" : "unschedulable";
    if (says("CEL runtime error"))
        return "error: selector";
    if (says("is currently") || says("is invalid: duplicate"))
        return "error: pool";
    if (says("constraint would not be satisfied"))
        return "error: constraint";
    return says("exceeds the claim limit") ? "error: limit" : "error: other";
}

} // namespace

RealScheduler::RealScheduler(const api::Release& release)
    : m_release(release)
    , m_plane(planeOptionsFor(release))
{
}

Result<> RealScheduler::start()
{
    if (const Result<> started = m_plane.start(); !started)
        return started;
    Value ns = scenarioManifest("Namespace", std::string(scenarioNamespace), Value::object());
    ns.edit("metadata")
        .set("labels", Value::object({{"resource.kubernetes.io/admin-access", "true"},
                                      {"resource.k8s.io/admin-access", "true"}}));
    return create({ns});
}

Result<> RealScheduler::create(const std::vector<Value>& objects)
{
    for (const Value& object : objects) {
        const bool isConverted = m_release.minorVersion() < 34 && object["apiVersion"].text() == "resource.k8s.io/v1";
        const Result<Value> served = isConverted ? api::convert(object, m_release.claimVersion()) : object;
        const Result<std::string> path = served ? m_plane.pathOf(*served) : served.error();
        if (!path)
            return path.error();
        Result<Value> created =
            m_plane.request("POST", path->substr(0, path->rfind('/')) + "?fieldValidation=Strict", *served);
        // Only a node keeps the status that it is created with.
        if (created && object.contains("status") && object["kind"].text() != "Node")
            created = m_plane.patch(*path + "/status", Value::object({{"status", object["status"]}}));
        if (!created)
            return created.error();
    }
    return {};
}

Result<std::vector<SchedulerDecision>> RealScheduler::decide(const std::vector<const Scenario*>& scenarios)
{
    for (const Scenario* scenario : scenarios) {
        if (const Result<> created = create(scenario->claims); !created)
            return created.error();
    }
    const Result<> ready = awaitCaches();
    return ready ? schedule(scenarios) : ready.error();
}

/// Each kind reaches the scheduler in order, so once it has placed the marker, it has seen all that came before.
Result<> RealScheduler::awaitCaches()
{
    const Scenario marker = Scenario::fromYaml(markerScenario, "marker" + std::to_string(++m_markers));
    for (const std::vector<Value>* objects : {&marker.cluster, &marker.claims}) {
        if (const Result<> created = create(*objects); !created)
            return created;
    }
    for (const QDeadlineTimer deadline(schedulerPatience); !deadline.hasExpired(); QTest::qWait(schedulerPollMs)) {
        const Result<std::vector<SchedulerDecision>> decisions = schedule({&marker});
        if (!decisions)
            return decisions.error();
        if (!decisions->front().node.empty())
            return {};
    }
    return Error::badInput(QStringLiteral("The scheduler never placed the marker."));
}

Result<std::vector<SchedulerDecision>> RealScheduler::schedule(const std::vector<const Scenario*>& scenarios)
{
    for (const Scenario* scenario : scenarios) {
        if (const Result<> created = create({scenario->pod}); !created)
            return created.error();
    }
    std::vector<SchedulerDecision> decisions(scenarios.size());
    for (const QDeadlineTimer deadline(schedulerPatience);; QTest::qWait(schedulerPollMs)) {
        const Scenario* undecided = nullptr;
        for (std::size_t index = 0; index < scenarios.size(); ++index) {
            if (!decisions[index].answer.empty())
                continue;
            const Result<SchedulerDecision> decision = poll(*scenarios[index]);
            if (!decision)
                return decision.error();
            decisions[index] = *decision;
            if (decision->answer.empty() && !undecided)
                undecided = scenarios[index];
        }
        if (!undecided)
            return decisions;
        if (deadline.hasExpired())
            return Error::badInput(
                toQString(concat("The scheduler did not decide on ", undecided->pod["metadata"]["name"].text())));
    }
}

Result<SchedulerDecision> RealScheduler::poll(const Scenario& scenario)
{
    const std::string path =
        concat("/api/v1/namespaces/", scenarioNamespace, "/pods/", scenario.pod["metadata"]["name"].text());
    const Result<Value> pod = m_plane.get(path);
    if (!pod)
        return pod.error();
    const std::string node = (*pod)["spec"]["nodeName"].string();
    if (const Value& condition = (*pod)["status"]["conditions"].at(0); node.empty() && !condition.isNull()) {
        if (const Result<Value> removed = m_plane.remove(path); !removed)
            return removed.error();
        return SchedulerDecision{describeAnswer(verdictInCondition(condition)), {}, condition["message"].string()};
    }

    Result<std::vector<Value>> objects = newClaimsOf(scenario, *pod);
    if (!objects)
        return objects.error();
    std::vector<Value> allocations;
    for (const Value& claim : *objects) {
        allocations.push_back(claim["status"]["allocation"]);
        if (const Result<> met = node.empty() ? meetBindingConditions(claim) : Result<>(); !met)
            return met.error();
    }
    objects->push_back(*pod);
    return node.empty() ? SchedulerDecision()
                        : SchedulerDecision{describeAnswer("fits", allocations), node, {}, *objects};
}

Result<std::vector<Value>> RealScheduler::newClaimsOf(const Scenario& scenario, const Value& pod)
{
    std::vector<std::string_view> names;
    for (const Value& claim : scenario.claims)
        names.push_back(claim["metadata"]["name"].text());
    if (const Value* extended = pod["status"].find("extendedResourceClaimStatus"))
        names.push_back((*extended)["resourceClaimName"].text());

    std::vector<Value> claims;
    for (const std::string_view name : names) {
        const Result<Value> claim = m_plane.get(claimPath(name));
        if (!claim)
            return claim.error();
        claims.push_back(*claim);
    }
    return claims;
}

/// Plays the driver, for which the scheduler waits before it binds the pod.
Result<> RealScheduler::meetBindingConditions(const Value& claim)
{
    Value devices;
    for (const Value& result : claim["status"]["allocation"]["devices"]["results"].items()) {
        Value device =
            Value::object({{"driver", result["driver"]}, {"pool", result["pool"]}, {"device", result["device"]}});
        if (result.contains("shareID"))
            device.set("shareID", result["shareID"]);
        for (const Value& type : result["bindingConditions"].items())
            device.edit("conditions")
                .append(Value::object({{"type", type},
                                       {"status", "True"},
                                       {"reason", "Done"},
                                       {"message", ""},
                                       {"lastTransitionTime", "2026-01-01T00:00:00Z"}}));
        if (device.contains("conditions"))
            devices.append(device);
    }
    if (devices.isNull() || claim["status"].contains("devices"))
        return {};
    const Result<Value> patched = m_plane.patch(claimPath(claim["metadata"]["name"].text()) + "/status",
                                                Value::object({{"status", Value::object({{"devices", devices}})}}));
    return patched ? Result<>() : patched.error();
}

std::string RealScheduler::claimPath(std::string_view name) const
{
    return concat("/apis/resource.k8s.io/", m_release.claimVersion(), "/namespaces/", scenarioNamespace,
                  "/resourceclaims/", name);
}

} // namespace claimboard::testing
