// Creating and editing in the demo. realdraftstest.cpp has what needs a server.

#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "ui/editor/editorsteps.h"
#include "ui/editor/yamleditor.h"

#include <QComboBox>
#include <QLineEdit>

namespace claimboard::testing {

class DraftFlowTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_window = std::make_unique<WindowFixture>();
        m_demo = m_window->openDemo();
        QVERIFY(m_demo);
    }

    void cleanup() { m_window.reset(); }

    void asksForClusterWayAndNamespace()
    {
        WindowFixture& window = *m_window;
        cluster::Cluster* other = window.openYaml("{apiVersion: v1, kind: Namespace, metadata: {name: default}}");
        QVERIFY(other);
        QVERIFY(window.go("resourceclaims"));
        QVERIFY(window.click("Create"));
        QCOMPARE(window.find<QComboBox>("Cluster")->currentText(), other->name());
        QCOMPARE(window.find<QComboBox>("Namespace")->currentText(), u"default");
        QVERIFY(window.choose("Cluster", m_demo->name()));
        QVERIFY(window.type("Namespace", "Not_One"));
        QTRY_VERIFY(!window.find("Continue")->isEnabled());
        QVERIFY(window.type("Namespace", "research"));
        QVERIFY(window.click("From YAML"));
        QVERIFY(window.click("Continue"));
        QVERIFY(window.type("YAML", claimText("probe")));
        QVERIFY(window.click("Submit"));

        QVERIFY(window.waitForText("Created Resource Claim research/probe"));
        QCOMPARE(window.route(), u"resourceclaims/research/probe");
        QVERIFY(!liveObject(*m_demo, claim("probe", "research")).isNull());
        QVERIFY(liveObject(*other, claim("probe", "research")).isNull());
    }

    void refusesToReplaceAClaimInUseAndOffersACopy()
    {
        WindowFixture& window = *m_window;
        const Value before = liveObject(*m_demo, claim("sweep-17-gpu", "research"));
        QVERIFY(beginEditing(window, "resourceclaims/research/sweep-17-gpu"));
        QVERIFY(retype(window, "count: 1", "count: 2"));
        QVERIFY(window.click("Submit"));
        QVERIFY(window.waitForText("is in use by sweep-17, so it cannot be replaced"));
        QVERIFY(window.click("Save as a Copy"));
        QVERIFY(window.click("Confirm"));
        QVERIFY(window.waitForText("Created Resource Claim research/sweep-17-gpu-copy"));
        QCOMPARE(firstCount(liveObject(*m_demo, claim("sweep-17-gpu-copy", "research"))), 2);
        QVERIFY(liveObject(*m_demo, claim("sweep-17-gpu", "research")) == before);
    }

    void updatesAnExistingObjectAndKeepsWhatTheDraftLeavesOut()
    {
        WindowFixture& window = *m_window;
        QVERIFY(
            beginDraftOf(window, "resourceclaims",
                         claimText("sweep-17-gpu")
                             .replace(QStringLiteral("  labels"), QStringLiteral("  namespace: research\n  labels"))));
        QVERIFY(window.click("Submit"));
        QVERIFY(waitForMark(window, "name: sweep", "This name is taken."));
        QVERIFY(window.click("Update the Existing One"));
        QVERIFY(window.waitForText("+     team: red"));
        QVERIFY(window.click("Confirm"));
        QVERIFY(window.waitForText("Updated Resource Claim research/sweep-17-gpu"));
        const Value live = liveObject(*m_demo, claim("sweep-17-gpu", "research"));
        QCOMPARE(live["metadata"]["labels"]["team"].string(), "red");
        QCOMPARE(live["metadata"]["finalizers"].items().size(), 1U);
    }

    void takesADoubleClickOnSubmitForOneClick()
    {
        WindowFixture& window = *m_window;
        QVERIFY(beginEditing(window, "resourceclaims/default/scratch-gpu"));
        QVERIFY(retype(window, "name: scratch-gpu", "name: scratch-gpu\n  labels: {team: red}"));
        QVERIFY(window.click("Submit"));
        QWidget* confirm = window.find("Confirm");
        QVERIFY(confirm);
        QMouseEvent secondPress(QEvent::MouseButtonDblClick, QPointF(8, 8), confirm->mapToGlobal(QPointF(8, 8)),
                                Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(confirm, &secondPress);
        QTest::mouseRelease(confirm, Qt::LeftButton);
        QVERIFY(liveObject(*m_demo, claim("scratch-gpu"))["metadata"]["labels"].isNull());
    }

    void writesNothingForAnUnchangedObject()
    {
        WindowFixture& window = *m_window;
        const Value before = liveObject(*m_demo, claim("scratch-gpu"));
        QVERIFY(beginEditing(window, "resourceclaims/default/scratch-gpu"));
        QVERIFY(window.click("Submit"));
        QVERIFY(window.waitForText("Nothing was written"));
        QVERIFY(liveObject(*m_demo, claim("scratch-gpu")) == before);
    }

    void writesNothingToAReadOnlyCluster()
    {
        WindowFixture& window = *m_window;
        QVERIFY(beginDraftOf(window, "resourceclaims", claimText("probe")));
        window.settings().setCluster(m_demo->id(), {.isReadOnly = true});
        QVERIFY(window.waitForText("is read-only, so this draft cannot be submitted."));
        window.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(!window.find("Submit")->isEnabled());

        QVERIFY(!window.go("resourceclaims/default/scratch-gpu") && window.click("Discard"));
        QVERIFY(window.click("YAML"));
        QVERIFY(window.waitForText("name: scratch-gpu"));
        QVERIFY(window.find<ui::CodeView>()->isReadOnly());
        QVERIFY(liveObject(*m_demo, claim("probe")).isNull());
    }

    void showsSlicesOnlyForReading()
    {
        WindowFixture& window = *m_window;
        const std::string name = m_demo->snapshot()->table(api::kind::ResourceSlice).begin()->first.name;
        QVERIFY(window.go("resourceslices/" + name));
        QVERIFY(window.click("YAML"));
        QVERIFY(window.waitForText("kind: ResourceSlice"));
        QVERIFY(window.find<ui::CodeView>()->isReadOnly());
        QVERIFY(!window.texts().contains(u"Submit"));
        QVERIFY(window.click("Close"));

        QVERIFY(beginDraftOf(
            window, "pods",
            QStringLiteral("apiVersion: resource.k8s.io/v1\nkind: ResourceSlice\nmetadata: {name: mine}\n")));
        QVERIFY(waitForMark(window, "kind:", "Drivers publish Resource Slices"));
    }

    void convertsAnOlderVersionAndKeepsOtherDocumentsComments()
    {
        WindowFixture& window = *m_window;
        const QString old =
            QStringLiteral("apiVersion: resource.k8s.io/v1alpha3\nkind: ResourceClaim\nmetadata: {name: %1}\n"
                           "spec: {devices: {requests: [{name: gpu, deviceClassName: gpu.nvidia.com}]}}\n");
        QVERIFY(beginDraftOf(window, "resourceclaims",
                             old.arg(QChar(u'a')) + QStringLiteral("---\n# Kept.\n") + claimText("b") +
                                 QStringLiteral("---\n") + old.arg(QChar(u'c'))));
        QVERIFY(window.click("Convert Now"));
        QVERIFY(window.waitForNoText("v1alpha3"));
        const QString text = yamlEditor(window)->text();
        QCOMPARE(text.count(QStringLiteral("exactly:")), 3);
        QVERIFY(text.contains(QStringLiteral("---\n# Kept.\n") + claimText("b") + QStringLiteral("---\n")));
        QVERIFY(window.click("Submit"));
        QVERIFY(window.waitForText("Wrote 3 objects"));
    }

    void correctsClaimsThatAPodNamesInTheWrongPlace()
    {
        WindowFixture& window = *m_window;
        QVERIFY(beginDraftOf(
            window, "pods",
            QStringLiteral(
                "apiVersion: v1\nkind: Pod\nmetadata: {name: app}\nspec:\n  resources:\n    claims: [{name: gpu}]\n"
                "  containers: [{name: app, image: app, resources: {claims: [{name: gpu}]}}]\n")));
        QVERIFY(waitForMark(window, "    claims:", "spec.resourceClaims"));
        QVERIFY(!window.shows("Fits on"));
        QVERIFY(!window.find("Correct the Manifest")->isEnabled());
        QVERIFY(window.choose("gpu means", "Resource Claim Template one-gpu"));
        QVERIFY(window.click("Correct the Manifest"));
        QVERIFY(window.waitForText("resourceClaimTemplateName: one-gpu"));
        QVERIFY(window.waitForText("Fits on"));
        QVERIFY(window.click("Submit"));
        QVERIFY(window.waitForText("Created Pod default/app"));
    }

    void takesTheFilesOfAnOlderGuide()
    {
        const QString folder = sharedDataPath(QStringLiteral("guide"));
        if (folder.isEmpty())
            QSKIP("The guide's files are not here.");
        WindowFixture& window = *m_window;
        const auto paste = [&](const char* file) {
            return beginDraftOf(window, "pods", QString::fromUtf8(readTestFile(folder + u'/' + QLatin1String(file))));
        };
        for (const auto& [file, added] : {std::pair("claim.yaml", "exactly:"), std::pair("template.yaml", "exactly:"),
                                          std::pair("readiness.yaml", "+ apiVersion: claimboard.dev/v1alpha1")}) {
            QVERIFY(paste(file));
            QVERIFY(window.click("Submit"));
            QVERIFY(window.waitForText("- apiVersion: resource.k8s.io/v1alpha3"));
            QVERIFY(window.shows(added));
            QVERIFY(window.click("Confirm"));
            QVERIFY(window.waitForText("Creation Time"));
        }
        QVERIFY(paste("pod.yaml"));
        QVERIFY(window.choose("gpu-claim means", "Resource Claim gpu-claim-1"));
        QVERIFY(window.click("Correct the Manifest"));
        QVERIFY(window.click("Submit"));
        QVERIFY(window.waitForText("Created Pod default/gpu-pod"));

        cluster::Cluster* saved = window.openFiles({folder + QStringLiteral("/slice.yaml")});
        QVERIFY(saved && !saved->status().warnings.isEmpty());
        QVERIFY(window.go("resourceslices/gpu.example.com-node1"));
        QVERIFY(window.waitForText("gpu-1"));
    }

    void createsEditsAndDeletesReadiness()
    {
        WindowFixture& window = *m_window;
        QVERIFY(beginDraft(window, "podschedulingreadinesses", "From Form"));
        QCOMPARE(window.page()->focusWidget(), window.find("Name"));
        QVERIFY(window.click("Save"));
        QVERIFY(window.waitFor(QStringLiteral("the name's error"),
                               [&] { return !window.find<QLineEdit>("Name")->accessibleDescription().isEmpty(); }));
        QVERIFY(window.type("Name", "import"));
        QVERIFY(window.click("Save"));
        QVERIFY(window.waitForText("YAML Preview"));
        QVERIFY(retype(window, "[]", "[{name: example.com/data, ready: false}]"));
        QVERIFY(window.click("Submit"));
        QVERIFY(window.waitForText("Not ready"));
        QCOMPARE(window.route(), u"podschedulingreadinesses/default/import");

        QVERIFY(window.click("Edit"));
        QVERIFY(window.click("Save"));
        QVERIFY(retype(window, "ready: false", "ready: true"));
        QVERIFY(window.click("Submit"));
        QVERIFY(window.click("Confirm"));
        QVERIFY(window.waitForText("1 of 1 ready"));
        QVERIFY(window.click("Delete"));
        QVERIFY(window.click("Delete"));
        QVERIFY(window.waitForText("Deleted import"));
    }

    void liftsAGateOnlyAfterAsking()
    {
        WindowFixture& window = *m_window;
        const auto pod = [&] { return m_demo->snapshot()->find<api::Pod>(Atom("batch"), "backfill"); };
        QVERIFY(window.go("podschedulingreadinesses/batch/dataset-import"));
        QVERIFY(window.clickItem("Mark Ready"));
        QVERIFY(window.waitForText("batch/backfill is released"));
        QVERIFY(window.shows(QStringLiteral("In cluster ") + m_demo->name()));
        QVERIFY(window.click("Cancel"));
        QVERIFY(window.clickItem("Lift…"));
        QCOMPARE(pod()->spec.gates.size(), 1U);
        QVERIFY(window.click("Lift"));
        QVERIFY(window.waitForText("Lifted from 1 pod"));
        QVERIFY(window.waitFor(QStringLiteral("the pod's node"), [&] { return !pod()->isWaitingForNode(); }));
    }

private:
    static api::ObjectRef claim(const char* name, const char* ns = "default")
    {
        return {api::kind::ResourceClaim, Atom(ns), name};
    }

    std::unique_ptr<WindowFixture> m_window;
    cluster::Cluster* m_demo = nullptr;
};

CLAIMBOARD_TEST(DraftFlowTest);

} // namespace claimboard::testing

#include "draftflowtest.moc"
