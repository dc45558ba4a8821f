#include "base/text.h"
#include "manifest/json/json.h"
#include "support/testrunner.h"
#include "ui/cardreading.h"
#include "ui/devices/partitioncard.h"
#include "ui/forms/manifestform.h"
#include "views/drafts/draftsession.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

/// The cards and pages about devices, on the demo and on what a real 1.36 served.
class DeviceCardsTest : public QObject
{
    Q_OBJECT

    bool hasRow(QAnyStringView table, QAnyStringView pattern) const
    {
        return testing::waitForRow(*m_window, table, pattern);
    }

    /// The claim that a pod has under its first entry.
    bool openClaimOf(const char* ns, const char* pod) const
    {
        const auto* found = m_window->clusters().selected()->snapshot()->find<api::Pod>(Atom(ns), pod);
        return found && m_window->go(concat("resourceclaims/", ns, "/", found->claimNames().front()));
    }

    static QString releaseDump() { return testing::sharedDataPath(QStringLiteral("release-1.36/cluster.yaml")); }

    std::unique_ptr<testing::WindowFixture> m_window;

private slots:
    void init() { m_window = std::make_unique<testing::WindowFixture>(); }
    void cleanup() { m_window.reset(); }

    void drawsPartitionsInTheirPlaces()
    {
        QVERIFY(m_window->openDemo() && m_window->go("nodes/a100-01"));
        QVERIFY(hasRow("Partitions", "gpu-0 | 1g.5gb, 2g.10gb, 3g.20gb | 1g.5gb | 1 of 8 slots, *"));
        QVERIFY(hasRow("Partitions", "gpu-2 | Nothing is held | Whole, 1g.5gb ×7, 2g.10gb ×3, 3g.20gb ×2 | 8 of 8 *"));
        const std::vector<views::PartitionSpan> expected{
            {0, 0.25, u"2g.10gb"_s}, {0.25, 0.125, u"1g.5gb"_s}, {0.5, 0.5, u"3g.20gb"_s}};
        QVERIFY(m_window->find<ui::PartitionCard>()->drawings().front().spans == expected);

        QVERIFY(hasRow("Devices", "gpu-0-mig-3g20gb-9-4 | Held | serving/speech-to-text-*"));
        QVERIFY(!m_window->shows("gpu-2-mig-"));
        QVERIFY(m_window->go("resourceslices/a100-01-gpu.nvidia.com-gpu-1"));
        QVERIFY(hasRow("Partitions", "gpu-1 | 3g.20gb | 1g.5gb ×3, 2g.10gb, 3g.20gb | 4 of 8 slots, *"));
        QCOMPARE(testing::rowsOfTable(*m_window, "Partitions").size(), 1);
    }

    void showsSharesByHolder()
    {
        QVERIFY(m_window->openDemo() && m_window->go("resourceslices/edge-01-net.example.com"));
        QVERIFY(hasRow("Shared Devices", "nic-0 | 3 | egressBandwidth | 75% | 75G | 25G | 100G"));
        QVERIFY(hasRow("Shared Devices", "nic-1 | 0 | egressBandwidth | 0% | 0 | 100G | 100G"));
        QVERIFY(hasRow("Devices", "edge/gateway-* | egressBandwidth: 25G, *"));
    }

    void saysWhichFallbackAClaimGot()
    {
        const cluster::Cluster* demo = m_window->openDemo();
        QVERIFY(demo);
        const auto pods = demo->snapshot()->findNode(Atom("a100-02"))->pods;
        const auto pod = std::ranges::find_if(pods, [](const auto& one) { return one->name.starts_with("reranker"); });
        QVERIFY(pod != pods.end() && openClaimOf("serving", (*pod)->name.c_str()));
        QVERIFY(hasRow("Spec", "gpu/h100 | Did not fit | *"));
        QVERIFY(hasRow("Spec", "gpu/a100 | Got fallback 1 of 2 | *"));
        QVERIFY(hasRow("Spec", "gpu/l4 | Not needed | *"));
    }

