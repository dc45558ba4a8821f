#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"
#include "ui/drafts/drafting.h"
#include "ui/forms/celedit.h"
#include "ui/forms/manifestform.h"
#include "ui/windowfixture.h"
#include "views/drafts/draftsession.h"
#include "views/forms/startingpoints.h"
#include "views/forms/workloads.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPushButton>
#include <QTest>

using namespace claimboard;

/// The forms in the real window, on the demo.
class ClaimFormTest : public QObject
{
    Q_OBJECT

private:
    bool open(const Value& manifest)
    {
        ui::openDraft(m_window->context(), *m_cluster, views::draftOf(manifest), ui::DraftView::Form);
        m_form = m_window->find<ui::ManifestForm>();
        return m_form &&
               m_window->waitFor(QStringLiteral("the catalog"), [&] { return m_form->session().hasCatalog(); });
    }

    bool openBlank(api::GroupKind kind = api::kind::ResourceClaim)
    {
        return open(views::blankManifest(*m_cluster, kind, Atom(kind == api::kind::DeviceClass ? "" : "research")));
    }

    bool openForGpus() { return openBlank() && m_window->choose("Device class", "gpu.nvidia.com"); }

    /// As YAML, so that a failure shows it.
    QString written(std::string_view path) const
    {
        const Value manifest = m_form->manifest();
        const Value* value = FieldPath::parse(path).find(manifest);
        return value ? QString::fromStdString(value->isString() ? value->string() : toYaml(*value)).trimmed()
                     : QString();
    }

    QString expression() const { return written("spec.devices.requests[0].exactly.selectors[0].cel.expression"); }
    QString saidOf(const char* input, int nth = 0) const { return m_window->find(input, nth)->accessibleDescription(); }

    std::unique_ptr<testing::WindowFixture> m_window;
    cluster::Cluster* m_cluster = nullptr;
    ui::ManifestForm* m_form = nullptr;

private slots:
    void init()
    {
        m_window = std::make_unique<testing::WindowFixture>();
        m_cluster = m_window->openDemo();
        QVERIFY(m_cluster);
    }

    void cleanup()
    {
        if (m_form)
            std::exchange(m_form, nullptr)->session().discard();
        m_window.reset();
    }

    void checksFieldsAsTheUserTypes()
    {
        QVERIFY(openBlank());
        QVERIFY(m_window->waitForText("Choose a device class to see where this fits."));
        QCOMPARE(m_window->window().focusWidget(), m_window->find("Name"));
        QCOMPARE(saidOf("Name"), QString());
        QVERIFY(m_window->type("Name", "Big Job"));
        QTRY_VERIFY(!saidOf("Name").isEmpty());
        QVERIFY(m_window->type("Name", "big-job"));
        QTRY_COMPARE(saidOf("Name"), QString());

        QVERIFY(m_window->type("Count", "0"));
        QCOMPARE(saidOf("Count"), QStringLiteral("Must be a whole number, at least 1."));
        QVERIFY(m_window->type("Device class", "gpu.nvida.com"));
        QTRY_VERIFY(saidOf("Device class").contains(QStringLiteral("gpu.nvidia.com")));

        QVERIFY(m_window->click("+ Add Request"));
        QVERIFY(m_window->type("Request name", "gpu", 1));
        QTRY_VERIFY(!saidOf("Request name", 1).isEmpty());
        QVERIFY(m_window->click("Remove request"));
        QCOMPARE(written("spec.devices.requests"),
                 QStringLiteral("- name: gpu\n  exactly:\n    deviceClassName: gpu.nvidia.com\n    count: 1"));
    }

    void putsARefusalAtTheFieldThatItNames()
    {
        QVERIFY(openForGpus());
        QVERIFY(m_window->click("+ Add Request"));
        const std::vector<Problem> unplaced = m_form->showProblems(
            {{{.field = QStringLiteral("spec.devices.requests[1].exactly.count")}, QStringLiteral("Over the quota.")},
             {{.field = QStringLiteral("status.allocation")}, QStringLiteral("Not a field of the form.")}},
            true);
        QCOMPARE(saidOf("Count", 1), QStringLiteral("Over the quota."));
        QCOMPARE(m_form->focusWidget(), m_window->find<QComboBox>("Count", 1));
        QCOMPARE(unplaced.size(), 1U);
    }

