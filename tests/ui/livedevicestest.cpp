#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "support/controlplane.h"
#include "support/testrunner.h"
#include "ui/cardreading.h"

#include <QFile>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

/// Taints, extended resources, device cards and GPU Cluster, against a real API server, scheduler and controller
/// manager.
class LiveDevicesTest : public QObject
{
    Q_OBJECT

    /// Adds a pod and a claim of the same name, and waits until the scheduler has allocated that.
    bool addPod(const char* ns, const char* name, const QString& request, bool isBound = true)
    {
        const QString manifests = uR"(
{apiVersion: v1, kind: Namespace, metadata: {name: %1}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: %2, namespace: %1},
 spec: {devices: {requests: [{name: r, %3}]}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: %2, namespace: %1},
 spec: {resourceClaims: [{name: c, resourceClaimName: %2}],
        containers: [{name: main, image: app, resources: {claims: [{name: c}]}}]}})"_s.arg(
            QLatin1String(ns), QLatin1String(name), request);
        if (m_plane.applyAll(manifests.toStdString()) && m_window->waitFor(QLatin1String(name), [&] {
                const api::SnapshotPtr snapshot = m_cluster->snapshot();
                const auto* pod = snapshot->find<api::Pod>(Atom(ns), name);
                const auto* claim = snapshot->find<api::ResourceClaim>(Atom(ns), name);
                return pod && claim && claim->allocation && pod->isBound() == isBound;
            }))
            return true;
        const Result<Value> stored = m_plane.get(concat("/api/v1/namespaces/", ns, "/pods/", name));
        qWarning().noquote() << (stored ? toQString(toYaml((*stored)["status"])) : stored.error().toString());
        return false;
    }

    static QString ofRole(const char* role, const char* more = "")
    {
        return uR"(deviceClassName: any, selectors: [{cel: {expression: "device.attributes['example.com'].role == '%1'"}}]%2)"_s
            .arg(QLatin1String(role), QLatin1String(more));
    }

    static QString exactly(const char* role, const char* more = "")
    {
        return u"exactly: {%1}"_s.arg(ofRole(role, more));
    }

    /// The server's own word on which pods it is deleting.
    QStringList podsBeingDeleted()
    {
        QStringList names;
        const Result<Value> pods = m_plane.get("/api/v1/pods");
        for (std::size_t index = 0; pods && index < (*pods)["items"].items().size(); ++index) {
            const Value& metadata = (*pods)["items"].at(index)["metadata"];
            if (metadata.contains("deletionTimestamp"))
                names.append(toQString(concat(metadata["namespace"].text(), "/", metadata["name"].text())));
        }
        return names;
    }

    bool hasRow(QAnyStringView table, QAnyStringView pattern) const
    {
        return testing::waitForRow(*m_window, table, pattern);
    }

    testing::ControlPlane m_plane;
    std::unique_ptr<testing::WindowFixture> m_window;
    cluster::Cluster* m_cluster = nullptr;

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        QString crd = testing::sharedDataPath(u"gpu-operator/nvidia.com_gpuclusters.yaml"_s);
        if (crd.isEmpty())
            crd = testing::sourcePath(u"tests/ui/gpucluster/gpucluster-crd.yaml"_s);
        for (const QString& path : {crd, testing::sourcePath(u"tests/ui/devices/devices.yaml"_s)}) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadOnly));
            CLAIMBOARD_VERIFY_OK(m_plane.applyAll(file.readAll().toStdString()));
        }
        QTRY_VERIFY_WITH_TIMEOUT(m_plane.get("/openapi/v3/apis/nvidia.com/v1alpha1"), 60'000);
        m_window = std::make_unique<testing::WindowFixture>(m_plane.kubeconfig());
        m_cluster = m_window->openContext();
        QVERIFY(m_cluster);
    }

    void cleanupTestCase() { m_window.reset(); }

    void aTaintEvictsThePodsThatWerePredicted()
    {
        QVERIFY(addPod("red", "first", exactly("gpu")) && addPod("blue", "second", exactly("gpu")));
        QVERIFY(addPod("red", "bystander", exactly("spare")));
        m_window->context().create(api::kind::DeviceTaintRule);
        QVERIFY(m_window->click("Continue") && m_window->type("Name", "broken") && m_window->choose("Pool", "gpus"));
        QVERIFY(m_window->choose("Effect", "NoExecute") && m_window->waitForText("Evicts 2 pods in 2 namespaces."));
        QStringList predicted;
        for (const QString& row : testing::rowsOfTable(*m_window, "Pods Evicted"))
            predicted.append(row.section(u" | "_s, 0, 0));
        QCOMPARE(predicted, QStringList({u"blue/second"_s, u"red/first"_s}));
        QCOMPARE(podsBeingDeleted(), QStringList());

        QVERIFY(m_window->click("Save") && m_window->click("Submit") && m_window->click("Taint and Evict"));
        QTRY_COMPARE_WITH_TIMEOUT(podsBeingDeleted(), predicted, 60'000);
        QVERIFY(m_window->go("poolstatus") &&
                hasRow("Pools of example.com", "gpus | node-0 | Complete | 3 | 0 | 2 | 1"));
    }

    void aPodUsesADongleOnceTheNodeHasIt()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(R"(
            {apiVersion: v1, kind: Pod, metadata: {name: licensed},
             spec: {containers: [{name: main, image: app, resources: {limits: {example.com/dongle: 3}}}]}})"));
        QVERIFY(m_window->go("pods/default/licensed") && m_window->waitForText("Insufficient example.com/dongle"));

        QVERIFY(m_window->go("nodes/node-0") && m_window->click("Add…"));
        QVERIFY(m_window->type("Resource", "example.com/dongle") && m_window->type("Amount on each node", "4"));
        QVERIFY(m_window->click("Apply"));
        QVERIFY(hasRow("Extended Resources", "example.com/dongle | 75% | 4 | 4 | 3 | 1 | default/licensed (3) | *"));

        QVERIFY(m_window->clickItem("Change…") && m_window->choose("Action", "Remove") && m_window->click("Apply"));
        QVERIFY(m_window->waitForText("Removed example.com/dongle from 1 node."));
        const Result<Value> node = m_plane.get("/api/v1/nodes/node-0");
        CLAIMBOARD_VERIFY_OK(node);
        QVERIFY((*node)["status"]["capacity"] == *parseYaml("{cpu: '8', memory: 8Gi, pods: '110'}"));
    }

    void showsWhatTheSchedulerAllocated()
    {
        QVERIFY(addPod("lab", "part",
                       u"firstAvailable: [{name: a, %1}, {name: b, %2}]"_s.arg(ofRole("none"), ofRole("half"))));
        QVERIFY(m_window->go("resourceclaims/lab/part") && hasRow("Spec", "r/b | Got fallback 1 of 1 | *"));
        QVERIFY(addPod("lab", "share", exactly("nic", ", capacity: {requests: {bandwidth: 4G}}")));
        QVERIFY(m_window->go("nodes/node-0") && hasRow("Partitions", "card | half-0 | half-1 | memory 20.0 GiB"));
        QVERIFY(hasRow("Shared Devices", "nic | 1 | bandwidth | 40% | 4G | 6G | 10G"));

        CLAIMBOARD_VERIFY_OK(m_plane.patch("/api/v1/namespaces/lab/pods/part/status", *parseYaml(R"(
            status: {containerStatuses: [{name: main, image: app, imageID: "", ready: false, restartCount: 0,
              allocatedResourcesStatus: [{name: "claim:c", resources: [{resourceID: example.com/gpu=0, health: Unhealthy}]}]}]})")));
        QVERIFY(m_window->go("resourceclaims/lab/part") && hasRow("Device Health", "half-0 | Unhealthy | part"));
    }

    void followsBindingConditionsUntilThePodIsBound()
    {
        QVERIFY(addPod("lab", "fabric", exactly("fpga"), false) && m_window->go("pods/lab/fabric"));
        QVERIFY(hasRow("Binding Conditions", "fpga | Attached | Awaited") && m_window->shows("min left"));
        CLAIMBOARD_VERIFY_OK(
            m_plane.patch("/apis/resource.k8s.io/v1/namespaces/lab/resourceclaims/fabric/status", *parseYaml(R"(
            status: {devices: [{driver: example.com, pool: others, device: fpga, networkData: {ips: [192.0.2.7/24]},
              conditions: [{type: Attached, status: "True", reason: Done, message: "", lastTransitionTime: "2026-01-01T00:00:00Z"}]}]})")));
        QVERIFY(hasRow("Binding Conditions", "fpga | Attached | Met | *") && hasRow("Scheduling", "Node | node-0"));
        QVERIFY(hasRow("Device Status", "fpga | Addresses | 192.0.2.7/24"));
    }

    void createsAndEditsAGpuCluster()
    {
        const auto storedSpec = [this] {
            const Result<Value> stored = m_plane.get("/apis/nvidia.com/v1alpha1/gpuclusters/gpu-cluster");
            return stored ? toQString(toYaml((*stored)["spec"]["draDriver"])) : stored.error().toString();
        };
        QVERIFY(m_window->clickItem("GPU Cluster") && m_window->click("Create") && m_window->click("Continue"));
        QVERIFY(m_window->type("DRA Driver: Repository", "registry.example.com") &&
                m_window->type("DRA Driver: Image", "driver") && m_window->type("DRA Driver: Version", "1.0"));
        QVERIFY(m_window->click("Add to DRA Driver: Feature gates") &&
                m_window->type("DRA Driver: Feature gates: name", "DynamicMIG") &&
                m_window->choose("DRA Driver: Feature gates: value", "true"));
        QVERIFY(m_window->click("Save") && m_window->waitForText("YAML Preview") && m_window->click("Submit"));
        QVERIFY(hasRow("Status", "Driver Version | 1.0"));
        QCOMPARE(storedSpec(), u"featureGates:\n  DynamicMIG: true\nimage: driver\nrepository: registry.example.com\n"
                               "version: \"1.0\"\n"_s);

        QVERIFY(m_window->click("Edit") && m_window->click("Remove from DRA Driver: Feature gates"));
        QVERIFY(m_window->click("Show or hide GPUs") && m_window->click("Add to GPUs: Kubelet plugin: Environment"));
        QVERIFY(m_window->type("GPUs: Kubelet plugin: Environment: name", "LOG_VERBOSITY") &&
                m_window->type("GPUs: Kubelet plugin: Environment: value", "6"));
        QVERIFY(m_window->click("Save") && m_window->click("Submit") && m_window->click("Confirm"));
        QVERIFY(m_window->waitForText("Updated GPU Cluster gpu-cluster"));
        QCOMPARE(storedSpec(), u"gpus:\n  kubeletPlugin:\n    env:\n    - name: LOG_VERBOSITY\n      value: \"6\"\n"
                               "image: driver\nrepository: registry.example.com\nversion: \"1.0\"\n"_s);
    }
};

CLAIMBOARD_TEST(LiveDevicesTest)
#include "livedevicestest.moc"
