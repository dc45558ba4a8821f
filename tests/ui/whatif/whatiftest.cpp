#include "support/testrunner.h"
#include "ui/whatif/whatifpage.h"
#include "ui/windowfixture.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class WhatIfTest : public QObject
{
    Q_OBJECT

    static bool begin(testing::WindowFixture& window, const char* change)
    {
        return window.click("Add change") && window.click(change) && window.waitForText("Cancel");
    }

private slots:
    void aDrainSaysWhoCannotComeBackAndWritesNothing()
    {
        testing::WindowFixture window;
        const cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo && window.go("whatif"));
        const api::SnapshotPtr before = demo->snapshot();
        QVERIFY(begin(window, "Drain nodes…") && window.choose("Nodes", "h100-03") && window.click("Add"));
        QVERIFY(window.waitForText("1. Drain node h100-03") && window.waitForText("Cannot return"));
        QVERIFY(window.shows("research/finetune-") && window.shows("Returns to"));
        QVERIFY(window.waitForText("h100-03, NVIDIA H100 80GB HBM3, Unschedulable") && window.shows("Would be taken"));
        QVERIFY(window.choose("Before or after", "Before") && window.waitForNoText("Would be taken"));
        QCOMPARE(demo->snapshot(), before);
    }

    void aBlockedDrainIsNotGreen()
    {
        testing::WindowFixture window;
        const cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo);
        ui::WhatIfPage::open(
            window.context(), *demo,
            {engine::Drain{Atom("h100-04")}, engine::Drain{Atom("h100-05")}, engine::Drain{Atom("h100-06")}});
        QVERIFY(window.waitForText("The drain hangs") && window.shows("Cannot be evicted"));
        QVERIFY(window.shows("Disruption budget llm-chat allows no further eviction."));
    }

    void changesStackAndCanBeTakenBack()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("whatif"));
        QVERIFY(begin(window, "Add nodes…") && window.choose("Like node", "h100-01") &&
                window.type("Number of nodes", "3") && window.click("Add"));
        // A pod that was waiting takes half of the first new node.
        QVERIFY(window.waitForText("of 72") && window.shows("1 waiting pod starts.") &&
                window.shows("research/finetune-7"));
        QVERIFY(begin(window, "Add a workload…") && window.choose("Model", "NVIDIA H100"));
        QVERIFY(window.type("Devices for each pod", "8") && window.type("Replicas", "max") && window.click("Add"));
        QVERIFY(window.waitForText("2 replicas fit"));

        QVERIFY(window.clickItem("Remove", "1. Add 3 nodes like h100-01") &&
                window.waitForText("1 workload does not fit."));
        QVERIFY(window.click("Undo") && window.waitForText("2 replicas fit"));
        QVERIFY(window.click("Clear") && window.waitForNoText("2 replicas fit"));
    }

    void aFixIsWorkedIntoTheStack_data()
    {
        QTest::addColumn<QString>("fix");
        QTest::addColumn<bool>("addsSteps");
        QTest::newRow("a change to the request") << "Ask for" << false;
        QTest::newRow("a change to the cluster") << "Wait for" << true;
        QTest::newRow("more nodes") << "Add 1 node like" << true;
    }

    void aFixIsWorkedIntoTheStack()
    {
        QFETCH(QString, fix);
        QFETCH(bool, addsSteps);
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("whatif"));
        QVERIFY(begin(window, "Add a workload…") && window.choose("Model", "NVIDIA H100"));
        QVERIFY(window.type("Devices for each pod", "4") && window.click("Add") && window.waitForText("Try it"));
        QVERIFY(window.shows(fix) && window.clickItem("Try it", window.texts().filter(fix).front()));
        QVERIFY(window.waitForText("1 workload fits.") && window.shows(". Submit") && !window.shows("does not fit"));
        QCOMPARE(window.shows("1. Submit"), !addsSteps);
        QVERIFY(window.click("Undo") && window.waitForText("1 workload does not fit."));
    }

    void scalingSaysWhetherARollingUpdateHasRoom()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("whatif"));
        QVERIFY(begin(window, "Scale a workload…") && window.choose("Name", "research/finetune") &&
                window.click("Add"));
        QVERIFY(window.waitForText("to 3 replicas") && window.waitForText("A rolling update would hang"));
    }

    void removingAWorkloadFreesItsDevices()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("whatif"));
        QVERIFY(begin(window, "Remove an object…") && window.choose("Name", "research/finetune") &&
                window.click("Add"));
        QVERIFY(window.waitForText("gpu-0: Would be freed") && window.shows("No pod is evicted."));
    }

    void manifestsComeFromAFileOrAPasteAndFaultsAreNamed()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("whatif") && begin(window, "Add from YAML…"));
        QVERIFY(window.type("Manifests", "apiVersion: resource.k8s.io/v1\nkind: ResourceClaim\nmetadata: {name: "
                                         "x}\nspec: {devices: {request: []}}\n"));
        QVERIFY(window.click("Add") && window.waitForText("spec.devices.request"));

        QVERIFY(window.click("Open files…") &&
                window.chooseFile(testing::sourcePath(QStringLiteral("resources/demo/examples/inference.yaml"))));
        QVERIFY(window.waitForText("inference-gpu") && window.click("Add"));
        QVERIFY(window.waitForText("4 replicas fit") && window.shows("more would fit."));
    }

    void aCellsMenuRehearsesATaint()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.type("Filter by node, model or namespace", "h100-02") &&
                window.waitForText("1 node"));
        QVERIFY(window.openContextMenu("gpu-0: Held, namespace serving") &&
                window.click("What if this device is tainted?"));
        QCOMPARE(window.route(), u"whatif"_s);
        QVERIFY(window.waitForText("Taint gpu.nvidia.com/h100-02/gpu-0 with NoExecute") &&
                window.waitForText("serving/llm-chat-"));
    }

    void aStepIsEditedMovedAndSwitchedOff()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("whatif") && begin(window, "Cordon nodes…"));
        QVERIFY(window.choose("Choose by", "Driver version") && window.choose("Nodes", "gpu.nvidia.com=580") &&
                window.click("Add") && window.waitForText("1. Cordon 13 nodes: a100-01"));
        QVERIFY(window.clickItem("Edit") && window.type("Nodes", "l4-01, l4-02") && window.click("Apply"));
        QVERIFY(window.waitForText("1. Cordon 2 nodes: l4-01, l4-02"));
        QVERIFY(begin(window, "Add nodes…") && window.choose("Like node", "h100-01") && window.click("Add"));
        QVERIFY(window.waitForText("1 waiting pod starts.") && window.clickItem("Up", "2. Add 1 node like h100-01"));
        QVERIFY(window.waitForText("2. Cordon 2 nodes") &&
                window.clickItem("Switch off", "1. Add 1 node like h100-01"));
        QVERIFY(window.waitForText("No pod is evicted.") && window.waitForNoText("1 waiting pod starts."));
        QVERIFY(window.clickItem("Switch on") && window.waitForText("1 waiting pod starts."));
    }

    void aScenarioShowsItsWorstMomentAndIsSavedOpenedAndCopied()
    {
        testing::WindowFixture window;
        const cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo);
        ui::WhatIfPage::open(window.context(), *demo,
                             {engine::Drain{Atom("h100-03")}, engine::AddNodes{Atom("h100-01"), 2}});
        const QString outage = u"After “Drain node h100-03”"_s;
        QVERIFY(window.waitForText(outage) && window.shows("In the end:") && window.shows("Cannot return"));
        QVERIFY(window.choose("Before or after", "At the worst moment") && window.waitForText("Unschedulable"));

        const QString path = window.filePath(u"upgrade.yaml"_s);
        QVERIFY(window.click("Scenario") && window.click("Save scenario…") && window.chooseFile(path));
        QVERIFY(window.waitForText("Saved") && window.click("Clear") && window.waitForNoText(outage));
        QVERIFY(window.click("Scenario") && window.click("Open scenario…") && window.chooseFile(path));
        QVERIFY(window.waitForText(outage) && window.click("Scenario") && window.click("Copy as Markdown"));
        QVERIFY(QGuiApplication::clipboard()->text().contains(u"1. Add 2 nodes like h100-01\n\n**"_s + outage));
    }

    void aFixToALivePodIsSavedAndOpened()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("pods/batch/backfill"));
        QVERIFY(window.clickItem("Try in What-if", "Lift the scheduling gates"));
        const QString path = window.filePath(u"fix.yaml"_s);
        QVERIFY(window.waitForText("1 workload fits.") && window.click("Scenario"));
        QVERIFY(window.click("Save scenario…") && window.chooseFile(path) && window.waitForText("Saved"));
        QVERIFY(window.click("Clear") && window.waitForNoText("1 workload fits.") && window.click("Scenario"));
        QVERIFY(window.click("Open scenario…") && window.chooseFile(path) && window.waitForText("1 workload fits."));
    }

    void theDemoHasAPlanOfEachKind()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("whatif"));
        QVERIFY(window.click("Plan") && window.click("Room for a waiting workload…") &&
                window.choose("Workload", "Deployment research/distill") && window.click("Search"));
        QVERIFY(window.waitForText("Move 2 pods, the fewest.") && window.click("Open as changes"));
        QVERIFY(window.waitForText("1 workload fits.") && window.shows("2 evicted pods come back."));

        QVERIFY(window.click("Plan") && window.click("Maintenance…") && window.type("Nodes", "l4-01, l4-03") &&
                window.click("Search"));
        QVERIFY(window.waitForText("Goal: Drain 2 nodes: l4-01, l4-03") && window.shows("Drain in") &&
                window.click("Open as changes") && window.waitForText("2. Uncordon"));

        QVERIFY(window.click("Plan") && window.click("Nodes for all that waits"));
        QVERIFY(window.waitForText("That leaves 2 waiting pods.") && window.shows("serving/embed-0"));
        QVERIFY(window.click("Open as changes") && window.waitForText("2 waiting pods start."));
    }

    void aWrongCountIsRefusedAtItsField()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.go("whatif") && begin(window, "Add a workload…"));
        QVERIFY(window.type("Devices for each pod", "many") && window.click("Add"));
        QVERIFY(window.waitForText("Enter a whole number from 1 to 32."));
    }
};

CLAIMBOARD_TEST(WhatIfTest)

#include "whatiftest.moc"
