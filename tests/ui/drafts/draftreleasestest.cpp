// The main job through the window, on the real API server of each release.

#include "support/controlplane.h"
#include "support/testrunner.h"
#include "ui/editor/editorsteps.h"
#include "ui/editor/yamleditor.h"

namespace claimboard::testing {

class DraftReleasesTest : public QObject
{
    Q_OBJECT

private slots:
    void createsEditsReplacesAndDeletes_data()
    {
        QTest::addColumn<QString>("apiVersion");
        QTest::newRow("1.31.4") << "resource.k8s.io/v1alpha3";
        QTest::newRow("1.32.3") << "resource.k8s.io/v1beta1";
        QTest::newRow("1.33.4") << "resource.k8s.io/v1beta2";
        QTest::newRow("1.34.3") << "resource.k8s.io/v1";
    }

    void createsEditsReplacesAndDeletes()
    {
        QFETCH(QString, apiVersion);
        ControlPlane plane({.version = QLatin1String(QTest::currentDataTag()), .parts = {Part::Etcd, Part::ApiServer}});
        CLAIMBOARD_START_OR_SKIP(plane);
        WindowFixture window(plane.kubeconfig());
        QVERIFY(window.openContext());

        for (const std::string plural : {"resourceclaims", "resourceclaimtemplates"}) {
            const std::string path = "/apis/" + apiVersion.toStdString() + "/namespaces/default/" + plural + "/probe";
            const auto live = [&] {
                const Result<Value> found = plane.get(path);
                return found ? *found : Value();
            };
            const auto count = [&] { return firstCount(plural == "resourceclaims" ? live() : live()["spec"]); };

            QVERIFY(beginDraft(window, plural, "From Form"));
            QVERIFY(window.type("Name", "probe") && window.type("Device class", "gpu.example.com") &&
                    window.type("Count", "2"));
            QVERIFY(window.click("Save"));
            QVERIFY(window.waitForText("YAML Preview"));
            QVERIFY(yamlEditor(window)->text().startsWith(QStringLiteral("apiVersion: ") + apiVersion + u'\n'));
            QVERIFY(window.click("Submit"));
            QVERIFY(window.waitForText("Created Resource Claim"));
            QCOMPARE(window.route().toStdString(), plural + "/default/probe");
            QVERIFY(window.waitForText("1 request"));
            QCOMPARE(count(), 2);
            const Value uid = live()["metadata"]["uid"];

            QVERIFY(window.click("YAML"));
            QVERIFY(retype(window, "name: probe", "name: probe\n  labels: {team: red}"));
            QVERIFY(window.click("Submit"));
            QVERIFY(window.waitForText("Will be updated"));
            QVERIFY(window.click("Confirm"));
            QVERIFY(window.waitForText("Updated Resource Claim"));
            QVERIFY(live()["metadata"]["uid"] == uid);

            QVERIFY(window.click("Edit") && window.type("Count", "3") && window.click("Save") &&
                    window.click("Submit"));
            QVERIFY(window.waitForText("Will be replaced"));
            QVERIFY(window.click("Confirm"));
            QVERIFY(window.waitForText(QStringLiteral("In cluster ") + plane.contextName()));
            QCOMPARE(count(), 2);
            QVERIFY(window.click("Replace"));
            QVERIFY(window.waitForText("Replaced Resource Claim"));
            QCOMPARE(count(), 3);
            QVERIFY(live()["metadata"]["uid"] != uid);
            QCOMPARE(live()["metadata"]["labels"]["team"].string(), "red");

            const std::string newUid = live()["metadata"]["uid"].string();
            QVERIFY(window.waitForText(newUid));
            QVERIFY(window.click("Delete") && window.click("Delete"));
            QVERIFY(window.waitForText("Deleted probe"));
            QVERIFY(live().isNull());
        }
    }

    void editsTheClaimsOf130AsYaml()
    {
        ControlPlane plane({.version = QStringLiteral("1.30.3"), .parts = {Part::Etcd, Part::ApiServer}});
        CLAIMBOARD_START_OR_SKIP(plane);
        CLAIMBOARD_VERIFY_OK(plane.applyAll(R"(
{apiVersion: resource.k8s.io/v1alpha2, kind: ResourceClass, metadata: {name: small}, driverName: gpu.example.com}
---
{apiVersion: resource.k8s.io/v1alpha2, kind: ResourceClaimParameters, metadata: {name: one}, shareable: true}
)"));
        WindowFixture window(plane.kubeconfig());
        QVERIFY(window.openContext());
        QVERIFY(window.go("resourceclaims") && window.click("Create"));
        QVERIFY(!window.find("From Form")->isEnabled());
        QVERIFY(window.click("Continue"));
        QVERIFY(retype(window, "name: \"\"", "name: classic") && retype(window, "ClassName: \"\"", "ClassName: small"));
        QVERIFY(window.waitForText("does not model the claims of Kubernetes 1.30"));
        QVERIFY(window.click("Submit"));
        QVERIFY(window.waitForText("Created Resource Claim default/classic"));

        QVERIFY(window.click("Edit"));
        QVERIFY(retype(window, "allocationMode: WaitForFirstConsumer", "allocationMode: Immediate"));
        QVERIFY(window.click("Submit") && window.click("Confirm") && window.click("Replace"));
        QVERIFY(window.waitForText("Replaced Resource Claim default/classic"));
        const Result<Value> claim =
            plane.get("/apis/resource.k8s.io/v1alpha2/namespaces/default/resourceclaims/classic");
        CLAIMBOARD_VERIFY_OK(claim);
        QCOMPARE((*claim)["spec"]["allocationMode"].string(), "Immediate");

        for (const auto& [route, name] :
             {std::pair("resourceclasses/small", "small"), std::pair("resourceclaimparameters/default/one", "one")}) {
            const std::string line = std::string("  name: ") + name;
            QVERIFY(beginEditing(window, route));
            QVERIFY(retype(window, line, line + "\n  labels: {team: red}"));
            QVERIFY(window.click("Submit") && window.click("Confirm"));
            QVERIFY(window.waitForText("team=red"));
        }
    }
};

CLAIMBOARD_TEST(DraftReleasesTest);

} // namespace claimboard::testing

#include "draftreleasestest.moc"
