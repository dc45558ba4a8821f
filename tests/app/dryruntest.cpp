#include "app/plugin.h"
#include "base/files.h"
#include "base/text.h"
#include "manifest/json/json.h"
#include "support/controlplane.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"

#include <QTest>

#include <future>

using namespace claimboard;
using namespace claimboard::testing;

/// What `whatif` learns from a real server's admission, and what it must not take for a verdict.
class DryRunTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 60'000;

    ControlPlane m_plane{{.parts = {Part::Etcd, Part::ApiServer},
                          .gates = QString(),
                          .admissionPlugins = QStringLiteral("ExtendedResourceToleration,ServiceAccount")}};
    ScriptedServer m_webhook;

    static std::string pod(std::string_view metadata, std::string_view spec = {}, std::string_view container = {})
    {
        return concat("---\n{apiVersion: v1, kind: Pod, metadata: {", metadata,
                      "}, spec: {containers: [{name: c, image: i, ", container, "}], ", spec, "}}\n");
    }

    static std::string workload(std::string_view kind, std::string_view name, std::string_view labels,
                                std::string_view spec = {}, std::string_view container = {})
    {
        return concat("---\n{apiVersion: apps/v1, kind: ", kind, ", metadata: {name: ", name,
                      "}, spec: {selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a, ", labels,
                      "}}, spec: {containers: [{name: c, image: i, ", container, "}]}}, ", spec, "}}\n");
    }

    static std::string object(std::string_view apiVersion, std::string_view kind, std::string_view metadata,
                              std::string_view rest = {})
    {
        return concat("---\n{apiVersion: ", apiVersion, ", kind: ", kind, ", metadata: {", metadata, "}, ", rest,
                      "}\n");
    }

    /// The event loop runs meanwhile, for the webhook.
    static PluginRun askAs(const QString& kubeconfig, const std::string& manifests, const QByteArray& flags = {})
    {
        std::future<PluginRun> run = std::async(std::launch::async, [&] {
            return runPlugin(("whatif -f - " + flags + " --kubeconfig").constData(), {kubeconfig},
                             QByteArray::fromStdString(manifests));
        });
        while (run.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            QTest::qWait(5);
        return run.get();
    }

    PluginRun ask(const std::string& manifests, const QByteArray& flags = {}) const
    {
        return askAs(m_plane.kubeconfig(), manifests, flags);
    }

    /// Suspends each Job, and gives each pod a container that no node has room for.
    static bool mutate(const Exchange& exchange)
    {
        Value review = *parseJson(exchange.body.toStdString());
        const QByteArray patch =
            review["request"]["kind"]["kind"].text() == "Job"
                ? R"([{"op":"add","path":"/spec/suspend","value":true}])"
                : R"([{"op":"add","path":"/spec/containers/-","value":{"name":"mesh","image":"m","resources":{"requests":{"cpu":"64"}}}}])";
        review.set("response", Value::object({{"uid", review["request"]["uid"]},
                                              {"allowed", true},
                                              {"patchType", "JSONPatch"},
                                              {"patch", patch.toBase64().toStdString()}}));
        review.take("request");
        exchange.replyJson(review);
        return true;
    }

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        m_webhook.script = mutate;
        const char* admission = "admissionregistration.k8s.io/v1";
        const char* creations =
            "[{apiGroups: ['', batch], apiVersions: [v1], operations: [CREATE], resources: [pods, jobs]}]";
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(
            object("v1", "ServiceAccount", "name: default") +
            object("v1", "Node", "name: plain", "status: {capacity: {cpu: '8', pods: '20'}}") +
            object("v1", "Node", "name: gpu",
                   "spec: {taints: [{key: nvidia.com/gpu, effect: NoSchedule}]}, status: {capacity: {cpu: '8', pods: "
                   "'9', nvidia.com/gpu: '1'}}") +
            object(admission, "ValidatingAdmissionPolicy", "name: house",
                   "spec: {matchConstraints: {resourceRules: [{apiGroups: ['', apps], apiVersions: [v1], operations: "
                   "[CREATE, UPDATE], resources: [pods, deployments, configmaps]}]}, validations: ["
                   "{expression: \"!('banned' in object.metadata.?labels.orValue({}))\", message: not in this house}, "
                   "{expression: \"!('owned' in object.metadata.?labels.orValue({})) || "
                   "has(object.metadata.ownerReferences)\"}, "
                   "{expression: \"object.kind != 'Deployment' || object.spec.replicas < 5\", message: too many}]}") +
            object(admission, "ValidatingAdmissionPolicyBinding", "name: house",
                   "spec: {policyName: house, validationActions: [Deny]}") +
            object(admission, "MutatingWebhookConfiguration", "name: mesh",
                   concat("webhooks: [{name: mesh.example.com, sideEffects: None, admissionReviewVersions: [v1], "
                          "objectSelector: {matchLabels: {mesh: joined}}, rules: ",
                          creations, ", clientConfig: {url: '", m_webhook.url().toStdString(), "/', caBundle: '",
                          readTestFile(m_webhook.certificateFile()).toBase64().toStdString(), "'}}]")) +
            workload("Deployment", "live", "", "replicas: 0")));
        QTRY_COMPARE_WITH_TIMEOUT(ask(pod("name: p, labels: {banned: x}")).status, 1, patience);
    }

    void theServerDecides_data()
    {
        QTest::addColumn<std::string>("manifests");
        QTest::addColumn<QByteArray>("words");
        const QByteArray house = "not in this house";
        QTest::newRow("a policy, on a pod") << pod("name: p, labels: {banned: x}") << house;
        QTest::newRow("on a template") << workload("Deployment", "d", "banned: x") << house;
        QTest::newRow("on an update") << workload("Deployment", "live", "", "replicas: 6") << QByteArray("too many");
        QTest::newRow("on another kind") << object("v1", "ConfigMap", "name: m, labels: {banned: x}") << house;
        QTest::newRow("beside a namespace that is there")
            << object("v1", "Namespace", "name: default") + pod("name: p, labels: {banned: x}") << house;
        QTest::newRow("validation") << pod("name: p", "dnsPolicy: None") << QByteArray("dnsConfig");
        QTest::newRow("a missing account") << pod("name: p", "serviceAccountName: nobody") << QByteArray("nobody");
        QTest::newRow("a webhook's sidecar")
            << workload("Deployment", "d", "mesh: joined") << QByteArray("InsufficientResource");
    }

    void theServerDecides()
    {
        QFETCH(std::string, manifests);
        QFETCH(QByteArray, words);
        const PluginRun run = ask(manifests);
        QVERIFY2(run.status == 1 && run.out.contains(words), (run.err + run.out).data());
        QCOMPARE(run.err, "");
        QCOMPARE(ask(manifests, "--no-dry-run").status, 0);
    }

    void aJobThatAWebhookSuspendsMayNeverRun()
    {
        const char* spec = "spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}";
        const PluginRun run = ask(object("batch/v1", "Job", "name: j, labels: {mesh: joined}", spec));
        QVERIFY2(run.status == 3 && run.out.contains("A webhook suspends it"), (run.err + run.out).data());
        QCOMPARE(ask(object("batch/v1", "Job", "name: j", spec)).status, 0);
    }

    void aPluginToleratesTheTaintOfAnExtendedResource()
    {
        const std::string manifest = *readFile(sourcePath(QStringLiteral("tests/app/data/faults/gke.yaml")));
        QCOMPARE(ask(manifest, "-o json").json()["workloads"].at(0)["placements"].at(0)["node"].string(),
                 std::string("gpu"));
        QCOMPARE(ask(manifest, "--no-dry-run").status, 1);
    }

    void artefactsAreNoVerdicts_data()
    {
        QTest::addColumn<std::string>("manifests");
        QTest::addColumn<QByteArray>("passedOverFor");
        QTest::newRow("a new namespace") << object("v1", "Namespace", "name: fresh") + pod("name: p, namespace: fresh")
                                         << QByteArray("Namespace fresh");
        QTest::newRow("a new account") << object("v1", "ServiceAccount", "name: robot") +
                                              pod("name: p", "serviceAccountName: robot")
                                       << QByteArray("ServiceAccount default/robot");
        QTest::newRow("a new priority class")
            << object("scheduling.k8s.io/v1", "PriorityClass", "name: high", "value: 9") +
                   pod("name: p", "priorityClassName: high")
            << QByteArray("PriorityClass high");
        QTest::newRow("a new runtime class")
            << object("node.k8s.io/v1", "RuntimeClass", "name: kata", "handler: kata") +
                   pod("name: p", "runtimeClassName: kata")
            << QByteArray("RuntimeClass kata");
        QTest::newRow("a template's pod has an owner") << workload("Deployment", "d", "owned: x") << QByteArray();
        QTest::newRow("and its claims")
            << workload("StatefulSet", "s", "",
                        "replicas: 0, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: "
                        "[ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]",
                        "volumeMounts: [{name: data, mountPath: /d}]")
            << QByteArray();
        QTest::newRow("another strategy")
            << workload("Deployment", "live", "", "replicas: 1, strategy: {type: Recreate}") << QByteArray();
    }

    void artefactsAreNoVerdicts()
    {
        QFETCH(std::string, manifests);
        QFETCH(QByteArray, passedOverFor);
        const PluginRun run = ask(manifests);
        QVERIFY2(run.status == 0, (run.err + run.out).data());
        QVERIFY2(passedOverFor.isEmpty() ? run.err.isEmpty() : run.err.contains(passedOverFor), run.err.data());
    }

    void aNewLimitRangeStillApplies()
    {
        const std::string range =
            object("v1", "LimitRange", "name: l", "spec: {limits: [{type: Container, defaultRequest: {cpu: '64'}}]}");
        QVERIFY(ask(range + pod("name: p")).out.contains("InsufficientResource"));
    }

    void aPodThatExistsStaysOrIsAskedAboutAnew()
    {
        const std::string old = pod("name: old", "nodeName: plain");
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(old));
        const PluginRun same = ask(old);
        QCOMPARE(same.err, "");
        QCOMPARE(same.status, 0);
        QVERIFY(ask(pod("name: old, labels: {banned: x}"), "--remove pod/old").out.contains("not in this house"));
    }

    void theEngineCountsTheQuota()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(
            object("v1", "Namespace", "name: full") + object("v1", "ServiceAccount", "name: default, namespace: full") +
            pod("name: holder, namespace: full", "nodeName: plain") +
            object("v1", "ResourceQuota", "name: q, namespace: full",
                   "spec: {hard: {pods: '1'}}, status: {hard: {pods: '1'}, used: {pods: '1'}}")));
        const std::string next = pod("name: next, namespace: full");
        QVERIFY(ask(next).out.contains("QuotaExceeded"));
        QCOMPARE(ask(next, "--remove pod/full/holder").status, 0);
    }

    void aViewerGetsTheEnginesAnswer()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(*readFile(sourcePath(QStringLiteral("packaging/rbac/viewer.yaml")))));
        CLAIMBOARD_VERIFY_OK(
            m_plane.applyAll(object("rbac.authorization.k8s.io/v1", "ClusterRoleBinding", "name: views",
                                    "roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "
                                    "claimboard-viewer}, subjects: [{kind: User, name: limited}]")));
        QTRY_COMPARE_WITH_TIMEOUT(askAs(m_plane.limitedKubeconfig(), pod("name: p"), "--no-dry-run").err, "", patience);
        const PluginRun run = askAs(m_plane.limitedKubeconfig(), workload("Deployment", "d", ""));
        QCOMPARE(run.status, 0);
        QVERIFY2(run.err.count('\n') == 1 && run.err.contains("takes the permission"), run.err.data());
    }

    void aKindThatMayNotBeReadMattersOnlyWhereItIsNeeded()
    {
        const char* path = "/apis/rbac.authorization.k8s.io/v1/clusterroles/claimboard-viewer";
        Value rules = (*m_plane.get(path))["rules"];
        std::erase_if(rules.editItems(),
                      [](const Value& rule) { return rule["apiGroups"].at(0).text() == "node.k8s.io"; });
        CLAIMBOARD_VERIFY_OK(m_plane.patch(path, Value::object({{"rules", rules}})));
        const auto askAsViewer = [&](std::string_view spec) {
            return askAs(m_plane.limitedKubeconfig(), pod("name: p", spec), "--no-dry-run");
        };
        QTRY_COMPARE_WITH_TIMEOUT(askAsViewer("runtimeClassName: kata").status, 3, patience);
        const PluginRun run = askAsViewer({});
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
    }

    void nothingIsStored()
    {
        QCOMPARE(m_plane.get("/api/v1/namespaces/default/pods/p").error().httpStatus, 404);
        QCOMPARE(m_plane.get("/api/v1/namespaces/fresh").error().httpStatus, 404);
        const Value deployments = (*m_plane.get("/apis/apps/v1/deployments"))["items"];
        QCOMPARE(deployments.items().size(), 1);
        QCOMPARE(deployments.at(0)["metadata"]["generation"].toInt(), 1);
    }
};

CLAIMBOARD_TEST(DryRunTest)
#include "dryruntest.moc"
