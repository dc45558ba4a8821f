// Writes through the window to a real API server.

#include "cluster/remote/remotecluster.h"
#include "manifest/yaml/yaml.h"
#include "support/controlplane.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "ui/drafts/mortalcluster.h"
#include "ui/editor/editorsteps.h"
#include "ui/editor/yamleditor.h"
#include "views/drafts/draftstore.h"

#include <QDir>

namespace claimboard::testing {

class RealDraftsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { CLAIMBOARD_START_OR_SKIP(m_plane); }

    void init()
    {
        m_window = std::make_unique<WindowFixture>(m_plane.kubeconfig());
        QVERIFY(m_window->openContext());
    }

    void cleanup() { m_window.reset(); }

    void marksARefusalAtItsLineAndKeepsTheDraft()
    {
        WindowFixture& window = *m_window;
        const QString pod =
            QStringLiteral("apiVersion: v1\nkind: Pod\nmetadata: {name: refused}\nspec:\n  containers:\n  - name: app\n"
                           "    image: app\n    ports:\n    - containerPort: 99999\n");
        QVERIFY(beginDraftOf(window, "pods", pod));
        QVERIFY(window.click("Submit"));
        QVERIFY(waitForMark(window, "containerPort", "between 1 and 65535"));
        QCOMPARE(yamlEditor(window)->text(), pod);
        QCOMPARE(yamlEditor(window)->textCursor().blockNumber(), 8);

        QVERIFY(retype(window, "kind: Pod", "kind: Pod\n# The mark moves with its field."));
        QVERIFY(window.waitForText("Line 10"));
        QVERIFY(retype(window, "99999", "80"));
        QVERIFY(window.waitForNoText("between 1 and 65535"));
        QVERIFY(window.click("Submit"));
        QVERIFY(window.waitForText("Created Pod default/refused"));
    }

    void explainsFieldsFromTheServersSchema()
    {
        WindowFixture& window = *m_window;
        QVERIFY(beginDraftOf(window, "resourceclaims", claimText("probe")));
        yamlEditor(window)->goTo({.line = 12});
        QVERIFY(window.waitForText("DeviceClassName references a specific DeviceClass"));
    }

    void warnsOfAFieldThatTheServerDrops()
    {
        WindowFixture& window = *m_window;
        QVERIFY(beginDraftOf(window, "resourceclaims",
                             claimText("dropped") + QStringLiteral("        capacity: {requests: {memory: 1Gi}}\n")));
        QVERIFY(window.click("Submit"));
        QVERIFY(window.waitForText("The server drops spec.devices.requests[0].exactly.capacity."));
        QVERIFY(!m_plane.get(pathOf("dropped")));
    }

