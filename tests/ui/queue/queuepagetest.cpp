#include "support/testrunner.h"
#include "ui/windowfixture.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class QueuePageTest : public QObject
{
    Q_OBJECT

private slots:
    void showsTheDemosQueuesAndLeadsToAPod()
    {
        WindowFixture window;
        QVERIFY(window.openDemo() && window.clickItem("Queue"));
        QVERIFY(window.waitForText("Why batch/eval-nightly waits"));
        QVERIFY(window.clickItem("Queued") && window.waitForText("Why research/lr-sweep waits"));
        for (const char* text : {"Kueue: research", "4 × gpu.nvidia.com", "has 2 of 8 left", "6 of 4", "At a gate"})
            QVERIFY2(window.shows(QString::fromUtf8(text)), text);
        window.press(Qt::Key_Down);
        QVERIFY(window.waitForText("Why batch/backfill waits"));
        QVERIFY(window.clickItem("research/finetune-7"));
        QTRY_COMPARE(window.route(), u"pods/research/finetune-7");
    }

    void followsTheClusterUntilNothingWaits()
    {
        WindowFixture window;
        cluster::Cluster* cluster =
            window.openYaml("{apiVersion: v1, kind: Pod, metadata: {name: held, namespace: lab}, spec: {containers: "
                            "[{name: c, image: i}], schedulingGates: [{name: example.com/data}]}}\n---\n"
                            "{apiVersion: v1, kind: Node, metadata: {name: n1}}");
        QVERIFY(cluster && window.go("queue") && window.waitForText("lab/held"));
        QVERIFY(!window.shows("Kueue"));
        cluster->write({.verb = cluster::Write::Verb::Delete, .target = {api::kind::Pod, Atom("lab"), "held"}}, this,
                       [](const Result<cluster::Written>& /*answer*/) {});
        QVERIFY(window.waitForNoText("lab/held") && window.waitForText("Nothing"));
    }
};

CLAIMBOARD_TEST(QueuePageTest)
#include "queuepagetest.moc"
