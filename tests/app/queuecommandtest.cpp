#include "app/plugin.h"
#include "base/files.h"
#include "base/text.h"
#include "support/controlplane.h"
#include "support/testrunner.h"

#include <QTemporaryFile>
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

/// No operator runs here: a real API server has their kinds, and the status that they would write.
class QueueCommandTest : public QObject
{
    Q_OBJECT

    static std::string definitionOf(std::string_view group, std::string_view kind, std::string_view scope)
    {
        const std::string plural = toQString(kind).toLower().toStdString() + 's';
        return concat(
            "---\n{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: ", plural, ".",
            group, "}, spec: {group: ", group, ", scope: ", scope, ", names: {kind: ", kind, ", plural: ", plural,
            "}, versions: [{name: v1beta1, served: true, storage: true, subresources: {status: {}}, schema: "
            "{openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}\n");
    }

    static QByteArray jobAsking(const char* cpu)
    {
        return QByteArray(
                   "{apiVersion: batch/v1, kind: Job, metadata: {name: new, labels: {kueue.x-k8s.io/queue-name: "
                   "team}}, spec: {suspend: true, template: {spec: {restartPolicy: Never, tolerations: [{operator: "
                   "Exists}], containers: [{name: c, image: i, resources: {requests: {cpu: ") +
               cpu + "}}}]}}}}";
    }

    PluginRun ask(const char* words, const QByteArray& input = {}) const
    {
        return runPlugin(words, {QStringLiteral("--kubeconfig"), m_plane.kubeconfig()}, input);
    }

    ControlPlane m_plane{{.parts = {Part::Etcd, Part::ApiServer}}};

private slots:
    void initTestCase() { CLAIMBOARD_START_OR_SKIP(m_plane); }

    void nothingWaitsWhereNoQueueIsServed()
    {
        const PluginRun run = ask("queue");
        QCOMPARE(run.out + run.err, "Nothing waits.\n");
        QCOMPARE(run.status, 0);
    }

    void listsWhatTheOperatorsHold()
    {
        constexpr std::string_view kueue = "kueue.x-k8s.io";
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(
            definitionOf(kueue, "Workload", "Namespaced") + definitionOf(kueue, "LocalQueue", "Namespaced") +
            definitionOf(kueue, "ClusterQueue", "Cluster") + definitionOf(kueue, "Cohort", "Cluster") +
            definitionOf(kueue, "ResourceFlavor", "Cluster") +
            definitionOf("scheduling.volcano.sh", "PodGroup", "Namespaced") +
            "---\n{apiVersion: v1, kind: ServiceAccount, metadata: {name: default}}"));
        QTRY_VERIFY_WITH_TIMEOUT(m_plane.get("/apis/scheduling.volcano.sh/v1beta1/podgroups"), 60'000);
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(*readFile(sourcePath(QStringLiteral("tests/app/data/queues.yaml")))));

        const PluginRun run = ask("queue -o json");
        QCOMPARE(run.status, 0);
        const Value json = run.json();
        const Value& waiting = json["waiting"];
        QVERIFY2(waiting.items().size() == 3, run.out);
        QVERIFY2(waiting.at(0)["name"] == Value("huge") && waiting.at(0)["nodeOnItsWay"] == Value(false), run.out);
        QVERIFY2(waiting.at(1)["waitsFor"] == Value("volcano") && waiting.at(1)["queue"] == Value("research"), run.out);
        const Value& job = waiting.at(2);
        QVERIFY2(job["name"] == Value("sweep") && job["count"] == Value(2) && job["position"] == Value(1) &&
                     job["waitingHelps"] == Value(true) && job["needs"].at(0)["amount"] == Value("4"),
                 run.out);
        const Value& quota = json["quotas"].at(0);
        QVERIFY2(quota["borrowed"] == Value("2") && quota["available"] == Value("2"), run.out);
        QVERIFY(ask("queue").out.contains("Kueue: main"));
    }

    void saysWhyAJobWaits()
    {
        const PluginRun run = ask("why job/sweep");
        QCOMPARE(run.status, 1);
        for (const char* words :
             {"WaitingInQueue", "queue team, at position 1", "has 2 of 8 left", "default/running has 6"})
            QVERIFY2(run.out.contains(words), run.out);
        QVERIFY2(!run.out.contains("Suspended"), run.out);
    }

    void asksKueueAndThenTheNodes()
    {
        for (const auto& [cpu, words] :
             {std::pair("1", "On small"), std::pair("2", "InsufficientResource"), std::pair("3", "WaitingInQueue")}) {
            const PluginRun run = ask("whatif -f -", jobAsking(cpu));
            QVERIFY2(run.out.contains(words), run.out + run.err);
            QCOMPARE(run.status, *cpu == '1' ? 0 : 1);
        }
    }

    void aSnapshotGivesTheSameList()
    {
        const PluginRun saved = ask("snapshot");
        QVERIFY(!saved.out.contains("hunter2"));
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(saved.out) > 0 && file.flush());
        QCOMPARE(runPlugin("queue -o json --snapshot", {file.fileName()}).out, ask("queue -o json").out);
    }
};

CLAIMBOARD_TEST(QueueCommandTest)
#include "queuecommandtest.moc"
