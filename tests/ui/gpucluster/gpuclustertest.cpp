#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"
#include "ui/cardreading.h"
#include "ui/shell/form.h"
#include "views/drafts/draftstore.h"

#include <QFile>
#include <QLineEdit>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

/// GPU Cluster in the window: the released shape on the demo, and the documented one from a file.
class GpuClusterTest : public QObject
{
    Q_OBJECT

    bool openDocumented(const QByteArray& objects = {}) const
    {
        QFile crd(testing::sourcePath(QStringLiteral("tests/ui/gpucluster/gpucluster-crd.yaml")));
        return crd.open(QIODevice::ReadOnly) && m_window->openYaml(crd.readAll() + objects);
    }

    bool beginCreating() const { return m_window->clickItem("GPU Cluster") && m_window->click("Create"); }
    Value spec() const { return m_window->find<ui::Form>()->manifest()["spec"]; }

    QString placeholderOf(const char* name) const
    {
        QWidget* input = m_window->find(name);
        if (!input)
            return {};
        auto* line = qobject_cast<QLineEdit*>(input);
        return (line ? line : input->findChild<QLineEdit*>())->placeholderText();
    }

    std::unique_ptr<testing::WindowFixture> m_window;

private slots:
    void init() { m_window = std::make_unique<testing::WindowFixture>(); }

    void cleanup()
    {
        m_window.reset();
        for (const views::Draft& draft : views::DraftStore().load().drafts)
            views::DraftStore().remove(draft);
    }

    void showsTheStateAndEachOperand()
    {
        QVERIFY(m_window->openDemo() && m_window->clickItem("GPU Cluster"));
        QVERIFY(m_window->waitForText("technology preview") && m_window->shows("installs no GPU driver"));
        QVERIFY(m_window->clickItem("gpu-cluster") && m_window->waitForText("The operator reports OperandNotReady."));
        QVERIFY(testing::waitForRow(*m_window, "Status", "Namespace | gpu-operator"));
        QVERIFY(testing::waitForRow(*m_window, "Conditions", "Ready | False | Error | *"));
        for (const char* row :
             {"nvidia-dra-driver-kubelet-plugin | DaemonSet | 13 of 14 ready | * | l4-04 | *BackOff",
              "nvidia-dra-driver-controller | Deployment | 1 of 1 ready", "nvidia-dcgm-dra | DaemonSet | Off"})
            QVERIFY(testing::waitForRow(*m_window, "Operands", row));
    }

    void createLeadsToEditingTheOneThatExists()
    {
        QVERIFY(m_window->openDemo() && beginCreating() && m_window->waitForText("you will edit gpu-cluster"));
        QVERIFY(m_window->click("Continue") && m_window->type("DRA Driver: Version", "v0.5.0"));
        QVERIFY(m_window->click("Show or hide GPUs"));
        QCOMPARE(placeholderOf("GPUs: Kubelet plugin: Health check: Port"), u"Default: 51516"_s);
        QVERIFY(m_window->type("GPUs: Kubelet plugin: Health check: Port", "70000") && m_window->waitForText("65535"));
        QVERIFY(m_window->type("GPUs: Kubelet plugin: Health check: Port", ""));
        QVERIFY(!spec()["draDriver"].contains("gpus"));

        QVERIFY(m_window->click("Save") && m_window->waitForText("YAML Preview") && m_window->click("Submit"));
        QVERIFY(m_window->click("Confirm") && testing::waitForRow(*m_window, "Status", "Driver Version | v0.5.0"));
        QVERIFY(testing::waitForRow(*m_window, "Status", "Feature Gates | DynamicMIG=true"));
    }

    void followsTheDocumentedShape()
    {
        QVERIFY(openDocumented() && beginCreating() && m_window->click("Continue"));
        QCOMPARE(placeholderOf("DRA Driver: Image"), u"Default: dra-driver"_s);
        QVERIFY(m_window->click("Show or hide Compute Domains") && m_window->click("Show or hide Host Paths"));
        QCOMPARE(placeholderOf("Compute Domains: Enabled"), u"Default: true"_s);
        QCOMPARE(placeholderOf("Host Paths: Root file system"), u"Default: /"_s);
        QVERIFY(testing::waitForRow(*m_window, "The Operator Will Run", "nvidia-dcgm-exporter-dra | DaemonSet | On"));

        QVERIFY(m_window->type("Compute Domains: Kubelet plugin: Health check port", "-1"));
        QVERIFY(spec() == *parseYaml("draDriver: {computeDomains: {kubeletPlugin: {healthcheckPort: -1}}}"));
    }

    void anIgnoredDuplicatePointsToTheActiveOne()
    {
        QVERIFY(openDocumented(R"(
---
{apiVersion: nvidia.com/v1alpha1, kind: GPUCluster, metadata: {name: first, creationTimestamp: "2026-01-01T00:00:00Z"}, spec: {draDriver: {}}, status: {state: disabled}}
---
{apiVersion: nvidia.com/v1alpha1, kind: GPUCluster, metadata: {name: copy, creationTimestamp: "2025-12-31T00:00:00Z"}, spec: {draDriver: {}}, status: {state: ignored}}
---
{apiVersion: nvidia.com/v1, kind: ClusterPolicy, metadata: {name: cluster-policy}, spec: {}})"));
        QVERIFY(m_window->go("gpuclusters/copy") && testing::waitForRow(*m_window, "Status", "State | Ignored"));
        QVERIFY(m_window->shows("ClusterPolicy cluster-policy exists too.") && m_window->click("Open first"));
        QVERIFY(testing::waitForRow(*m_window, "Status", "State | Disabled"));
        QVERIFY(testing::waitForRow(*m_window, "Operands", "nvidia-dra-validator | DaemonSet | Missing"));
        QVERIFY(beginCreating() && m_window->waitForText("you will edit first"));
    }
};

CLAIMBOARD_TEST(GpuClusterTest)
#include "gpuclustertest.moc"
