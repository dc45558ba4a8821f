#include "base/text.h"
#include "support/testrunner.h"
#include "ui/devicemap/devicemap.h"
#include "ui/windowfixture.h"

#include <QAbstractItemModelTester>
#include <QProgressBar>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class OverviewTest : public QObject
{
    Q_OBJECT

    /// Each node has two GPUs, and a claim holds one on every third.
    static QByteArray likeNodes(int count)
    {
        QString yaml;
        for (int index = 0; index < count; ++index) {
            QString objects = QStringLiteral("---\n{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: "
                                             "{name: %1}, spec: {driver: gpu.example.com, nodeName: %1, "
                                             "pool: {name: %1, generation: 1, resourceSliceCount: 1}, devices: [{name: "
                                             "gpu-0}, {name: gpu-1, attributes: {uuid: {string: GPU-of-%1-b}}}]}}\n");
            if (index % 3 == 0) {
                objects += QStringLiteral("---\n{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: "
                                          "%1}, spec: {devices: {requests: [{name: gpu, exactly: "
                                          "{deviceClassName: gpu}}]}}, status: {allocation: {devices: {results: "
                                          "[{request: gpu, driver: gpu.example.com, pool: %1, device: gpu-0}]}}}}\n");
            }
            yaml += objects.arg(QStringLiteral("node-%1").arg(index, 3, 10, QLatin1Char('0')));
        }
        return yaml.toUtf8();
    }

    static const std::vector<views::MapRow>& mapRows(const testing::WindowFixture& window)
    {
        return window.find<ui::DeviceMap>("Device map")->rows();
    }

private slots:
    void countsByModelClassAndExtendedResource()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.waitForText("Held by namespace"));
        for (const char* fact : {"NVIDIA H100 80GB HBM3", "of 48", "Up to 3 in one request", "Free by device class",
                                 "mig.nvidia.com", "example.com/dongle", "Extended resource"})
            QVERIFY2(window.shows(fact), fact);
        const auto* bar = window.find<QProgressBar>("Share of NVIDIA H100 80GB HBM3 that is not free");
        QVERIFY(bar && bar->value() > 50 && bar->value() < 100);
    }

    void devicesWithAnUnknownFieldAreNotSurelyFree()
    {
        testing::WindowFixture window;
        QVERIFY(
            window.openYaml("{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: a}, spec: {driver: "
                            "gpu.example.com, nodeName: a, pool: {name: a, generation: 1, resourceSliceCount: 1}, "
                            "devices: [{name: gpu-0, novelty: true}, {name: gpu-1}]}}"));
        QVERIFY(window.waitForText("novelty, which Claimboard does not know, so fewer devices may be free."));
        QVERIFY(window.shows("At most 2 free"));
    }

    void needsAttentionLeadsToWhatIsWrong()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.click("Show more") && window.waitForText("Leaked"));
        for (const char* fact : {"finetune-7", "gpu.nvida.com", "Slice missing", "Offered twice", "Not deleted",
                                 "Unused", "Unhealthy", "Driver down", "Node l4-04: Container main keeps crashing."})
            QVERIFY2(window.waitForText(fact), fact);
        QVERIFY(!window.shows("scratch-gpu"));
        QVERIFY(window.click("sweep-17-gpu"));
        QCOMPARE(window.route(), u"resourceclaims/research/sweep-17-gpu"_s);
        QVERIFY(window.waitForText("It has no owner, so nothing will delete it."));
    }

    void aCellLeadsToItsHoldersAndBack()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo());
        QVERIFY(window.type("Filter by node, model or namespace", "h100-02") && window.waitForText("1 node"));
        QVERIFY(window.clickItem("gpu-0: Held, namespace serving") && window.waitForText("h100-02-gpu.nvidia.com"));
        QVERIFY(window.shows("serving/llm-chat-"));
        QVERIFY(window.clickItem("llm-chat", "Deployment"));
        QCOMPARE(window.route(), u"deployments/serving/llm-chat"_s);

        QVERIFY(window.click("Show on map") && window.waitForText("5 nodes"));
        QCOMPARE(window.route(), u"overview"_s);
        qsizetype marked = 0;
        for (const views::MapRow& row : mapRows(window))
            marked += std::ranges::count_if(row.cells, &views::MapCell::isMarked);
        QCOMPARE(marked, 12);
    }

    void theMapWorksByKeyboardAndSaysItsStatesInWords()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo());
        QVERIFY(window.type("Filter by node, model or namespace", "h100-05") && window.waitForText("1 node"));
        auto* map = window.find<ui::DeviceMap>("Device map");
        const QAbstractItemModelTester tester(map->model());
        map->setFocus();
        for (int step = 0; step < 5; ++step)
            window.press(Qt::Key_Right);
        QCOMPARE(map->currentIndex().data(Qt::AccessibleTextRole).toString(),
                 u"gpu-4: Unhealthy, namespace research"_s);
        window.press(Qt::Key_Return);
        QVERIFY(window.waitForText("XID 48: double-bit ECC error"));
    }

    void theMapFollowsTheCluster()
    {
        testing::WindowFixture window;
        cluster::Cluster* cluster = window.openYaml(likeNodes(1));
        QVERIFY(cluster && window.waitForText("gpu-0: Held"));
        const api::ObjectRef claim{api::kind::ResourceClaim, Atom("default"), "node-000"};
        cluster->write({.verb = cluster::Write::Verb::Delete,
                        .target = claim,
                        .uid = cluster->snapshot()->find(claim)->uid.string()},
                       this, [](const auto&) {});
        QVERIFY(window.waitForText("gpu-0: Free") && window.waitForText("2 free"));
    }

    void likeNodesOfALargeClusterShareARow()
    {
        testing::WindowFixture window;
        QVERIFY(window.openYaml(likeNodes(300)) && window.waitForText("200 nodes"));
        QCOMPARE(mapRows(window).size(), 2U);
        QVERIFY(!window.shows("node-003"));
        QVERIFY(window.clickItem("100 nodes, gpu.example.com, 1 free") && window.waitForText("node-003"));
    }

    void goesToAnObjectOrToADeviceByItsUuid()
    {
        testing::WindowFixture window;
        QVERIFY(window.openYaml(likeNodes(300)));
        window.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(window.type("Go to anything", "claim node-012"));
        window.press(Qt::Key_Return);
        QTRY_COMPARE(window.route(), u"resourceclaims/default/node-012"_s);

        window.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(window.type("Go to anything", "no-such-thing") && window.waitForText("Nothing has that name"));
        QVERIFY(window.type("Go to anything", "gpu-of-node-217-B"));
        window.press(Qt::Key_Return);
        QVERIFY(window.waitForText("gpu-1: Free, marked"));
        QCOMPARE(toQString(mapRows(window).front().node), u"node-217"_s);
    }

    void tabGoesThroughWhatIsFoundAndTheFocusFollows()
    {
        testing::WindowFixture window;
        QVERIFY(window.openYaml(likeNodes(4)));
        window.press(Qt::Key_F6);
        window.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(window.type("Go to anything", "claim node-00"));
        testing::waitForWorkers();
        window.press(Qt::Key_Tab);
        window.press(Qt::Key_Return);
        QTRY_COMPARE(window.route(), u"resourceclaims/default/node-003"_s);
        QVERIFY(window.page()->isAncestorOf(window.window().focusWidget()));
    }

    void offersTheDraItemsUntilTheUserHasChosen()
    {
        testing::WindowFixture window;
        QVERIFY(window.openYaml(likeNodes(1)) && window.waitForText("Show DRA items"));
        QVERIFY(!window.shows("Resource Claim Templates"));
        QVERIFY(window.click("Show DRA items") && window.waitForText("Resource Claim Templates"));
        QVERIFY(!window.shows("Show DRA items"));
    }
};

CLAIMBOARD_TEST(OverviewTest)

#include "overviewtest.moc"
