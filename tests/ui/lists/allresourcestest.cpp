// All Resources, Events and Resource Quotas, in the demo and on a real control plane.

#include "support/controlplane.h"
#include "support/testrunner.h"
#include "ui/cardreading.h"
#include "ui/editor/editorsteps.h"
#include "ui/widgets/tableview.h"
#include "views/clusters/clusterset.h"

#include <QComboBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QTest>

namespace claimboard::testing {

class AllResourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void listsEditsAndDeletesInTheDemo()
    {
        WindowFixture window;
        cluster::Cluster* demo = window.openDemo();
        QVERIFY(demo && window.clickItem("All Resources"));
        QVERIFY(waitForRow(window, "ConfigMaps", "Demo | serving | llm-chat | 2 | *"));

        QVERIFY(window.clickItem("Edit", "llm-chat") && retype(window, "  model:", "  extra: one\n  model:"));
        QVERIFY(window.click("Submit") && window.click("Confirm"));
        QVERIFY(waitForRow(window, "ConfigMaps", "Demo | serving | llm-chat | 3 | *"));

        // By keyboard: the picker goes by the first letters.
        QTest::keyClicks(window.find<QComboBox>("Kind"), QStringLiteral("sec"));
        QVERIFY(waitForRow(window, "Secrets", "Demo | serving | model-registry | Opaque | 1 | *"));
        demo->setReadOnly(true);
        QVERIFY(!window.find<QPushButton>("Apply Manifests…")->isEnabled());
        selectFirstRow(window, "Secrets");
        window.press(Qt::Key_Delete);
        QVERIFY(window.waitForText("Demo is read-only."));
        window.press(Qt::CTRL | Qt::Key_U);
        QVERIFY(window.waitForText("token: <hidden-") && window.click("Close"));

        demo->setReadOnly(false);
        selectFirstRow(window, "Secrets");
        window.press(Qt::Key_Delete);
        QVERIFY(window.click("Delete") && window.waitForText("There are no Secrets yet."));

        QVERIFY(window.click("Apply Manifests…") && window.type("Namespace", "edge") && window.click("Continue"));
        QVERIFY(window.type("YAML", "apiVersion: v1\nkind: Secret\nmetadata: {name: new}\n") && window.click("Submit"));
        QVERIFY(waitForRow(window, "Secrets", "Demo | edge | new | Opaque | 0 | *"));

        window.restart();
        QVERIFY(window.openDemo() && window.go("resources"));
        QVERIFY(waitForRow(window, "Secrets", "*model-registry*"));
    }

    void showsEventsAndQuotasInTheDemo()
    {
        WindowFixture window;
        QVERIFY(window.openDemo() && window.clickItem("Events"));
        QVERIFY(waitForRow(window, "Events", "* | Scheduled | *"));
        QVERIFY(window.click("Warnings only") && window.waitForNoText("Successfully assigned"));
        QVERIFY(window.clickItem("Pod/finetune-7"));
        QCOMPARE(window.route(), QStringLiteral("pods/research/finetune-7"));

        QVERIFY(window.clickItem("Resource Quotas"));
        QVERIFY(waitForRow(window, "Resource Quotas", "Demo | edge | gpus | 0% | 0 of 2 · gpu.nvidia.com*"));
        QVERIFY(beginDraftOf(
            window, "resourceclaims",
            claimText("one").replace(QStringLiteral("name: one"), QStringLiteral("name: one\n  namespace: edge"))));
        QVERIFY(window.click("Submit") && window.waitForText("Created Resource Claim edge/one"));
        QVERIFY(window.go("namespaces/edge"));
        QVERIFY(waitForRow(window, "Resource Quotas", "gpus | gpu.nvidia.com* | 50% | 1 of 2"));
    }