    void countsDownToTheEndOfBinding()
    {
        QVERIFY(m_window->openDemo() && m_window->go("pods/edge/transcoder-1"));
        QVERIFY(hasRow("Binding Conditions", "fpga-1 | FabricAttached | Awaited*"));
        QVERIFY(m_window->shows("7 min left") || m_window->shows("8 min left"));
        QVERIFY(openClaimOf("edge", "transcoder-0") && hasRow("Binding Conditions", "fpga-0 | FabricAttached | Met*"));
        QVERIFY(!m_window->shows("min left"));
    }

    void showsWhatTheDriverReports()
    {
        QVERIFY(m_window->openDemo() && openClaimOf("research", "pretrain-1"));
        QVERIFY(hasRow("Device Status", "pci-0000-40-1b-0 | Interface | ib1"));
        QVERIFY(hasRow("Device Status", "Addresses | 192.0.2.11/24"));
    }

    void showsHealthOnThePodTheClaimAndTheMap()
    {
        QVERIFY(m_window->openDemo() && m_window->waitForText("gpu-4: Unhealthy"));
        QVERIFY(m_window->go("pods/research/ablation-5"));
        QVERIFY(hasRow("Device Health", "gpu-4 | Unhealthy | ablation-5-gpu-* | XID 48: double-bit ECC error"));
        QVERIFY(openClaimOf("research", "ablation-5"));
        QVERIFY(hasRow("Device Health", "gpu-4 | Unhealthy | ablation-5 | XID 48: double-bit ECC error"));
    }

    void derivesTheMetadataFiles()
    {
        QVERIFY(m_window->openDemo() && openClaimOf("research", "pretrain-1"));
        QVERIFY(m_window->waitForText("Derived from the slice") && m_window->choose("Metadata file", "Request nic"));
        QVERIFY(m_window->shows(
            "/var/run/kubernetes.io/dra-device-attributes/resourceclaimtemplates/gpus/nic/dra.net-metadata.json"));
        const Result<Value> file =
            parseJson(m_window->find<QPlainTextEdit>("Expected content")->toPlainText().toStdString());
        QVERIFY(file);
        const Value& device = (*file)["requests"].at(0)["devices"].at(0);
        QCOMPARE(device["attributes"]["dra.net/ifName"]["string"].text(), "ib1");
        QCOMPARE(device["networkData"]["interfaceName"].text(), "ib1");
    }

    void listAttributesAreShownAndPicked()
    {
        QVERIFY(m_window->openDemo() && m_window->go("resourceslices/edge-01-dra.cpu"));
        QVERIFY(hasRow("Devices", "cpudevnuma001 | *pcieRoot: pci0000:90, pci0000:c0*"));

        m_window->context().create(api::kind::ResourceClaim);
        QVERIFY(m_window->click("Continue"));
        QVERIFY(m_window->waitFor(u"the catalog"_s,
                                  [&] { return m_window->find<ui::ManifestForm>()->session().hasCatalog(); }));
        QVERIFY(m_window->choose("Device class", "dra.cpu"));
        QVERIFY(m_window->click("+ Condition") && m_window->choose("Attribute", "pcieRoot"));
        QVERIFY(m_window->choose("Value", "pci0000:c0") && m_window->click("Edit as YAML"));
        QVERIFY(m_window->waitForText("includes(\"pci0000:c0\")") &&
                m_window->waitForText("pcieRoot includes pci0000:c0"));
        QVERIFY(m_window->shows("cpudevnuma001: Free"));
        QVERIFY(m_window->click("Cancel") && m_window->click("Discard"));
    }

    void countsCpuByNumaNode()
    {
        QVERIFY(m_window->openDemo() && m_window->go("nodes/edge-01"));
        QVERIFY(hasRow("CPU and Memory Through DRA", "cpu | 0 | 3 | 75% | 24 | 8 | 32"));
        QVERIFY(hasRow("CPU and Memory Through DRA", "cpu | 1 | 0 | 0% | 0 | 32 | 32"));
    }

    void podGroupsHaveAListAndAPage()
    {
        QVERIFY(m_window->openDemo() && m_window->clickItem("Pod Groups") && m_window->clickItem("pretrain"));
        QVERIFY(hasRow("Status", "Policy | Gang of at least 4 pods") && hasRow("Status", "Members | 4 of 4 scheduled"));
        QVERIFY(hasRow("Resource Claims", "nvlink | nvlink-channel | pretrain-nvlink-*channel-0"));
        QVERIFY(hasRow("Members", "pretrain-3 | Running | h100-01 | pretrain-nvlink-* | pretrain-3-gpus-*"));
    }

