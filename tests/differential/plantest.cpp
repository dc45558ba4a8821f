#include "api/codec/decode.h"
#include "differential/realcluster.h"
#include "differential/steadiness.h"
#include "simulation/planners/drainplanner.h"
#include "simulation/planners/nodeplanner.h"
#include "simulation/planners/roomplanner.h"
#include "support/testrunner.h"

#include <QDeadlineTimer>
#include <QTest>

namespace claimboard::testing {

/// Carries out one plan of each kind on a real control plane. Each has a namespace, and nodes with four GPUs.
class PlanTest : public QObject
{
    Q_OBJECT

    Result<> begin(const std::string& scenario, int nodes)
    {
        m_scenario = scenario;
        std::vector<Value> objects{
            yaml("{apiVersion: v1, kind: Namespace, metadata: {name: %1, labels: {scenario: %1}}}", scenario),
            yaml("{apiVersion: v1, kind: ServiceAccount, metadata: {name: runner, namespace: %1}}", scenario)};
        for (int gpus = 1; gpus <= 4; ++gpus)
            objects.push_back(yaml(R"(
                {apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, metadata: {name: gpus%2, namespace: %1},
                 spec: {spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu, count: %2}}]}}}})",
                                   scenario, gpus));
        Result<> done = m_cluster.create(objects);
        for (int index = 0; done && index < nodes; ++index)
            done = addNode(concat(scenario, "-", std::to_string(index)));
        return done;
    }

    Result<> addNode(const std::string& name)
    {
        return m_cluster.create(yaml(R"(
            - {apiVersion: v1, kind: Node, metadata: {name: %2, labels: {scenario: %1, kubernetes.io/hostname: %2}},
               status: {allocatable: {cpu: 8, memory: 32Gi, pods: 99}, capacity: {cpu: 8, memory: 32Gi, pods: 99}}}
            - {apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: %2, labels: {scenario: %1}},
               spec: {driver: gpu.example.com, nodeName: %2, pool: {name: %2, generation: 1, resourceSliceCount: 1},
                      devices: [{name: a}, {name: b}, {name: c}, {name: d}]}})",
                                     m_scenario, name)
                                    .items());
    }

    /// Its pods keep their names when they are recreated, and the scheduler spreads them over empty nodes.
    Result<> run(const char* app, int replicas, int gpus)
    {
        const Result<> created = m_cluster.create({yaml(R"(
            {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: %2, namespace: %1},
             spec: {replicas: %3, podManagementPolicy: Parallel, selector: {matchLabels: {app: %2}},
                    template: {metadata: {labels: {app: %2}}, spec: {serviceAccountName: runner, nodeSelector: {scenario: %1},
                      resourceClaims: [{name: g, resourceClaimTemplateName: gpus%4}],
                      containers: [{name: main, image: app, resources: {requests: {cpu: 1}, claims: [{name: g}]}}]}}}})",
                                                        m_scenario, app, replicas, gpus)});
        return created ? settle([&] { return std::ssize(podsOfApp(objects(), app)) == replicas; }) : created;
    }

    const Objects& objects() { return m_cluster.mirror().of(m_scenario); }
    std::int64_t bound(const char* app) { return countBound(podsOfApp(objects(), app)); }

    std::string homeOf(const std::string& pod)
    {
        const auto found = objects().find("Pod/" + pod);
        return found == objects().end() || isTerminating(found->second) ? std::string() : nodeOf(found->second);
    }

    /// Until the condition holds, and the scheduler has been through its queue without changing anything.
    Result<> settle(const std::function<bool()>& holds = [] { return true; })
    {
        for (const QDeadlineTimer deadline(std::chrono::minutes(2)); !deadline.hasExpired();) {
            const std::int64_t changes = m_cluster.mirror().changesTo(m_scenario);
            if (const Result<> woken = m_cluster.wakeWaitingPods(); !woken)
                return woken;
            if (const Result<> drained = m_cluster.awaitScheduler(); !drained)
                return drained;
            if (changes == m_cluster.mirror().changesTo(m_scenario) && holds() && !findUnsteady(objects(), objects()))
                return {};
        }
        return Error::badInput(QStringLiteral("The cluster never came to what was expected."));
    }

    api::SnapshotPtr snapshot()
    {
        api::SnapshotBuilder builder;
        builder.setRelease(api::Release(34, 3));
        for (const Objects* some : {&m_cluster.mirror().of(""), &objects()}) {
            for (const auto& entry : *some)
                builder.put(api::decode(entry.second));
        }
        return builder.build();
    }

    Result<> setCordoned(Atom node, bool isCordoned)
    {
        const Result<Value> patched = m_cluster.plane().patch(
            concat("/api/v1/nodes/", node), Value::object({{"spec", Value::object({{"unschedulable", isCordoned}})}}));
        return patched ? Result<>() : patched.error();
    }

    bool isEmptied(const std::vector<Atom>& nodes)
    {
        return std::ranges::none_of(allOf(objects(), "Pod"), [&](const Value* pod) {
            return std::ranges::count(nodes, Atom(nodeOf(*pod))) > 0;
        });
    }

