#include "base/text.h"
#include "inventory/inventorybuilder.h"
#include "manifest/json/json.h"
#include "support/controlplane.h"
#include "support/testrunner.h"
#include "ui/devicemap/devicemap.h"
#include "ui/windowfixture.h"
#include "views/devicemap/clustermap.h"

#include <QTest>

#include <algorithm>

using namespace claimboard;
using namespace Qt::StringLiterals;

class DevicePluginTest : public QObject
{
    Q_OBJECT

    static QString pluginCluster() { return testing::sourcePath(u"tests/app/data/deviceplugins.yaml"_s); }

private slots:
    void aClusterWithoutDraHasAFullOverview()
    {
        testing::WindowFixture window;
        QVERIFY(window.openFiles({pluginCluster()}) && window.waitForText("Held by namespace"));
        for (const char* fact : {"NVIDIA H100 80GB HBM3", "5 free", "Up to 5 in one pod", "Tesla T4 (time-slicing)",
                                 "nvidia.com/gpu: Unhealthy"})
            QVERIFY2(window.waitForText(fact), fact);
        QVERIFY(!window.shows("Extended resource") && !window.shows("#0") && !window.shows("Show DRA items"));
        QVERIFY(window.shows("4 share one device") && window.waitForText("holds back 1 of the 8"));

        QVERIFY(window.clickItem("nvidia.com/gpu: Held, namespace web"));
        QVERIFY(window.waitForText("Kubernetes does not say which device it is. 4 of them share a device."));
        QVERIFY(window.clickItem("web/chat"));
        QCOMPARE(window.route(), u"pods/web/chat"_s);
    }

    void whatIsFreeOnARealClusterWithoutDraIsWhatItsSchedulerPlaces()
    {
        testing::ControlPlane plane({.version = u"1.33.4"_s, .gates = QString()});
        CLAIMBOARD_START_OR_SKIP(plane);
        QVERIFY(plane.applyAll(R"(
apiVersion: v1
kind: Node
metadata: {name: a, labels: {cloud.google.com/gke-accelerator: nvidia-l4}}
status:
  capacity: {cpu: "8", memory: 8Gi, pods: "110", nvidia.com/gpu: "4"}
  allocatable: {cpu: "8", memory: 8Gi, pods: "110", nvidia.com/gpu: "3"}
  conditions: [{type: Ready, status: "True"}])"));
        QVERIFY(plane.patch("/api/v1/nodes/a", *parseJson(R"({"spec": {"taints": null}})")));
        testing::WindowFixture window(plane.kubeconfig());
        const cluster::Cluster* cluster = window.openContext();
        QVERIFY(cluster && window.waitForText("NVIDIA L4") && window.waitForText("Up to 3 in one pod"));
        QVERIFY(!window.shows("Create claim") && !window.shows("You cannot see"));

        const auto podFor = [](const char* count) {
            return concat("{apiVersion: v1, kind: Pod, metadata: {name: wants-", count,
                          "}, spec: {containers: [{name: main, image: app, resources: {limits: {nvidia.com/gpu: ",
                          count, "}}}]}}");
        };
        QVERIFY(plane.applyAll(podFor("4")));
        QVERIFY(window.waitFor(u"the refusal"_s, [&] {
            const api::SnapshotPtr snapshot = cluster->snapshot();
            const auto* pod = snapshot->find<api::Pod>(Atom("default"), "wants-4");
            return pod && pod->extras->refusal;
        }));
        QVERIFY(plane.applyAll(podFor("3")));
        QVERIFY(window.waitForText("0 free") && window.waitForText("nvidia.com/gpu: Held, namespace default"));
    }

    void aPodsPageNamesItsModelAndLeadsToTheMap()
    {
        testing::WindowFixture window;
        QVERIFY(window.openFiles({pluginCluster()}) && window.go("pods/lab/train"));
        QVERIFY(window.waitForText("2 × nvidia.com/gpu") && window.shows("NVIDIA H100 80GB HBM3"));
        QVERIFY(window.click("Show on map") && window.waitForText("1 node"));
        const views::MapRow& row = window.find<ui::DeviceMap>("Device map")->rows().at(0);
        QCOMPARE(std::ranges::count_if(row.cells, &views::MapCell::isMarked), 2);
    }

    void aNodesPageNamesItsModelAndItsHolders()
    {
        testing::WindowFixture window;
        QVERIFY(window.openFiles({pluginCluster()}) && window.go("nodes/a"));
        for (const char* fact :
             {"NVIDIA H100 80GB HBM3", "5 of 8", "2 × nvidia.com/gpu", "holds back 1 of the 8 of nvidia.com/gpu"})
            QVERIFY2(window.waitForText(fact), fact);
    }

    void isFoundByItsModel()
    {
        testing::WindowFixture window;
        QVERIFY(window.openFiles({pluginCluster()}) && window.go("pods"));
        window.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(window.type("Go to anything", "tesla t4"));
        window.press(Qt::Key_Return);
        QVERIFY(window.waitForText("nvidia.com/gpu: Held, namespace web, marked"));
    }

    void aComparisonShowsWhatIsTakenAndFreed()
    {
        testing::WindowFixture window;
        const cluster::Cluster* cluster = window.openFiles({pluginCluster()});
        QVERIFY(cluster);
        auto moved = std::make_shared<api::Pod>(*cluster->snapshot()->find<api::Pod>(Atom("lab"), "train"));
        moved->spec.nodeName = Atom("b");
        api::SnapshotBuilder after(*cluster->snapshot());
        after.put(moved);
        const auto inventoryOf = [](const api::SnapshotPtr& snapshot) {
            return std::make_shared<const engine::Inventory>(engine::InventoryBuilder().take(snapshot));
        };
        const views::ClusterMap map = views::mapOf(inventoryOf(after.build()), {}, inventoryOf(cluster->snapshot()));
        QCOMPARE(std::ranges::count(map.rows.at(0).cells, views::MapCell::Look::Freed, &views::MapCell::look), 2);
        QCOMPARE(std::ranges::count(map.rows.at(1).cells, views::MapCell::Look::Picked, &views::MapCell::look), 2);
    }

    void theDemosMapBeginsWithEveryAccelerator()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo() && window.waitForText("nvidia.com/gpu.shared: Held, namespace edge"));
        QVERIFY(window.shows("NVIDIA A30 MIG 1g.6gb") && !window.shows("nic-0"));
    }
};

CLAIMBOARD_TEST(DevicePluginTest)

#include "deviceplugintest.moc"
