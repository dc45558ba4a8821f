#include "api/workloads/workloadkinds.h"
#include "base/text.h"
#include "support/testrunner.h"
#include "ui/cardreading.h"
#include "ui/editor/editorsteps.h"
#include "views/clusters/menu.h"
#include "views/kinds/kindtable.h"

#include <QTest>

#include <algorithm>

namespace claimboard::testing {

class WorkloadPagesTest : public QObject
{
    Q_OBJECT

private slots:
    void givesEveryWorkloadKindAnItem()
    {
        WindowFixture window;
        QVERIFY(window.openDemo() && window.go("settings"));
        for (const api::WorkloadKind& workload : api::workloadKinds()) {
            if (workload.kind == api::kind::ReplicaSet)
                continue;
            const views::KindInfo* kind = views::findKind(workload.kind);
            QVERIFY2(kind && window.shows(kind->plural()), workload.kind.string().c_str());
            QCOMPARE(isInSidebar(window, kind->page()), window.clusters().selected()->served(workload.kind) != nullptr);
        }
    }

    void showsThePodsAndDevicesOfAStatefulSet()
    {
        WindowFixture window;
        const cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo && window.clickItem("Stateful Sets"));
        QVERIFY(window.clickItem("ablation"));
        QVERIFY(waitForRow(window, "Pods", "ablation-0 | Running | *"));
        QVERIFY(waitForRow(window, "Devices", "ablation-0 | * | gpu.nvidia.com | *"));
        QVERIFY(window.clickItem("ablation-0") && waitForRow(window, "Scheduling", "Stateful Set | ablation"));
    }

    void beginsEachKindWithAManifestThatRuns()
    {
        WindowFixture window;
        QVERIFY(window.openDemo());
        for (const char* list : {"statefulsets", "daemonsets", "jobs"}) {
            QVERIFY(beginDraft(window, list) && window.click("Submit"));
            QVERIFY(waitForRow(window, "Pods", "example-* | Running | *"));
            QCOMPARE(window.route(), toQString(concat(list, "/default/example")));
        }
    }

    void findsAndDiagnosesAJob()
    {
        WindowFixture window;
        QVERIFY(window.openYaml(R"(
{apiVersion: v1, kind: Node, metadata: {name: node-0}, status: {allocatable: {cpu: 4, pods: 9, example.com/gpu: 2}}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: sweep, namespace: lab}
spec:
  parallelism: 2
  template: {spec: {containers: [{name: main, image: main, resources: {limits: {example.com/gpu: 2}}}]}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: lost, namespace: lab}, status: {conditions: [{type: Failed, status: "True"}]}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: done, namespace: lab}, status: {conditions: [{type: Complete, status: "True"}]}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: held, namespace: lab}, spec: {suspend: true}}
---
apiVersion: v1
kind: Pod
metadata: {name: sweep-a, namespace: lab, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: sweep, controller: true}]}
spec: {nodeName: node-0, containers: [{name: main, image: main, resources: {limits: {example.com/gpu: 2}}}]}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata: {name: sweep-b, namespace: lab, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: sweep, controller: true}]}
spec: {containers: [{name: main, image: main, resources: {limits: {example.com/gpu: 2}}}]}
status: {phase: Pending}
)"));
        QVERIFY(goByFinder(window, "job sweep"));
        QCOMPARE(window.route(), QStringLiteral("jobs/lab/sweep"));
        QVERIFY(waitForRow(window, "Devices", "sweep-a | node-0 | example.com/gpu | 2"));
        QVERIFY(waitForRow(window, "Pods", "sweep-b | Pending*"));
        QVERIFY(window.waitForText("What would make it fit"));

        QVERIFY(window.go("jobs") && waitForRow(window, "Jobs", "* | lost | Failed | *"));
        QVERIFY(waitForRow(window, "Jobs", "* | done | Succeeded | *") &&
                waitForRow(window, "Jobs", "* | held | Suspended | *"));
    }

private:
    static bool goByFinder(WindowFixture& window, const char* words)
    {
        window.press(Qt::CTRL | Qt::Key_K);
        QTest::keyClicks(window.topmost()->focusWidget(), QString::fromUtf8(words));
        waitForWorkers();
        window.press(Qt::Key_Return);
        return window.waitFor(QStringLiteral("the finder to close"),
                              [&] { return window.topmost() == &window.window(); });
    }

    static bool isInSidebar(const WindowFixture& window, Atom page)
    {
        return std::ranges::any_of(views::visibleMenu(window.settings(), window.clusters()),
                                   [page](const views::MenuItem& branch) {
                                       return std::ranges::count(branch.children, page, &views::MenuItem::page) > 0;
                                   });
    }
};

CLAIMBOARD_TEST(WorkloadPagesTest);

} // namespace claimboard::testing

#include "workloadpagestest.moc"
