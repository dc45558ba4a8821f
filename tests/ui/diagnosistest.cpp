#include "support/testrunner.h"
#include "ui/windowfixture.h"

#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class DiagnosisTest : public QObject
{
    Q_OBJECT

private slots:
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

    void goesOnceThePodIsPlaced()
    {
        testing::WindowFixture window;
        cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo && window.go("pods/research/finetune-7") && window.waitForText("Why it is pending"));
        const dra::ObjectRef holder{dra::kind::Deployment, Atom("research"), "finetune"};
        demo->write(
            {.verb = cluster::Write::Verb::Delete, .target = holder, .uid = demo->snapshot()->find(holder)->uid}, this,
            [](const auto&) {});
        QVERIFY(window.waitForNoText("Why it is pending"));
    }
};

CLAIMBOARD_TEST(DiagnosisTest)

#include "diagnosistest.moc"
