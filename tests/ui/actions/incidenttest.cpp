#include "base/files.h"
#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "support/controlplane.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "ui/actions/actioncommands.h"
#include "ui/cardreading.h"
#include "ui/logs/logview.h"
#include "ui/windowfixture.h"

#include <QDialog>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

/// An incident from start to end, in the real window on a real control plane. The test plays the kubelets.
/// Each function goes on from where the one before has left the cluster.
class IncidentTest : public QObject
{
    Q_OBJECT

    static constexpr std::string_view podsPath = "/api/v1/namespaces/default/pods";
    static constexpr std::string_view budgetPath =
        "/apis/policy/v1/namespaces/default/poddisruptionbudgets/keep-serving";

    testing::ControlPlane m_plane;
    testing::ScriptedServer m_kubelet;
    std::optional<testing::Exchange> m_log;
    std::unique_ptr<testing::WindowFixture> m_window;
    cluster::Cluster* m_cluster = nullptr;

    /// Ends the pods that are terminating, and starts those of the given apps. Returns "APP@NODE" for each of the rest.
    QStringList runKubelets(const QStringList& appsToStart = {})
    {
        QTest::qWait(100);
        QStringList places;
        const Result<Value> pods = m_plane.get(podsPath);
        for (const Value& pod : pods ? (*pods)["items"].items() : Value::Array()) {
            const std::string path = concat(podsPath, "/", pod["metadata"]["name"].text());
            const QString app = toQString(pod["metadata"]["labels"]["app"].text());
            const QString node = toQString(pod["spec"]["nodeName"].text());
            if (pod["metadata"].contains("deletionTimestamp")) {
                std::ignore = m_plane.remove(path);
                continue;
            }
            if (!node.isEmpty() && appsToStart.contains(app) && pod["status"]["phase"].text() != "Running")
                std::ignore =
                    m_plane.patch(path + "/status",
                                  *parseYaml("status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}"));
            places.append(app + u'@' + node);
        }
        places.sort();
        return places;
    }

    bool waitForPlaces(const QString& expected, const QStringList& appsToStart = {})
    {
        return m_window->waitFor(expected, [&] { return runKubelets(appsToStart).join(u' ') == expected; });
    }

    bool waitUntilReady(const char* app, int count)
    {
        return m_window->waitFor(u"ready pods"_s, [&] {
            runKubelets({QString::fromLatin1(app)});
            const api::SnapshotPtr snapshot = m_cluster->snapshot();
            return count == std::ranges::count_if(snapshot->all<api::Pod>(), [&](const api::Pod* pod) {
                       return pod->isReady && pod->name.starts_with(app);
                   });
        });
    }

    Value specOf(std::string_view path)
    {
        const Result<Value> object = m_plane.get(path);
        return object ? (*object)["spec"] : Value();
    }