    void offersTheClustersValuesWithCounts()
    {
        QVERIFY(openForGpus());
        QVERIFY(m_window->click("+ Condition"));
        QVERIFY(m_window->choose("Attribute", "architecture"));
        auto* values = m_window->find<QComboBox>("Value");
        QCOMPARE(values->count(), 3);
        QCOMPARE(values->itemData(values->findText(QStringLiteral("Ampere")), Qt::AccessibleDescriptionRole).toString(),
                 QStringLiteral("32"));

        QVERIFY(m_window->choose("Value", "Ampere"));
        QCOMPARE(expression(), QStringLiteral("device.attributes[\"gpu.nvidia.com\"].architecture == \"Ampere\""));
        QVERIFY(m_window->choose("Comparison", "is one of"));
        QVERIFY(m_window->choose("Values", "Hopper"));
        QCOMPARE(expression(),
                 QStringLiteral("device.attributes[\"gpu.nvidia.com\"].architecture in [\"Ampere\", \"Hopper\"]"));
        QVERIFY(m_window->waitForText("Matches 80 of 104 devices"));

        QVERIFY(m_window->choose("Attribute", "memory"));
        QVERIFY(m_window->type("Value", "lots"));
        QVERIFY(m_window->waitForText("The value must be an amount"));
        QVERIFY(m_window->click("Remove condition"));
        QCOMPARE(written("spec.devices.requests[0].exactly.selectors"), QString());
    }

    void guardsAKeyThatDevicesOfANewClassLack()
    {
        QVERIFY(openForGpus());
        QVERIFY(m_window->click("+ Condition"));
        QVERIFY(!expression().contains(QStringLiteral("has(")));
        QVERIFY(m_window->choose("Device class", "dranet.net"));
        QVERIFY(expression().startsWith(QStringLiteral("has(device.capacity[\"gpu.nvidia.com\"].memory) && ")));
    }

    void completesChecksAndReadsBackCel()
    {
        QVERIFY(openForGpus());
        QVERIFY(m_window->click("Edit as CEL"));
        auto* edit = m_window->find<ui::CelEdit>();
        QTest::keyClicks(edit, QStringLiteral("device.attributes['gpu.nvidia.com'].archi"));
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(expression(), QStringLiteral("device.attributes['gpu.nvidia.com'].architecture"));

        edit->insertPlainText(QStringLiteral(" == Hopper"));
        QCOMPARE(edit->extraSelections().value(0).cursor.selectedText(), QStringLiteral("Hopper"));
        QVERIFY(m_window->waitForText(edit->error()));
        QVERIFY(!m_window->find<QPushButton>("Edit as conditions")->isEnabled());

        QVERIFY(m_window->type("CEL expression", "device.attributes['gpu.nvidia.com'].architecture == 'Hopper'"));
        QVERIFY(m_window->waitForText("Matches 48 of 104 devices"));
        QVERIFY(m_window->click("Edit as conditions"));
        QCOMPARE(m_window->find<QComboBox>("Value")->currentText(), QStringLiteral("Hopper"));
    }

    void writesTheRestOfTheSpec()
    {
        QVERIFY(openBlank(api::kind::ResourceClaimTemplate));
        QVERIFY(m_window->type("Name", "uplink"));
        QVERIFY(m_window->choose("Device class", "net.example.com"));
        QVERIFY(m_window->choose("Count", "All"));
        QVERIFY(m_window->click("More…") && m_window->click("Capacity share"));
        QVERIFY(m_window->type("Amount", "25G"));
        QVERIFY(m_window->click("+ Toleration"));
        QVERIFY(m_window->type("Taint key", "example.com/heat") && m_window->type("Taint value", "high"));
        QVERIFY(m_window->choose("Taint effect", "NoExecute") && m_window->type("Seconds before eviction", "30"));
        QVERIFY(m_window->click("+ Constraint") && m_window->choose("Relation", "each have another"));
        QVERIFY(m_window->choose("Constrained attribute", "index") && m_window->choose("Constrained requests", "gpu"));
        QVERIFY(m_window->click("+ Driver config") && m_window->type("Parameters", "mtu: [9000"));
        QVERIFY(m_window->waitForText("Line 1:"));
        QVERIFY(m_window->click("+ Metadata…") && m_window->click("Label of each claim"));
        QVERIFY(m_window->type("Label key", "team") && m_window->type("Label value", "edge"));
        QCOMPARE(m_window->find<QPlainTextEdit>("Parameters")->toPlainText(), QStringLiteral("mtu: [9000"));
        QVERIFY(m_window->type("Parameters", "mtu: 9000"));
        QVERIFY(m_window->type("Request name", "nic"));

        const Value expected = *parseYaml(R"(
            metadata: {labels: {team: edge}}
            spec:
              devices:
                requests:
                - name: nic
                  exactly:
                    deviceClassName: net.example.com
                    allocationMode: All
                    capacity: {requests: {egressBandwidth: 25G}}
                    tolerations:
                    - {key: example.com/heat, operator: Equal, value: high, effect: NoExecute, tolerationSeconds: 30}
                constraints: [{requests: [nic], distinctAttribute: net.example.com/index}]
                config: [{opaque: {driver: net.example.com, parameters: {mtu: 9000}}}])");
        QVERIFY2(m_form->manifest()["spec"] == expected, qPrintable(written("spec")));
        QTRY_VERIFY(m_form->session().isAnalysisCurrent() && m_form->session().analysis().isAcceptable);
    }