    void followsAServersTableOnlyWhileItShows()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(R"(apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
  - name: v1
    served: true
    storage: true
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
    additionalPrinterColumns:
    - {name: Colour, type: string, jsonPath: .spec.colour}
    - {name: Maker, type: string, jsonPath: .spec.maker, priority: 1}
)"));
        const auto applyWidget = [&](const std::string& name, const std::string& colour) {
            return m_plane.applyAll("{apiVersion: example.com/v1, kind: Widget, metadata: {name: " + name +
                                    "}, spec: {maker: acme, colour: " + colour + "}}");
        };
        QTRY_VERIFY_WITH_TIMEOUT(applyWidget("one", "red"), 30'000);

        WindowFixture window(m_plane.kubeconfig());
        QVERIFY(window.openContext() && window.go("resources"));
        QCOMPARE(window.find<QComboBox>("Kind")->findText(QStringLiteral("TokenReview"), Qt::MatchStartsWith), -1);
        QVERIFY(window.choose("Kind", "Widget (example.com)"));
        QVERIFY(waitForRow(window, "Widgets", "* | default | one | red | *"));
        const ui::TableView* table = window.find<ui::TableView>("Widgets");
        QCOMPARE(table->model()->headerData(3, Qt::Horizontal).toString(), QStringLiteral("Colour"));
        QVERIFY(!table->isColumnHidden(3) && table->isColumnHidden(4));

        CLAIMBOARD_VERIFY_OK(applyWidget("two", "green"));
        QVERIFY(waitForRow(window, "Widgets", "* | two | green | *"));
        QCOMPARE(watchesOf("widgets"), 1);
        QVERIFY(window.go("pods"));
        QTRY_COMPARE_WITH_TIMEOUT(watchesOf("widgets"), 0, 30'000);
        CLAIMBOARD_VERIFY_OK(applyWidget("two", "blue"));
        QVERIFY(window.go("resources") && waitForRow(window, "Widgets", "* | two | blue | *"));

        QVERIFY(window.clickItem("one") && retype(window, "colour: red", "colour: pink"));
        QVERIFY(window.click("Submit") && window.click("Confirm"));
        QVERIFY(waitForRow(window, "Widgets", "* | one | pink | *"));
        QVERIFY(window.clickItem("Delete", "pink") && window.click("Delete") && window.waitForNoText("pink"));
        QVERIFY(!m_plane.get("/apis/example.com/v1/namespaces/default/widgets/one"));

        // The snapshot follows only the warnings of pods.
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(
            "{apiVersion: v1, kind: Event, metadata: {name: two.1}, type: Normal, reason: Painted, message: It is "
            "blue., "
            "involvedObject: {apiVersion: example.com/v1, kind: Widget, namespace: default, name: two}}"));
        QVERIFY(window.go("events") && waitForRow(window, "Events", "* | Widget/two | * | Painted | It is blue.*"));
        QVERIFY(window.click("Warnings only") && window.waitForNoText("It is blue."));

        obeysPermissions();
    }

private:
    void obeysPermissions()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(R"(apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader}
rules: [{apiGroups: [example.com], resources: [widgets], verbs: [get, list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: reader}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
subjects: [{kind: User, name: limited}]
)"));
        WindowFixture window(m_plane.limitedKubeconfig());
        QVERIFY(window.openContext() && window.go("resources") && window.choose("Kind", "Secret"));
        QVERIFY(window.waitForText("You are forbidden to list Secrets"));
        QVERIFY(window.choose("Kind", "Widget") &&
                window.waitForText("You may list widgets.example.com only in default."));
        QVERIFY(waitForRow(window, "Widgets", "* | two | blue | *"));
        const auto isRefused = [&] {
            return window.clusters()
                       .refusal(*window.clusters().selected(), "delete", api::groupKindOf("Widget", "example.com/v1"),
                                Atom("default"))
                       .size() > 0;
        };
        QVERIFY(window.waitFor(QStringLiteral("the access review"), isRefused));
        selectFirstRow(window, "Widgets");
        window.press(Qt::Key_Delete);
        QVERIFY(window.waitForText("You lack the permission \"delete widgets\""));
    }

    static void selectFirstRow(WindowFixture& window, const char* tableName)
    {
        auto* table = window.find<ui::TableView>(tableName);
        QVERIFY(table);
        table->setFocus();
        table->setCurrentIndex(table->model()->index(0, 2));
    }

    /// As the server counts them.
    int watchesOf(const char* resource)
    {
        const QRegularExpression gauge(
            QStringLiteral(R"(apiserver_longrunning_requests\{[^}]*resource="%1"[^}]*verb="WATCH"[^}]*\} (\d+))")
                .arg(QLatin1String(resource)));
        const Result<QByteArray> metrics = m_plane.requestText("GET", "/metrics");
        return metrics ? gauge.match(QString::fromUtf8(*metrics)).captured(1).toInt() : -1;
    }

    ControlPlane m_plane{{.parts = {Part::Etcd, Part::ApiServer}}};
};

CLAIMBOARD_TEST(AllResourcesTest);

} // namespace claimboard::testing

#include "allresourcestest.moc"
