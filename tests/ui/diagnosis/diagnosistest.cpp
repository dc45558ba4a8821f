#include "support/testrunner.h"
#include "ui/cardreading.h"
#include "ui/windowfixture.h"
#include "views/preview/answer.h"

#include <QListWidget>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class DiagnosisTest : public QObject
{
    Q_OBJECT

    /// Two replicas crash, a Deployment's three pods are refused, and one pod has only just got its node.
    static QByteArray troubledCluster()
    {
        QByteArray yaml = R"(
{apiVersion: v1, kind: Node, metadata: {name: n1}, status: {capacity: {pods: 9}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: starting, namespace: lab}, spec: {nodeName: n1, containers: [{name: c}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: refused, namespace: serving}
spec: {replicas: 3, template: {spec: {containers: [{name: c}]}}}
status: {conditions: [{type: ReplicaFailure, status: "True", message: "exceeded quota: gpus"}]}
)";
        for (const char* name : {"crash-a", "crash-b"}) {
            yaml += QByteArray(R"(---
apiVersion: v1
kind: Pod
metadata: {name: NAME, namespace: lab, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: crash, controller: true}]}
spec: {nodeName: n1, containers: [{name: main}, {name: proxy}]}
status:
  phase: Running
  containerStatuses:
  - {name: main, restartCount: 17, state: {waiting: {reason: CrashLoopBackOff}},
     lastState: {terminated: {exitCode: 3, reason: Error, message: "WRAPPING library version mismatch"}}}
  - {name: proxy, ready: true, state: {running: {}}}
)")
                        .replace("NAME", name)
                        .replace("WRAPPING", QByteArray("rpc error: ").repeated(60));
        }
        return yaml;
    }