    void poolStatusCountsHereAndAsksTheCluster()
    {
        const cluster::Cluster* demo = m_window->openDemo();
        QVERIFY(demo && m_window->clickItem("Pool Status"));
        // The cluster takes the exporter's admin access for eight more allocations, and overlooks the taint.
        QVERIFY(hasRow("Pools of gpu.nvidia.com",
                       "h100-03 | h100-03 | Complete | 8 | 0 | 7 | 1 | 0 of 8 available, 15 allocated"));
        QVERIFY(m_window->clickItem("net.example.com"));
        QVERIFY(hasRow("Pools of net.example.com", "edge-01 | edge-01 | Complete | 2 | 1 | 1 | 0 of 2 available, 3 *"));
        QTRY_VERIFY(demo->snapshot()->table(api::kind::ResourcePoolStatusRequest).empty());
    }

    void olderReleasesShowOnlyWhatTheyServe()
    {
        QVERIFY(m_window->openYaml(R"(
{apiVersion: resource.k8s.io/v1alpha3, kind: ResourceSlice, metadata: {name: n0},
 spec: {driver: gpu.example.com, nodeName: n0, pool: {name: n0, generation: 1, resourceSliceCount: 2},
        devices: [{name: gpu-0, basic: {}}]}}
---
{apiVersion: resource.k8s.io/v1alpha3, kind: ResourceClaim, metadata: {name: held},
 spec: {devices: {requests: [{name: gpu, deviceClassName: gpu}]}},
 status: {allocation: {devices: {results: [{request: gpu, driver: gpu.example.com, pool: n0, device: gpu-0}]}}}})"));
        QVERIFY(m_window->go("poolstatus") && hasRow("Pools of gpu.example.com", "n0 | n0 | Incomplete | 1 | 0 | 1"));
        QVERIFY(!m_window->shows("Ask the Cluster Again"));
        QVERIFY(m_window->go("resourceclaims/default/held") && m_window->waitForText("No recent events."));
        for (const char* absent : {"Device Metadata", "Binding Conditions", "Device Health", "Device Status"})
            QVERIFY2(!m_window->shows(absent), absent);
    }

    void readsWhatARealControlPlaneServed()
    {
        if (releaseDump().isEmpty())
            QSKIP("The dump of a 1.36 cluster is not here.");
        cluster::Cluster* cluster = m_window->openFiles({releaseDump()});
        QVERIFY(cluster && m_window->go("nodes/node-0"));
        QVERIFY(hasRow("CPU and Memory Through DRA", "cpu | 0 | 1 | 75% | 6 | 2 | 8"));
        QVERIFY(hasRow("Resources", "cpu | 38% | 6 | 10 | 16"));
        QVERIFY(m_window->go("podgroups/lab/trainers"));
        QVERIFY(hasRow("Members", "trainer-1 | * | node-0 | trainers-link-4j4fz | trainer-1-gpu-vzfcs"));
        QVERIFY(openClaimOf("lab", "legacy") &&
                m_window->waitForText("resourceclaims/legacy-extended-resources-fr2cv/"));
        QVERIFY(m_window->go("pods/lab/trainer-0") && hasRow("Device Health", "gpu-2 | Unhealthy | *memory errors"));
        QVERIFY(m_window->go("deviceclasses/gpu.example.com") && hasRow("Extended Resource", "Name | example.com/gpu"));

        // Its controller counted the same devices.
        QVERIFY(m_window->go("devicetaintrules/rehearsal") && m_window->waitForText("Matches 4 devices"));
        QVERIFY(m_window->shows("4 published devices selected. 1 allocated device selected."));
        QVERIFY(hasRow("Devices Matched", "node-0 | gpu.example.com | gpu-0, * | 1"));

        // Read-only, so these are the figures that the real controller left.
        cluster->setReadOnly(true);
        QVERIFY(m_window->go("poolstatus"));
        QVERIFY(hasRow("Pools of gpu.example.com", "node-1 | * | 4 | 1 | 3 | 1 of 4 available, 3 allocated"));
    }
};

CLAIMBOARD_TEST(DeviceCardsTest)
#include "devicecardstest.moc"