    void checksTheNamespaceForAdminAccess()
    {
        QVERIFY(openForGpus());
        QVERIFY(m_window->click("More…") && m_window->click("Admin access"));
        QVERIFY(m_window->waitForText("needs the label resource.kubernetes.io/admin-access"));
        QVERIFY(!m_window->find<QPushButton>("+ Fallback")->isEnabled());
    }

    void keepsReferencesWhileFallbacksComeAndGo()
    {
        QVERIFY(openForGpus());
        QVERIFY(m_window->click("+ Fallback") && m_window->type("Count", "4", 1));
        QVERIFY(m_window->click("+ Constraint") && m_window->choose("Constrained requests", "gpu/fallback"));
        QVERIFY(m_window->click("Try this earlier"));
        QCOMPARE(written("spec.devices.requests[0].firstAvailable[0].count"), QStringLiteral("4"));
        // On the way, the name is empty, and then its sibling's.
        QVERIFY(m_window->type("Name", "", 1) && m_window->type("Name", "preferred-4", 1));
        QCOMPARE(written("spec.devices.constraints[0].requests"), QStringLiteral("- gpu/preferred-4"));
        QVERIFY(m_window->click("Remove fallback"));
        QCOMPARE(written("spec.devices.requests[0].exactly.count"), QStringLiteral("4"));
        QCOMPARE(written("spec.devices.constraints[0].requests"), QStringLiteral("- gpu"));
    }

    void startsFromTheCluster_data()
    {
        QTest::addColumn<QByteArray>("point");
        QTest::addColumn<QByteArray>("part");
        QTest::newRow("one GPU") << QByteArray("One GPU") << QByteArray("deviceClassName: gpu.nvidia.com");
        QTest::newRow("partition") << QByteArray("A partition") << QByteArray("deviceClassName: mig.nvidia.com");
        QTest::newRow("aligned") << QByteArray("GPUs with an aligned NIC")
                                 << QByteArray("matchAttribute: resource.kubernetes.io/pcieRoot");
        QTest::newRow("ladder") << QByteArray("The largest GPU") << QByteArray("quantity(\"24Gi\")");
        QTest::newRow("model") << QByteArray("A device like NVIDIA L4") << QByteArray("productName == \"NVIDIA L4\"");
        QTest::newRow("copy") << QByteArray("A copy of Resource Claim Template research/two-a100")
                              << QByteArray("A100");
    }

    void startsFromTheCluster()
    {
        QFETCH(QByteArray, point);
        QFETCH(QByteArray, part);
        QVERIFY(openBlank() && m_window->type("Request name", "mine"));
        QVERIFY(m_window->choose("Start from", QLatin1String(point)));
        QTRY_VERIFY2(written("spec").contains(QLatin1String(part)), qPrintable(written("spec")));
        QVERIFY(m_window->waitForText("Fits on"));
        QVERIFY(m_window->choose("Start from", "Your own"));
        QCOMPARE(written("spec.devices.requests[0].name"), QStringLiteral("mine"));
    }

    void disablesWhatTheReleaseLacks()
    {
        m_cluster =
            m_window->openYaml(R"(
            apiVersion: v1
            kind: Node
            metadata: {name: old}
            status: {nodeInfo: {kubeletVersion: v1.32.3}}
)"
                               "---\n{apiVersion: resource.k8s.io/v1beta1, kind: DeviceClass, metadata: {name: gpu}}");
        QVERIFY(m_cluster && openBlank());
        for (const char* link : {"+ Fallback", "+ Toleration"}) {
            QVERIFY(!m_window->find(link)->isEnabled());
            QVERIFY2(saidOf(link).startsWith(QStringLiteral("This needs Kubernetes 1.33")), qPrintable(saidOf(link)));
        }
        QVERIFY(m_window->choose("Device class", "gpu"));
        QCOMPARE(written("spec.devices.requests[0].deviceClassName"), QStringLiteral("gpu"));
    }

    void showsTheDevicesOfAClass()
    {
        QVERIFY(openBlank(api::kind::DeviceClass));
        QVERIFY(m_window->type("Name", "fpga") && m_window->click("+ Condition"));
        QVERIFY(m_window->choose("Value", "fpga.example.com"));
        QVERIFY(m_window->click("+ Condition"));
        QVERIFY(m_window->choose("Attribute", "fpga.example.com/index", 1) && m_window->choose("Value", "2", 1));
        QCOMPARE(written("spec.selectors[0].cel.expression"),
                 QStringLiteral("device.driver == \"fpga.example.com\" &&\n"
                                "has(device.attributes[\"fpga.example.com\"].index) && "
                                "device.attributes[\"fpga.example.com\"].index == 2"));
        QVERIFY(m_window->waitForText("fpga-2"));
        QVERIFY(m_window->waitForNoText("fpga-1"));
    }
};

CLAIMBOARD_TEST(ClaimFormTest)
#include "claimformtest.moc"