private slots:
    void initTestCase() { CLAIMBOARD_START_OR_SKIP(m_cluster); }

    void theNodesToAddAreEnoughAndOneFewerIsNot()
    {
        CLAIMBOARD_VERIFY_OK(begin("grow", 1));
        CLAIMBOARD_VERIFY_OK(run("train", 7, 2));
        const Result<engine::NodePlan> plan = engine::planNodes(snapshot(), {}, {}, {});
        QVERIFY(plan && plan->options.size() == 1 && plan->options.front().isProved);
        const std::int64_t count = plan->options.front().nodes.front().count;
        for (std::int64_t added = 1; added < count; ++added)
            CLAIMBOARD_VERIFY_OK(addNode("grow-new-" + std::to_string(added)));
        CLAIMBOARD_VERIFY_OK(settle([&] { return bound("train") >= 2 * count; }));
        QVERIFY(bound("train") < 7);
        CLAIMBOARD_VERIFY_OK(addNode("grow-last"));
        CLAIMBOARD_VERIFY_OK(settle([&] { return bound("train") == 7; }));
    }

    void everyPodRunsWhileEachWaveIsAway()
    {
        CLAIMBOARD_VERIFY_OK(begin("fleet", 4));
        CLAIMBOARD_VERIFY_OK(m_cluster.create({yaml(R"(
            {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web, namespace: fleet},
             spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}})")}));
        CLAIMBOARD_VERIFY_OK(run("web", 4, 2));
        const Result<engine::DrainPlan> plan =
            engine::planDrain(snapshot(), {Atom("fleet-0"), Atom("fleet-1"), Atom("fleet-2"), Atom("fleet-3")}, {});
        QVERIFY(plan && plan->isProved && plan->undrainable.empty());
        QCOMPARE(plan->waves.size(), 2U);
        for (const engine::DrainPlan::Wave& wave : plan->waves) {
            for (const Atom node : wave.nodes)
                CLAIMBOARD_VERIFY_OK(setCordoned(node, true));
            CLAIMBOARD_VERIFY_OK(settle());
            CLAIMBOARD_VERIFY_OK(settle([&] {
                for (const Atom node : wave.nodes)
                    static_cast<void>(m_cluster.evictFrom(m_scenario, node.string()));
                return isEmptied(wave.nodes) && bound("web") == 4;
            }));
            for (const Atom node : wave.nodes)
                CLAIMBOARD_VERIFY_OK(setCordoned(node, false));
        }
    }

    void eachMovedPodLandsWhereThePlanSaysAndTheJobStarts()
    {
        CLAIMBOARD_VERIFY_OK(begin("room", 4));
        CLAIMBOARD_VERIFY_OK(run("small", 8, 1));
        CLAIMBOARD_VERIFY_OK(run("job", 1, 4));
        QCOMPARE(bound("job"), 0);
        const api::SnapshotPtr before = snapshot();
        const Result<engine::RoomPlan> plan =
            engine::planRoom(before, *engine::retriesOf(*before, {api::kind::StatefulSet, Atom("room"), "job"}), {});
        QVERIFY(plan && plan->isProved && !plan->moves.empty() && !plan->moves.front().rivals.empty());
        auto move = plan->moves.begin();
        for (const engine::Change& step : plan->steps) {
            if (!std::holds_alternative<engine::Evict>(step)) {
                CLAIMBOARD_VERIFY_OK(setCordoned(engine::nodeOf(step), std::holds_alternative<engine::Cordon>(step)));
                continue;
            }
            const std::string& pod = move->pod.name;
            CLAIMBOARD_VERIFY_OK(settle());
            CLAIMBOARD_VERIFY_OK(
                m_cluster.plane().request("POST", concat("/api/v1/namespaces/room/pods/", pod, "/eviction"),
                                          yaml("{apiVersion: policy/v1, kind: Eviction, metadata: {name: %1}}", pod)));
            CLAIMBOARD_VERIFY_OK(settle([&] { return !homeOf(pod).empty() && homeOf(pod) != move->from.string(); }));
            QCOMPARE(toQString(homeOf(pod)), toQString(move->to));
            ++move;
        }
        CLAIMBOARD_VERIFY_OK(settle([&] { return bound("job") == 1; }));
        QCOMPARE(toQString(homeOf("job-0")), toQString(plan->nodes.at(0)));
        QCOMPARE(bound("small"), 8);
    }

private:
    RealCluster m_cluster;
    std::string m_scenario;
};

CLAIMBOARD_TEST(PlanTest)

} // namespace claimboard::testing

#include "plantest.moc"