    bool offer(views::Action::Verb verb, api::GroupKind kind, const char* name)
    {
        ui::offerAction(m_window->context(), *m_cluster, {verb, {kind, Atom("default"), name}});
        return m_window->find<QDialog>() != nullptr;
    }

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        m_kubelet.script = [this](const testing::Exchange& request) {
            request.beginStream();
            m_log = request;
            return true;
        };
        const Result<std::string> objects = readFile(testing::sourcePath(u"tests/ui/actions/incident.yaml"_s));
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(
            toQString(*objects).replace(u"KUBELET_PORT"_s, QString::number(m_kubelet.port())).toStdString()));
        m_window = std::make_unique<testing::WindowFixture>(m_plane.kubeconfig());
        m_window->window().resize(1280, 680);
        m_cluster = m_window->openContext();
        QVERIFY(m_cluster);
        QVERIFY(waitForPlaces(u"driver@gpu-a serve@gpu-a serve@gpu-a train@gpu-a"_s));
        QVERIFY(waitUntilReady("driver", 1) && waitUntilReady("serve", 2));
    }

    void cleanupTestCase() { m_window.reset(); }

    void goesFromAStuckPodToItsDriversLog()
    {
        const Result<Value> stuck = m_plane.get(concat(podsPath, "/train-0"));
        CLAIMBOARD_VERIFY_OK(stuck);
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(
            concat("{apiVersion: v1, kind: Event, metadata: {name: prepare}, type: Warning, reason: "
                   "FailedPrepareDynamicResources,"
                   " message: 'NodePrepareResources failed: GPU requires reset', lastTimestamp: '",
                   api::formatTime(QDateTime::currentSecsSinceEpoch()),
                   "', involvedObject: {apiVersion: v1, kind: Pod, namespace: default, name: train-0, uid: ",
                   (*stuck)["metadata"]["uid"].text(), "}}")));
        QVERIFY(m_window->go("pods/default/train-0") && m_window->waitForText("could not prepare"));
        QVERIFY(m_window->clickItem("Read the Log"));

        QVERIFY(m_window->waitFor(u"a request to the kubelet"_s, [&] { return m_log.has_value(); }));
        QVERIFY2(m_log->path().startsWith(u"/containerLogs/default/driver-") && m_log->path().endsWith(u"/plugin"),
                 qPrintable(m_log->path()));
        const QByteArray first = "2026-01-05T09:00:07.000000001Z \x1b[31mXid 79\x1b[0m on gpu-2\n";
        m_log->stream(first);
        QVERIFY(m_window->waitForText("Xid 79 on gpu-2"));

        std::exchange(m_log, std::nullopt)->cut();
        QVERIFY(m_window->waitFor(u"a second request"_s, [&] { return m_log.has_value(); }));
        QCOMPARE(m_log->query("sinceTime"), u"2026-01-05T09:00:07Z");
        m_log->stream(first + "2026-01-05T09:00:09.000000000Z it has fallen off the bus\n");
        QVERIFY(m_window->waitForText("fallen off"));
        QVERIFY(m_window->texts().contains(u"Xid 79 on gpu-2\nit has fallen off the bus\n"));

        m_log->stream(QByteArray("2026-01-05T09:00:10.000000000Z again and again and again\n").repeated(500'000) +
                      "2026-01-05T09:00:11.000000000Z at last\n");
        const auto* view = m_window->find<ui::LogView>();
        QVERIFY(m_window->waitFor(u"the last line"_s, [&] { return view->lines().back()->text == u"at last"; }));
        QVERIFY(view->lines().size() <= views::LogLines::mostLines && m_window->shows("Older ones were dropped."));
        QCOMPARE(view->blockCount(), std::ssize(view->lines()) + 1);
        QVERIFY(m_window->click("Close"));
    }

    void aCancelledDrainEvictsNoMore()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.patch(budgetPath, *parseYaml("spec: {minAvailable: 2}")));
        QVERIFY(m_window->go("nodes/gpu-a") && m_window->click("Cordon") &&
                m_window->waitForText("No pod is evicted."));
        QVERIFY(m_window->click("Cordon") && m_window->waitForText("Cordoned gpu-a"));
        QVERIFY(specOf("/api/v1/nodes/gpu-a")["unschedulable"].toBool());

        QVERIFY(m_window->click("Drain") && m_window->waitForText("2 pods cannot be evicted"));
        QVERIFY(m_window->shows("Disruption budget keep-serving allows no further eviction."));
        QVERIFY(m_window->click("Drain"));
        QVERIFY(testing::waitForRow(*m_window, "Drain", "default/serve-* | Held up | *keep-serving*"));
        QVERIFY(testing::waitForRow(*m_window, "Drain", "default/train-0 | Terminating*"));
        QVERIFY(m_window->click("Cancel the Drain") && m_window->waitForText("The drain was cancelled."));

        // A drain that was still running would ask again as soon as it saw this.
        CLAIMBOARD_VERIFY_OK(m_plane.patch(budgetPath, *parseYaml("spec: {minAvailable: 1}")));
        QVERIFY(m_window->waitFor(u"the budget"_s, [&] {
            const Result<Value> budget = m_plane.get(budgetPath);
            return budget && (*budget)["status"]["disruptionsAllowed"].toInt() == 1;
        }));
        QVERIFY(waitForPlaces(u"driver@gpu-a serve@gpu-a serve@gpu-a train@"_s));
    }

    void aTriedFixIsApplied()
    {
        QVERIFY(m_window->go("pods/default/train-0") && m_window->clickItem("Apply", "Uncordon node gpu-a"));
        QVERIFY(testing::waitForRow(*m_window, "Waiting pods that start", "default/train-0 | gpu-a"));
        QVERIFY(m_window->click("Uncordon"));
        QVERIFY(waitForPlaces(u"driver@gpu-a serve@gpu-a serve@gpu-a train@gpu-a"_s));
    }

    void drainsPastABudgetAsPredicted()
    {
        QVERIFY(m_window->go("nodes") && m_window->openContextMenu("gpu-b") && m_window->click("Uncordon"));
        QVERIFY(m_window->find<QDialog>() && m_window->click("Uncordon") && m_window->waitForText("Uncordoned gpu-b"));

        QVERIFY(m_window->openContextMenu("gpu-a") && m_window->click("Drain"));
        QVERIFY(m_window->waitForText("1 evicted pod cannot come back.") &&
                m_window->waitForText("2 evicted pods come back."));
        const QStringList predicted = testing::rowsOfTable(*m_window, "Evicted pods");
        QCOMPARE(predicted.size(), 3);
        QCOMPARE(predicted.filter(u"default/serve-"_s).filter(u"gpu-b"_s).size(), 2);
        QVERIFY(m_window->click("Drain"));

        // The budget holds the second pod until the replacement of the first is ready.
        QVERIFY(waitForPlaces(u"driver@gpu-a serve@gpu-a serve@gpu-b train@"_s));
        QVERIFY(testing::waitForRow(*m_window, "Drain", "default/serve-* | Evicted | Its replacement is on gpu-b."));
        QVERIFY(testing::waitForRow(*m_window, "Drain", "default/serve-* | Held up | *keep-serving*"));
        QVERIFY(waitForPlaces(u"driver@gpu-a serve@gpu-b serve@gpu-b train@"_s, {u"serve"_s}));
        QVERIFY(m_window->waitForText("The node is drained") && waitUntilReady("serve", 2));
        QVERIFY(
            testing::waitForRow(*m_window, "Drain", "default/train-0 | Evicted | Its replacement waits for a node."));
    }

    void changesWorkloadsAsPredicted()
    {
        using enum views::Action::Verb;
        constexpr std::string_view serve = "/apis/apps/v1/namespaces/default/deployments/serve";
        QVERIFY(m_window->go("deployments/default/serve") && m_window->click("Scale"));
        QVERIFY(m_window->type("Replicas", "3") && m_window->waitForText("2 of 3"));
        QVERIFY(m_window->type("Replicas", "1") && m_window->waitForText("1 pod ends.") && m_window->click("Scale"));
        QVERIFY(waitForPlaces(u"driver@gpu-a serve@gpu-b train@"_s));

        QVERIFY(m_window->click("Restart") && testing::waitForRow(*m_window, "New pods", "gpu-b | 1 | *"));
        QVERIFY(m_window->click("Restart") && m_window->waitForText("Began to restart"));
        QVERIFY(specOf(serve)["template"]["metadata"]["annotations"].contains("kubectl.kubernetes.io/restartedAt"));
        QVERIFY(waitForPlaces(u"driver@gpu-a serve@gpu-b serve@gpu-b train@"_s));
        QVERIFY(waitForPlaces(u"driver@gpu-a serve@gpu-b train@"_s, {u"serve"_s}));

        QVERIFY(offer(Resume, api::kind::Job, "report") && testing::waitForRow(*m_window, "New pods", "gpu-b | 1"));
        QVERIFY(m_window->click("Resume") && waitForPlaces(u"@gpu-b driver@gpu-a serve@gpu-b train@"_s));
        QVERIFY(offer(Suspend, api::kind::Job, "report") && m_window->waitForText("1 pod ends."));
        QVERIFY(m_window->click("Suspend") && waitForPlaces(u"driver@gpu-a serve@gpu-b train@"_s));
    }

    void aViewerReadsAndCannotAct()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(*readFile(testing::sourcePath(u"packaging/rbac/viewer.yaml"_s))));
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(
            "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: viewer}, roleRef: "
            "{kind: ClusterRole, name: claimboard-viewer}, subjects: [{kind: User, name: limited}]}"));
        m_window.reset();
        m_window = std::make_unique<testing::WindowFixture>(m_plane.limitedKubeconfig());
        m_cluster = m_window->openContext();
        QVERIFY(m_cluster);
        const auto isRefused = [&](const char* button, const char* permission) {
            return m_window->waitFor(QString::fromLatin1(permission), [&] {
                const QWidget* found = m_window->find(button);
                return found && !found->isEnabled() &&
                       found->accessibleDescription().contains(QLatin1String(permission));
            });
        };
        QVERIFY(m_window->go("nodes/gpu-b") && isRefused("Drain", "patch nodes") && isRefused("Cordon", "patch nodes"));
        QVERIFY(m_window->go("deployments/default/serve") && isRefused("Scale", "patch deployments"));
        const api::ObjectRef driver = m_cluster->snapshot()->all<api::Pod>().front()->ref();
        QVERIFY(m_window->go(views::Route::object(driver).toString()) && isRefused("Evict", "create pods/eviction"));
        m_log.reset();
        QVERIFY(m_window->click("Logs") && m_window->waitFor(u"a request"_s, [&] { return m_log.has_value(); }));
    }
};

CLAIMBOARD_TEST(IncidentTest)
#include "incidenttest.moc"
