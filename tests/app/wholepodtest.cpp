#include "app/plugin.h"
#include "app/recordings.h"
#include "base/files.h"
#include "manifest/documents/documents.h"
#include "support/controlplane.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

namespace {

QString faultPath(const char* name)
{
    return sourcePath(QStringLiteral("tests/app/data/faults/%1.yaml").arg(QLatin1String(name)));
}

} // namespace

/// The small cases of data/faults, on a real control plane with default gates: two nodes with two GPUs each.
class WholePodTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 90'000;
    static constexpr std::string_view podsPath = "/api/v1/namespaces/default/pods";

    ControlPlane m_plane{{.gates = QString()}};
    std::vector<Value> m_given;

    Result<> give(const std::string& manifests)
    {
        const Result<std::vector<Document>> documents = parseDocuments(manifests);
        for (const Document& document : *documents)
            m_given.push_back(document.value);
        return m_plane.applyAll(manifests);
    }

    Result<> giveFile(const char* name) { return give(*readFile(faultPath(name))); }

    PluginRun ask(const char* words, const char* file = nullptr) const
    {
        const QStringList source{QStringLiteral("--kubeconfig"), m_plane.kubeconfig()};
        return runPlugin(words, file ? source + QStringList{QStringLiteral("-f"), faultPath(file)} : source);
    }

    Value pods() { return (*m_plane.get(podsPath))["items"]; }

    std::ptrdiff_t boundPods()
    {
        return std::ranges::count_if(pods().items(), [](const Value& pod) { return pod["spec"].contains("nodeName"); });
    }

    Result<> markRunning()
    {
        const Value all = pods();
        for (const Value& pod : all.items()) {
            const auto patched = m_plane.patch(
                concat(podsPath, "/", pod["metadata"]["name"].text(), "/status"),
                *parseJson(R"({"status":{"phase":"Running","conditions":[{"type":"Ready","status":"True"}]}})"));
            if (!patched)
                return patched.error();
        }
        return {};
    }

    /// Drains the node of the only pod.
    PluginRun drain()
    {
        return ask(concat("whatif -o json --drain ", pods().at(0)["spec"]["nodeName"].text()).c_str());
    }

    static std::string codeOf(const Value& workload) { return workload["reasons"].at(0)["code"].string(); }

    bool isEmptied()
    {
        std::size_t left = 0;
        for (const char* path : {"/apis/apps/v1/namespaces/default/replicasets", "/api/v1/namespaces/default/pods",
                                 "/apis/resource.k8s.io/v1/namespaces/default/resourceclaims"}) {
            const Result<Value> removed = m_plane.request("DELETE", concat(path, "?gracePeriodSeconds=0"));
            left += removed ? (*removed)["items"].items().size() : 1;
        }
        return left == 0;
    }

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(*readFile(faultPath("cluster"))));
    }

    void cleanup()
    {
        for (const Value& manifest : std::exchange(m_given, {}))
            (void)m_plane.request("DELETE",
                                  *m_plane.pathOf(manifest) + "?gracePeriodSeconds=0&propagationPolicy=Background");
        QTRY_VERIFY_WITH_TIMEOUT(isEmptied(), patience);
    }

    void whatTheServerRefusesIsRefused_data()
    {
        QTest::addColumn<QString>("field");
        const auto add = [](const char* file, const char* field) { QTest::newRow(file) << QString::fromLatin1(field); };
        add("podlevel", "spec.resources.requests.cpu");
        add("nons", "metadata.namespace");
        add("priority", "spec.priorityClassName");
        add("runtimeclass", "spec.runtimeClassName");
        add("volmount", "spec.containers[0].volumeMounts[0].name");
        add("toleration", "spec.tolerations[0].operator");
        add("affinity", "spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0]"
                        ".matchExpressions[0].values");
        add("immutable", "spec");
    }

    void whatTheServerRefusesIsRefused()
    {
        QFETCH(QString, field);
        const char* file = QTest::currentDataTag();
        QVERIFY(!m_plane.applyAll(*readFile(faultPath(file))));
        for (const char* words : {"whatif", "whatif --no-dry-run"}) {
            const PluginRun run = ask(words, file);
            QVERIFY2(run.status == 1 ? run.out.contains("AdmissionRefused")
                                     : run.status == 2 && run.err.contains(field.toUtf8()),
                     (run.err + run.out).data());
        }
        const PluginRun lint = ask("lint -o json", file);
        QCOMPARE(lint.status, 1);
        QCOMPARE(toQString(lint.json()["problems"].at(0)["field"].text()), field);
    }

    void aClaimThatIsNamedTwiceIsRefused()
    {
        QCOMPARE(ask("whatif", "twice").status, 1);
        const PluginRun lint = runPlugin("lint -f", {faultPath("twice")});
        QCOMPARE(lint.status, 1);
        QVERIFY2(lint.out.contains("error: spec.resourceClaims[1].resourceClaimName"), lint.out.data());
    }

    void replicasAreSpread()
    {
        const Value workloads = ask("whatif -o json", "spread").json()["workloads"];
        QCOMPARE(itemNamed(workloads, "small")["verdict"].string(), std::string("fits"));
        QCOMPARE(itemNamed(workloads, "big")["verdict"].string(), std::string("unschedulable"));
    }

    void aQuotaBoundsTheReplicas()
    {
        CLAIMBOARD_VERIFY_OK(giveFile("quota-dev"));
        const Value three = ask("whatif -o json", "three").json()["workloads"].at(0);
        QCOMPARE(three["replicas"]["fit"].toInt(), 1);
        QCOMPARE(codeOf(three), std::string("QuotaExceeded"));
    }

    void anOmittedCountStays()
    {
        CLAIMBOARD_VERIFY_OK(giveFile("hpa-live"));
        CLAIMBOARD_VERIFY_OK(m_plane.patch(*m_plane.pathOf(m_given.front()), *parseJson(R"({"spec":{"replicas":4}})")));
        QTRY_COMPARE_WITH_TIMEOUT(boundPods(), 4, patience);
        const Value workloads = ask("whatif -o json", "hpa-new").json()["workloads"];
        QCOMPARE(itemNamed(workloads, "web")["replicas"]["fit"].toInt(), 4);
        QCOMPARE(codeOf(itemNamed(workloads, "big")), std::string("DevicesInUse"));
    }

    void aRolloutThatHangsDoesNotFit()
    {
        CLAIMBOARD_VERIFY_OK(giveFile("roll-1"));
        QTRY_COMPARE_WITH_TIMEOUT(boundPods(), 2, patience);
        CLAIMBOARD_VERIFY_OK(markRunning());
        QCOMPARE(ask("whatif", "roll-1").status, 0);
        const PluginRun run = ask("whatif -o json", "roll-2");
        QCOMPARE(run.status, 1);
        QCOMPARE(codeOf(run.json()["workloads"].at(0)), std::string("RolloutBlocked"));
    }

    void aWaitingPodTakesWhatIsFreed()
    {
        const auto podNamed = [](std::string_view name) {
            return concat("---\n{apiVersion: v1, kind: Pod, metadata: {name: ", name,
                          "}, spec: {containers: [{name: c, image: i}], resourceClaims: [{name: g, "
                          "resourceClaimTemplateName: two}]}}\n");
        };
        CLAIMBOARD_VERIFY_OK(give(podNamed("first") + podNamed("second")));
        QTRY_COMPARE_WITH_TIMEOUT(boundPods(), 2, patience);
        CLAIMBOARD_VERIFY_OK(give(podNamed("waiting")));
        const PluginRun run = runPlugin("whatif -o json -f - --remove pod/first --kubeconfig", {m_plane.kubeconfig()},
                                        QByteArray::fromStdString(podNamed("late")));
        QCOMPARE(run.status, 1);
        QCOMPARE(codeOf(run.json()["workloads"].at(0)), std::string("BehindOtherPods"));
        QCOMPARE(run.json()["started"].at(0)["name"].string(), std::string("waiting"));
    }

    void roomIsKeptForANominatedPod()
    {
        CLAIMBOARD_VERIFY_OK(giveFile("nom-low"));
        QTRY_COMPARE_WITH_TIMEOUT(boundPods(), 1, patience);
        CLAIMBOARD_VERIFY_OK(
            give("{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 9}"));
        QTRY_VERIFY_WITH_TIMEOUT(giveFile("nom-high"), patience);
        QTRY_VERIFY_WITH_TIMEOUT(pods().at(0)["status"].contains("nominatedNodeName"), patience);
        QCOMPARE(ask("whatif", "nom-new").status, 1);
    }

    void anInfeasibleResizeIsNotCounted()
    {
        CLAIMBOARD_VERIFY_OK(giveFile("resize"));
        QCOMPARE(ask("whatif", "nom-new").status, 1);
        CLAIMBOARD_VERIFY_OK(m_plane.patch(
            concat(podsPath, "/rz/status"),
            *parseJson(*readFile(sourcePath(QStringLiteral("tests/app/data/faults/resize-status.json"))))));
        QCOMPARE(ask("whatif", "nom-new").status, 0);
    }

    void aDaemonOnTheHostsNetworkNeedsNoOther()
    {
        CLAIMBOARD_VERIFY_OK(
            give("{apiVersion: v1, kind: Node, metadata: {name: c}, spec: {taints: [{key: "
                 "node.kubernetes.io/network-unavailable, effect: NoSchedule}]}, status: {capacity: {pods: '9'}}}"));
        QCOMPARE(ask("whatif -o json", "ds").json()["workloads"].at(0)["replicas"]["fit"].toInt(), 3);
    }

    void aJobWithoutRetriesDoesNotReturn()
    {
        CLAIMBOARD_VERIFY_OK(giveFile("job"));
        QTRY_COMPARE_WITH_TIMEOUT(boundPods(), 1, patience);
        const PluginRun run = drain();
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["evicted"].items().size(), 1);
        QVERIFY(run.json()["evicted"].at(0)["returnsTo"].isNull());
    }

    void anOwnerThatIsNoControllerMakesNoPod()
    {
        const Result<Value> owner =
            m_plane.apply(*parseJson(R"({"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"owner"}})"));
        Value pod = readDocuments(faultPath("owned"))->front().value;
        pod.edit("metadata").edit("ownerReferences").editItems().front().set("uid", (*owner)["metadata"]["uid"]);
        CLAIMBOARD_VERIFY_OK(m_plane.apply(pod));
        QTRY_COMPARE_WITH_TIMEOUT(boundPods(), 1, patience);
        const PluginRun run = drain();
        QCOMPARE(run.status, 1);
        QVERIFY(run.json()["evicted"].at(0)["returnsTo"].isNull());
    }

    void aBudgetBlocksTheDrain()
    {
        CLAIMBOARD_VERIFY_OK(giveFile("hpa-live"));
        QTRY_COMPARE_WITH_TIMEOUT(boundPods(), 1, patience);
        CLAIMBOARD_VERIFY_OK(markRunning());
        QCOMPARE(drain().status, 0);
        CLAIMBOARD_VERIFY_OK(giveFile("pdb"));
        const PluginRun run = drain();
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["blocked"].at(0)["budget"].string(), std::string("web"));
    }

    void namingAReleaseKeepsTheGatesThatWereRead()
    {
        QCOMPARE(ask("whatif", "implicit").status, 1);
        QCOMPARE(ask("whatif --kube-version 1.34", "implicit").status, 1);
        QCOMPARE(ask("whatif --kube-version 1.36", "implicit").status, 1);
        QCOMPARE(ask("whatif --feature-gates DRAExtendedResource=true", "implicit").status, 0);
    }
};

CLAIMBOARD_TEST(WholePodTest)
#include "wholepodtest.moc"