private slots:
    void aCrashingPodShowsItsStateAndItsContainers()
    {
        testing::WindowFixture window;
        QVERIFY(window.openYaml(troubledCluster()) && window.go("pods/lab/crash-a"));
        QVERIFY(window.find("Preparation: failed") && window.waitForText("Container main keeps crashing."));
        QVERIFY(testing::waitForRow(window, "Containers", "main | CrashLoopBackOff | 17 | 3 (Error) | *mismatch"));
        QVERIFY(testing::waitForRow(window, "Containers", "proxy | Running | 0"));
        QVERIFY(window.go("pods") && window.waitForText("CrashLoopBackOff"));
        QVERIFY(!window.shows("Running"));
    }

    void aDeploymentWithoutPodsSaysWhatRefusesThem()
    {
        testing::WindowFixture window;
        QVERIFY(window.openYaml(troubledCluster()) && window.go("deployments/serving/refused"));
        QVERIFY(window.find("Admission: failed") && window.waitForText("exceeded quota: gpus"));
    }

    void needsAttentionSaysEachCauseOnceAndCountsWhatTheBadgeDoes()
    {
        testing::WindowFixture window;
        QVERIFY(window.openYaml(troubledCluster()) && window.waitForText("5 pods"));
        for (const char* fact : {"Pod in lab", "Deployment in serving", "… ", "library version mismatch",
                                 "1 more pod of crash is stuck too."})
            QVERIFY2(window.waitForText(fact), fact);
        QVERIFY(!window.shows("crash-b") && !window.shows("starting"));
        const QListWidgetItem* pods = window.find<QListWidget>("Pages")->findItems(u"Pods"_s, Qt::MatchExactly).at(0);
        QTRY_COMPARE(pods->data(Qt::AccessibleDescriptionRole).toString(), u"5"_s);
    }

    void namesTheStageAndTheCause_data()
    {
        QTest::addColumn<QString>("route");
        QTest::addColumn<QString>("stage");
        QTest::addColumn<QString>("cause");
        QTest::newRow("gated pod") << "pods/batch/backfill"
                                   << "References: failed"
                                   << "example.com/dataset-ready";
        QTest::newRow("misspelt class") << "pods/serving/embed-0"
                                        << "Class: failed"
                                        << "gpu.nvidia.com";
        QTest::newRow("devices in use") << "pods/research/finetune-7"
                                        << "Allocation: failed"
                                        << "Closest nodes";
        QTest::newRow("Deployment") << "deployments/research/distill"
                                    << "Allocation: failed"
                                    << "Why a pod is pending";
        QTest::newRow("binding conditions") << "pods/edge/transcoder-1"
                                            << "Scheduling: failed"
                                            << "FabricAttached";
        QTest::newRow("failed preparation") << "pods/batch/render-2"
                                            << "Preparation: failed"
                                            << "GPU requires reset";
        QTest::newRow("deleted claim") << "resourceclaims/research/dashboard-gpu"
                                       << "References: failed"
                                       << "terminating";
    }

    void namesTheStageAndTheCause()
    {
        QFETCH(QString, route);
        QFETCH(QString, stage);
        QFETCH(QString, cause);
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go(route));
        QVERIFY(window.find(stage));
        QVERIFY(window.waitForText(cause));
    }

    void aFixOpensInWhatIfAndFitsThere()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("pods/research/finetune-7") && window.waitForText("Why it is pending"));
        for (const char* fact : {"The scheduler says:", "cannot allocate all claims", "Request gpu", "h100-02"})
            QVERIFY2(window.shows(fact), fact);
        QVERIFY(window.find("Published: passed") && window.find("Scheduling: not reached"));
        QVERIFY(window.clickItem("Try in What-if"));
        QCOMPARE(window.route(), u"whatif"_s);
        QVERIFY(window.waitForText("1 workload fits.") && window.shows("research/finetune-7"));
    }

    void aClaimWithoutAPodIsWaitingAndNotBroken()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("resourceclaims/default/scratch-gpu"));
        QVERIFY(window.waitForText("It gets its devices when a pod that names it is scheduled."));
        QVERIFY(!window.shows("Why it is") && !window.shows("× "));
    }

    void aClaimIsNotStuckForItsPodsTrouble()
    {
        testing::WindowFixture window;
        const cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo);
        const api::Pod& pod = *demo->snapshot()->find<api::Pod>(Atom("batch"), "render-2");
        QVERIFY(window.go("resourceclaims/batch/" + pod.spec.claims.front().resolvedName()));
        QVERIFY(window.waitForText("Why a pod is stuck"));
        QVERIFY(window.go("resourceclaims/research/dashboard-gpu") && window.waitForText("Why it is stuck"));

        QVERIFY(window.openYaml(R"(
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: gpu}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
status:
  allocation: {devices: {results: [{request: gpu, driver: gpu.example.com, pool: one, device: gpu-0}]}}
  reservedFor: [{resource: pods, name: job, uid: "1"}]
---
apiVersion: v1
kind: Pod
metadata: {name: job, uid: "1"}
spec: {nodeName: one, resourceClaims: [{name: gpu, resourceClaimName: gpu}], containers: [{name: main}]}
status:
  phase: Running
  containerStatuses:
    - name: main
      allocatedResourcesStatus:
        - {name: "claim:gpu", resources: [{resourceID: gpu.example.com/one/gpu-0, health: Unhealthy}]}
)"));
        QVERIFY(window.go("resourceclaims/default/gpu") && window.waitForText("What is wrong"));
    }

    void theCauseIsOneSentenceInAnyLanguage()
    {
        QCOMPARE(views::splitOffSentence(u"No class a.b. Check it."_s), std::pair(u"No class a.b."_s, u"Check it."_s));
        QCOMPARE(views::splitOffSentence(u"没有 a.b。请检查。"_s), std::pair(u"没有 a.b。"_s, u"请检查。"_s));
    }

    void goesOnceThePodIsPlaced()
    {
        testing::WindowFixture window;
        cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo && window.go("pods/research/finetune-7") && window.waitForText("Why it is pending"));
        const api::ObjectRef holder{api::kind::Deployment, Atom("research"), "finetune"};
        demo->write({.verb = cluster::Write::Verb::Delete,
                     .target = holder,
                     .uid = demo->snapshot()->find(holder)->uid.string()},
                    this, [](const auto&) {});
        QVERIFY(window.waitForNoText("Why it is pending"));
    }
};

CLAIMBOARD_TEST(DiagnosisTest)

#include "diagnosistest.moc"
