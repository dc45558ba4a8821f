// Applies the output of `helm template` through the window, to the demo and to a real control plane.

#include "base/files.h"
#include "base/text.h"
#include "cluster/export/snapshotexport.h"
#include "support/controlplane.h"
#include "support/testrunner.h"
#include "ui/editor/editorsteps.h"
#include "ui/editor/yamleditor.h"
#include "views/clusters/clusterset.h"
#include "views/drafts/draftstore.h"

#include <QDir>
#include <QTest>

namespace claimboard::testing {

class ChartTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isReal");
        QTest::newRow("demo") << false;
        QTest::newRow("control plane") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, isReal);
        if (isReal && !m_plane) {
            auto plane = std::make_unique<ControlPlane>(ControlPlaneOptions{.parts = {Part::Etcd, Part::ApiServer}});
            CLAIMBOARD_START_OR_SKIP(*plane);
            m_plane = std::move(plane);
        }
        m_window = std::make_unique<WindowFixture>(isReal ? m_plane->kubeconfig() : QString());
        QVERIFY(isReal ? m_window->openContext() : m_window->openDemo());
    }

    void cleanup()
    {
        m_window.reset();
        QDir(views::DraftStore::defaultFolder()).removeRecursively();
    }

    void appliesAChartWholeAndThenAgain()
    {
        WindowFixture& window = *m_window;
        const QString chart = QString::fromUtf8(readTestFile(sourcePath(QStringLiteral("tests/ui/drafts/chart.yaml"))));
        QVERIFY(beginDraftOf(window, "deployments", chart));
        QVERIFY(window.waitForText("Show Values"));
        QVERIFY(window.waitFor(QStringLiteral("a preview"), [&] {
            return window.shows("Fits on") || window.shows("no nodes") || window.shows("Does not fit");
        }));
        QVERIFY(yamlEditor(window)->text().contains(u"# Source: chat/templates/secret.yaml"));
        QVERIFY(waitUntilStored("kind: Deployment") && !isExposed());

        window.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(window.waitForText("Wrote 6 objects"));
        QCOMPARE(window.route(), QStringLiteral("deployments/default/chat"));
        QCOMPARE(secretValue("chat", "password"), "hunter-password");
        QCOMPARE(secretValue("chat", "token"), "hunter-token");
        QCOMPARE(secretValue("chat", "config"), "user: hunter-user\nretries: 3\n");
        QCOMPARE(live("v1", "ConfigMap", "chat")["data"]["model"].string(), "small");
        QVERIFY(!live("v1", "PersistentVolumeClaim", "chat").isNull());

        QVERIFY(beginDraftOf(window, "deployments",
                             QString(chart)
                                 .replace(QStringLiteral("small"), QStringLiteral("large"))
                                 .replace(QStringLiteral("-password"), QStringLiteral("-changed"))));
        QVERIFY(window.click("Submit") && window.click("Update All That Exist"));
        QVERIFY(window.waitForText("+   model: large") && window.waitForText("+   password: <hidden-"));
        QVERIFY(!window.shows("+   token:") && !window.shows("The server drops") && !isExposed());
        QVERIFY(window.click("Confirm") && window.waitForNoText("model: large"));
        QCOMPARE(secretValue("chat", "password"), "hunter-changed");
        QCOMPARE(live("v1", "ConfigMap", "chat")["data"]["model"].string(), "large");

        std::string saved;
        std::optional<bool> isSaved;
        const auto collect = [&](std::string_view text) {
            saved += text;
            return Result<>();
        };
        cluster::exportSnapshot(target(), cluster::SnapshotFormat::Yaml, collect, &window.window(),
                                [&](const Result<>& result) { isSaved = bool(result); });
        QVERIFY(window.waitFor(QStringLiteral("the snapshot"), [&] { return isSaved.has_value(); }) && *isSaved);
        QVERIFY(toQString(saved).contains(u"name: chat") && !hasSecret(toQString(saved)));
    }

    void appliesAKindThatTheDraftDefines()
    {
        WindowFixture& window = *m_window;
        QVERIFY(beginDraftOf(window, "deployments", QStringLiteral(R"(apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Widget, plural: widgets}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: one}
)")));
        QVERIFY(window.click("Submit") && window.waitForText("only once its definition exists"));
        QVERIFY(window.click("Confirm") && window.waitForText("Wrote 2 objects"));
        QVERIFY(!liveObject(target(), {api::groupKindOf("Widget", "example.com/v1"), {}, "one"}).isNull());
    }

    void neverSendsThePlaceholdersOfARecoveredDraft()
    {
        WindowFixture& window = *m_window;
        QVERIFY(beginDraftOf(window, "deployments", secretText("lost")));
        QVERIFY(window.click("Show Values") && window.waitForText("password: hunter-one"));
        QVERIFY(retype(window, "name: lost", "name: lost # Shown."));
        QVERIFY(waitUntilStored("# Shown.") && !hasSecret(storedDrafts()));

        QVERIFY(resumeAfterRestart());
        QVERIFY(waitForMark(window, "password", "only a placeholder"));
        QVERIFY(window.click("Submit") && window.waitForText("lacks some of its values"));
        QVERIFY(live("v1", "Secret", "lost").isNull());

        QVERIFY(window.type("YAML", secretText("lost")) && window.click("Submit"));
        QVERIFY(window.waitForText("Created Secret default/lost"));
        QCOMPARE(secretValue("lost", "password"), "hunter-one");
    }

    void editsASecretWithoutShowingIt()
    {
        WindowFixture& window = *m_window;
        QVERIFY(beginDraftOf(window, "deployments", secretText("kept")) && window.click("Submit"));
        QVERIFY(window.waitForText("Created Secret default/kept"));
        const api::ObjectRef ref{api::groupKindOf("Secret", "v1"), Atom("default"), "kept"};

        target().setReadOnly(true);
        window.context().showYaml(target(), ref);
        QVERIFY(window.waitForText("password: <hidden-") && !isExposed());
        QVERIFY(window.click("Show Values") && window.waitForText("hunter-applied"));
        QVERIFY(window.click("Hide Values") && window.waitForNoText("hunter") && window.click("Close"));
        target().setReadOnly(false);

        window.context().showYaml(target(), ref);
        QVERIFY(retype(window, "team: red", "team: blue") && waitUntilStored("team: blue") && !isExposed());
        QFETCH_GLOBAL(bool, isReal);
        // The demo begins anew with each start.
        if (isReal)
            QVERIFY(resumeAfterRestart());
        QVERIFY(window.click("Submit") && window.waitForText("+     team: blue") && !isExposed());
        QVERIFY(window.click("Confirm") && window.waitForText("Updated Secret default/kept"));
        QCOMPARE(secretValue("kept", "password"), "hunter-one");
    }

    void keepsValuesOutOfAPolicysRefusal()
    {
        QFETCH_GLOBAL(bool, isReal);
        if (!isReal)
            return;
        CLAIMBOARD_VERIFY_OK(m_plane->applyAll(R"(apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: talkative}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [secrets], resourceNames: [weak]}]
  validations: [{expression: "false", messageExpression: "'Too weak: ' + object.data.password"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: talkative}
spec: {policyName: talkative, validationActions: [Deny]}
)"));
        const Value weak = parseDocuments(secretText("weak").toStdString())->front().value;
        QTRY_VERIFY_WITH_TIMEOUT(!m_plane->request("POST", "/api/v1/namespaces/default/secrets?dryRun=All", weak),
                                 30'000);
        QVERIFY(beginDraftOf(*m_window, "deployments", secretText("weak")) && m_window->click("Submit"));
        QVERIFY(m_window->waitForText("Too weak: •••") && !isExposed());
    }

private:
    static QString secretText(const char* name)
    {
        return QStringLiteral(
                   "apiVersion: v1\nkind: Secret\nmetadata:\n  name: %1\n  labels: {team: red}\n  annotations:\n"
                   "    kubectl.kubernetes.io/last-applied-configuration: hunter-applied\n"
                   "stringData:\n  password: hunter-one\n")
            .arg(QLatin1String(name));
    }

    /// Every value begins with "hunter", which is "aHVudGVy" in base64.
    static bool hasSecret(const QString& text) { return text.contains(u"hunter") || text.contains(u"aHVudGVy"); }

    static QString storedDrafts()
    {
        QString all;
        for (const QFileInfo& file :
             QDir(views::DraftStore::defaultFolder()).entryInfoList({QStringLiteral("*.json")})) {
            if (const Result<std::string> bytes = readFile(file.filePath()))
                all += toQString(*bytes);
        }
        return all;
    }

    bool waitUntilStored(const char* part) const
    {
        return m_window->waitFor(QStringLiteral("the draft's file"),
                                 [part] { return storedDrafts().contains(QLatin1String(part)); });
    }

    bool isExposed() const { return hasSecret(m_window->texts().join(u'\n')) || hasSecret(storedDrafts()); }

    bool resumeAfterRestart()
    {
        m_window->restart();
        const auto isLive = [this] { return target().status().state == cluster::Status::State::Live; };
        return m_window->click("Resume") && yamlEditor(*m_window) &&
               m_window->waitFor(QStringLiteral("the cluster"), isLive);
    }

    cluster::Cluster& target() const { return *m_window->clusters().selected(); }

    Value live(const char* apiVersion, const char* kind, const char* name) const
    {
        return liveObject(target(), {api::groupKindOf(kind, apiVersion), Atom("default"), name});
    }

    QByteArray secretValue(const char* name, const char* key) const
    {
        return QByteArray::fromBase64(QByteArray::fromStdString(live("v1", "Secret", name)["data"][key].string()));
    }

    std::unique_ptr<ControlPlane> m_plane;
    std::unique_ptr<WindowFixture> m_window;
};

CLAIMBOARD_TEST(ChartTest);

} // namespace claimboard::testing

#include "charttest.moc"
#include "manifest/documents/documents.h"
#include "support/scriptedserver.h"