    void keepsTheDraftWhileTheObjectChangesAndShowsAConflict_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("winner");
        QTest::newRow("mine") << "Keep Mine"
                              << "green";
        QTest::newRow("theirs") << "Take Theirs"
                                << "blue";
    }

    void keepsTheDraftWhileTheObjectChangesAndShowsAConflict()
    {
        QFETCH(QString, choice);
        QFETCH(QString, winner);
        WindowFixture& window = *m_window;
        const char* name = QTest::currentDataTag();
        const auto label = [&](const char* key, const std::string& value) {
            Value patch;
            patch.edit("metadata").edit("labels").set(key, value);
            return m_plane.patch(pathOf(name), patch);
        };
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(claimText(name).toStdString()));
        QVERIFY(beginEditing(window, std::string("resourceclaims/default/") + name));
        QVERIFY(retype(window, "team: red", "team: green\n    mine: kept"));
        const QString draft = yamlEditor(window)->text();
        for (int tick = 1; tick <= 5; ++tick)
            CLAIMBOARD_VERIFY_OK(label("tick", std::to_string(tick)));
        QVERIFY(window.waitForText("Your draft is as you left it."));
        QCOMPARE(yamlEditor(window)->text(), draft);

        // After the dry run, so that the write itself is answered with a 409.
        QVERIFY(window.click("Submit"));
        QVERIFY(window.waitForText("+     team: green"));
        CLAIMBOARD_VERIFY_OK(label("team", "blue"));
        QVERIFY(window.click("Confirm"));
        QVERIFY(window.waitForText("metadata.labels.team"));
        QVERIFY(window.texts().contains(u"green") && window.texts().contains(u"blue"));
        QCOMPARE(live(name)["metadata"]["labels"]["team"].string(), "blue");

        QVERIFY(window.click(choice));
        QVERIFY(window.click("Submit"));
        QVERIFY(window.click("Confirm"));
        QVERIFY(window.waitForText("Updated Resource Claim"));
        QVERIFY(live(name)["metadata"]["labels"] ==
                Value::object({{"team", winner.toStdString()}, {"mine", "kept"}, {"tick", "5"}}));
    }

    void writesOnlyToTheClusterWhereTheDraftBegan()
    {
        WindowFixture& window = *m_window;
        cluster::Cluster* real = window.clusters().selected();
        cluster::Cluster* twin = window.openYaml(claimText("twin").toUtf8());
        QVERIFY(twin);
        window.clusters().select(real);
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(claimText("twin").toStdString()));
        QVERIFY(beginEditing(window, "resourceclaims/default/twin"));
        QVERIFY(retype(window, "team: red", "team: green"));

        window.clusters().select(twin);
        CLAIMBOARD_VERIFY_OK(m_plane.freeze(Part::ApiServer));
        const bool waits =
            window.click("Submit") && window.waitForText(QStringLiteral("Checking with ") + real->name());
        CLAIMBOARD_VERIFY_OK(m_plane.thaw(Part::ApiServer));
        QVERIFY(waits);
        QVERIFY(window.click("Confirm"));
        QVERIFY(window.waitForText(QStringLiteral("Updated Resource Claim default/twin in ") + real->name()));
        QCOMPARE(live("twin")["metadata"]["labels"]["team"].string(), "green");
        const Value other = liveObject(*twin, {api::kind::ResourceClaim, Atom("default"), "twin"});
        QCOMPARE(other["metadata"]["labels"]["team"].string(), "red");
    }

    void losesNothingWhereverAReplacementIsKilled()
    {
        int killsWhileGone = 0;
        for (int point = 1;; ++point) {
            const std::string name = "killed-" + std::to_string(point);
            CLAIMBOARD_VERIFY_OK(m_plane.applyAll(claimText(name.c_str()).toStdString()));
            const Value old = live(name);
            m_window = std::make_unique<WindowFixture>(m_plane.kubeconfig());
            WindowFixture& window = *m_window;
            MortalCluster* mortal = beginReplacing(name);
            QVERIFY(mortal);

            // Only what is on disk at that moment survives, and nothing that a destructor might still write.
            std::optional<views::DraftStore::Contents> disk;
            mortal->dieAt(point, [&] { disk = views::DraftStore().load(); });
            QVERIFY(window.click("Replace"));
            QVERIFY(window.waitFor(QStringLiteral("the end"),
                                   [&] { return disk || window.shows("Replaced Resource Claim"); }));
            if (!disk || window.shows("Replaced Resource Claim")) {
                mortal->dieAt(-1, {});
                break;
            }
            QCOMPARE(disk->drafts.size(), 1U);
            const views::Draft draft = disk->drafts.front();
            QVERIFY(draft.text.find("count: 2") != std::string::npos);
            const Value now = live(name);
            killsWhileGone += now.isNull() ? 1 : 0;
            if (now["metadata"]["uid"] != old["metadata"]["uid"])
                QVERIFY(draft.replaced.size() == 1 && draft.replaced.front()["spec"] == old["spec"]);

            m_window = std::make_unique<WindowFixture>(m_plane.kubeconfig());
            CLAIMBOARD_VERIFY_OK(views::DraftStore().save(draft));
            m_window->restart();
            QVERIFY(m_window->openContext());
            QVERIFY(m_window->click("Resume") && m_window->click("Submit"));
            // How much is left to confirm depends on how far it had come.
            const auto isDone = [&] { return m_window->route().endsWith(QLatin1String(name.c_str())); };
            QVERIFY(m_window->waitFor(QStringLiteral("the review"),
                                      [&] { return isDone() || m_window->shows("Will be"); }));
            const bool replaces = m_window->shows("Will be replaced");
            QVERIFY(isDone() || m_window->click("Confirm"));
            QVERIFY(!replaces || m_window->click("Replace"));
            QVERIFY(m_window->waitFor(QStringLiteral("the claim's page"), isDone));
            QCOMPARE(firstCount(live(name)), 2);
            QVERIFY(views::DraftStore().load().drafts.empty());
        }
        QVERIFY(killsWhileGone >= 2);
    }

    void deletesNoClaimThatIsAllocatedAtTheLastMoment()
    {
        m_window = std::make_unique<WindowFixture>(m_plane.kubeconfig());
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(claimText("raced").toStdString()));
        MortalCluster* cluster = beginReplacing("raced");
        QVERIFY(cluster);
        cluster->beforeNextWrite = [this] {
            const Result<Value> status = parseYaml("status: {allocation: {devices: {results: "
                                                   "[{request: gpu, driver: gpu.example.com, pool: a, device: b}]}}}");
            CLAIMBOARD_VERIFY_OK(m_plane.patch(pathOf("raced") + "/status", *status));
        };
        QVERIFY(m_window->click("Replace"));
        QVERIFY(m_window->waitForText("holds devices, so it cannot be replaced"));
        QCOMPARE(firstCount(live("raced")), 1);
    }

    void listsGatedPodsAndThenTracksThemThroughTheDefinition()
    {
        WindowFixture& window = *m_window;
        const auto gatesOf = [&](const std::string& pod) {
            return (*m_plane.get("/api/v1/namespaces/default/pods/" + pod))["spec"]["schedulingGates"].items().size();
        };
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(R"(
apiVersion: v1
kind: Pod
metadata: {name: early}
spec: {containers: [{name: app, image: app}], schedulingGates: [{name: example.com/quota}]}
---
apiVersion: v1
kind: Pod
metadata: {name: late}
spec: {containers: [{name: app, image: app}], schedulingGates: [{name: example.com/data}, {name: example.com/other}]}
)"));
        QVERIFY(window.go("podschedulingreadinesses"));
        QVERIFY(window.clickItem("Lift…", "early"));
        QVERIFY(window.waitForText("default/early is released"));
        QVERIFY(window.click("Lift"));
        QVERIFY(window.waitForNoText("example.com/quota"));
        QCOMPARE(gatesOf("early"), 0U);

        QVERIFY(beginDraftOf(
            window, "podschedulingreadinesses",
            QStringLiteral(
                "apiVersion: resource.k8s.io/v1alpha3\nkind: PodSchedulingReadiness\nmetadata: {name: import}\n"
                "spec: {schedulingGates: [{name: example.com/data, ready: true}]}\n")));
        QVERIFY(window.click("Install the Definition…"));
        QVERIFY(window.click("Install"));
        QVERIFY(window.waitForText("Submit converts it to claimboard.dev/v1alpha1"));
        QVERIFY(window.click("Submit") && window.click("Confirm"));
        QVERIFY(window.waitForText("default/late still waits for example.com/other"));
        QCOMPARE(gatesOf("late"), 2U);
        QVERIFY(window.click("Lift"));
        QVERIFY(window.waitForText("Lifted from 1 pod"));
        QCOMPARE(gatesOf("late"), 1U);

        const char* path = "/apis/claimboard.dev/v1alpha1/namespaces/default/podschedulingreadinesses/import";
        QVERIFY(window.clickItem("Mark Not Ready"));
        QVERIFY(window.waitForText("0 of 1 ready"));
        QVERIFY(!(*m_plane.get(path))["spec"]["schedulingGates"].at(0)["ready"].toBool(true));
        QVERIFY(window.click("Delete") && window.click("Delete"));
        QVERIFY(window.waitForText("Deleted import"));
        QVERIFY(!m_plane.get(path));
        QVERIFY(!window.shows("Gated Pods"));
    }

private:
    /// Up to the last question, on a cluster that can be interrupted.
    MortalCluster* beginReplacing(const std::string& claim)
    {
        WindowFixture& window = *m_window;
        auto* mortal = new MortalCluster(new cluster::RemoteCluster(*window.catalog().kubeconfig().choose({})));
        if (!window.open(mortal))
            return nullptr;
        window.context().showYaml(*mortal, {api::kind::ResourceClaim, Atom("default"), claim});
        return retype(window, "count: 1", "count: 2") && window.click("Submit") && window.click("Confirm") ? mortal
                                                                                                           : nullptr;
    }

    static std::string pathOf(const std::string& claim)
    {
        return "/apis/resource.k8s.io/v1/namespaces/default/resourceclaims/" + claim;
    }

    Value live(const std::string& claim)
    {
        const Result<Value> found = m_plane.get(pathOf(claim));
        return found ? *found : Value();
    }

    // With the release's own gates, under which capacity requests are dropped.
    ControlPlane m_plane{{.parts = {Part::Etcd, Part::ApiServer}, .gates = QString()}};
    std::unique_ptr<WindowFixture> m_window;
};

CLAIMBOARD_TEST(RealDraftsTest);

} // namespace claimboard::testing

#include "realdraftstest.moc"
