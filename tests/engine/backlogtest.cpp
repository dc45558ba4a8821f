#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "scene.h"
#include "simulation/planners/nodeplanner.h"
#include "support/testrunner.h"

#include <QTest>

#include <set>

namespace claimboard::testing {

/// Clusters large enough for the engine to believe the scheduler's refusals, and to ration its trials.
class BacklogTest : public QObject
{
    Q_OBJECT

    static constexpr int nodeCount = 1000;
    static constexpr int freeNodes = 300;

    /// The first nodes have one GPU each, of which one is held.
    static api::SnapshotPtr clusterWith(const std::string& objects)
    {
        std::string yaml = "nodes:\n";
        for (int node = 1; node <= nodeCount; ++node)
            yaml += concat("  - n", std::to_string(node), "\n");
        yaml += "slices:\n";
        for (int node = 1; node <= freeNodes + 1; ++node)
            yaml += concat("  - {nodeName: n", std::to_string(node), ", devices: [a]}\n");
        return Scene(*parseYaml(concat(yaml, "held: {holder: [a]}\nobjects:\n", objects))).snapshot();
    }

    /// A pod that the scheduler has refused, with a claim of its own.
    static std::string waitingPod(const std::string& name, const std::string& job, const std::string& spec = {})
    {
        return concat("  - {kind: ResourceClaim, name: ", name,
                      ", spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}}\n",
                      "  - {kind: Pod, name: ", name,
                      ", metadata: {ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ", job,
                      ", controller: true}]}, spec: {", spec, "resourceClaims: [{name: g, resourceClaimName: ", name,
                      "}]}, status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: "
                      "Unschedulable}]}}\n");
    }

    static std::string podsOfJob(int count)
    {
        std::string pods;
        for (int index = 0; index < count; ++index)
            pods += waitingPod("job-" + std::to_string(1000 + index), "job");
        return pods;
    }

    /// Each of another Job, and held to the node whose GPU is taken.
    static std::string unlikePods(int count)
    {
        std::string pods;
        for (int index = 0; index < count; ++index) {
            const std::string name = "lone-" + std::to_string(1000 + index);
            pods += waitingPod(name, name, "nodeSelector: {kubernetes.io/hostname: n1}, ");
        }
        return pods;
    }

private slots:
    void likePodsEachGetADeviceOfTheirOwn()
    {
        const api::SnapshotPtr cluster = clusterWith(podsOfJob(700));
        const Result<engine::Report> report =
            engine::whatIf(cluster, {engine::AddNodes{Atom("n2"), 150}}, {.now = Scene::now, .keepSnapshot = true});
        QVERIFY(report);
        QCOMPARE(report->started.size(), 150U);
        QCOMPARE(report->started.front().pod.name, "job-1300");
        std::set<Atom> pools;
        for (const api::Pod* pod : report->after->all<api::Pod>()) {
            const auto* claim = report->after->find<api::ResourceClaim>(pod->ns, pod->name);
            QCOMPARE(claim->allocation.has_value(), pod->isBound());
            if (pod->isBound()) {
                QCOMPARE(claim->allocation->results.at(0).device.pool, pod->spec.nodeName);
                QVERIFY(pools.insert(pod->spec.nodeName).second);
            }
        }
        QCOMPARE(pools.size(), 1U + freeNodes + 150);
    }

    void aPlanCountsThePodsAheadOfTheLast()
    {
        const Result<engine::NodePlan> plan =
            engine::planNodes(clusterWith(podsOfJob(340)), {}, {Atom("n2")}, {{.now = Scene::now}});
        QVERIFY(plan && plan->isNeeded);
        QCOMPARE(plan->options.at(0).nodes.at(0).count, 40);
    }

    void theLikesOfAPodThatIsAskedAboutGoFirst()
    {
        const api::SnapshotPtr cluster = clusterWith(podsOfJob(freeNodes + 1) + unlikePods(600));
        const Result<engine::WorkloadReport> last =
            engine::diagnose(cluster, {api::kind::Pod, Atom("lab"), "job-1300"}, {.now = Scene::now});
        QVERIFY(last);
        QCOMPARE(codeName(last->reasons.at(0).code), "BehindOtherPods");
    }

    void aSleepingPodTakesWhatIsFreed()
    {
        const Result<engine::Report> report =
            engine::whatIf(clusterWith(unlikePods(600)), {engine::Remove{{api::kind::Pod, Atom("lab"), "holder"}}},
                           {.now = Scene::now});
        QVERIFY(report);
        QCOMPARE(report->started.size(), 1U);
        QCOMPARE(report->started.front().pod.name, "lone-1000");
    }

    void fixesAreRationedAndTheAnswerSaysSo()
    {
        const api::SnapshotPtr cluster = clusterWith(unlikePods(600));
        const engine::Options options{.now = Scene::now, .explain = true, .keepsAllNodes = false};
        const Result<engine::Report> all = engine::diagnoseAll(cluster, options);
        QVERIFY(all);
        QCOMPARE(all->workloads.size(), 600U);
        QVERIFY(!all->workloads.front().reasons.at(0).fixes.at(0).changes.empty());
        const engine::WorkloadReport& last = all->workloads.back();
        QCOMPARE(last.nodes.size(), last.closestNodes.size());
        QVERIFY(last.reasons.at(0).fixes.at(0).summary.toString().contains(u"Ask about this one alone"));

        const Result<engine::WorkloadReport> alone = engine::diagnose(cluster, last.workload, options);
        QCOMPARE(alone->reasons.at(0).message, last.reasons.at(0).message);
        QCOMPARE(std::ranges::count(alone->reasons.at(0).fixes, last.reasons.at(0).fixes.at(0).summary,
                                    &engine::Fix::summary),
                 0);
    }
};

CLAIMBOARD_TEST(BacklogTest)

} // namespace claimboard::testing

#include "backlogtest.moc"
