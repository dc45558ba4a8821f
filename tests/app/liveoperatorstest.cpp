#include "app/plugin.h"
#include "base/files.h"
#include "cluster/sandbox/snapshotloader.h"
#include "manifest/json/json.h"
#include "support/controlplane.h"
#include "support/customworkloads.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

/// The custom workload kinds on a real control plane. The test plays their operators: it defines the kinds, makes
/// what they would make, and writes their status.
class LiveOperatorsTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 90'000;

    PluginRun ask(const char* words, QStringList more = {}) const
    {
        return runPlugin(words, more << QStringLiteral("--kubeconfig") << m_plane.kubeconfig());
    }

    static QString countsIn(const PluginRun& run)
    {
        const Value answer = run.json();
        QStringList lines;
        for (const Value& workload : answer["workloads"].items())
            lines.append(toQString(concat(workload["name"].text(), " ", workload["verdict"].text(), " ",
                                          toJson(workload["replicas"]), toJson(workload["podSets"]))));
        return lines.join(u'\n');
    }

    QString savedSnapshot() const
    {
        const QString path = m_plane.filePath(QStringLiteral("saved.json"));
        return writeFileAtomically(path, ask("snapshot").out.toStdString()) ? path : QString();
    }

    ControlPlane m_plane;

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll("{apiVersion: v1, kind: Node, metadata: {name: big}, status: {capacity: "
                                              "{cpu: '99', memory: 1Ti, pods: '99', nvidia.com/gpu: '99'}}}"));
    }

    void aKindIsReadOnlyWhereItIsServed()
    {
        QCOMPARE(cluster::loadSnapshot({savedSnapshot()})->snapshot->coverage(api::kind::JobSet),
                 api::Coverage::NotServed);
        for (const Value& manifest : customWorkloads())
            CLAIMBOARD_VERIFY_OK(m_plane.apply(definitionFor(manifest)));
        for (const Value& manifest : customWorkloads())
            QTRY_VERIFY_WITH_TIMEOUT(bool(m_plane.get(concat("/apis/", manifest["apiVersion"].text(), "/",
                                                             api::findApiKind(api::kindOf(manifest))->plural))),
                                     patience);
        QTRY_COMPARE_WITH_TIMEOUT(
            cluster::loadSnapshot({savedSnapshot()})->snapshot->coverage(api::kind::LlmInferenceServiceConfig),
            api::Coverage::Complete, patience);
    }

    void theServerAndItsSnapshotGiveOneAnswer()
    {
        const QStringList file{QStringLiteral("-f"), customWorkloadsPath()};
        const PluginRun fresh = ask("whatif -o json", file);
        QVERIFY2(fresh.status == 3, fresh.err.constData());
        QCOMPARE(countsIn(fresh).count(u" fits "), 14);
        QVERIFY(
            countsIn(fresh).contains(uR"(jobsets fits {"wanted":7,"fit":7}[{"name":"driver","wanted":1,"fit":1},)"));

        for (const Value& manifest : customWorkloads())
            CLAIMBOARD_VERIFY_OK(m_plane.apply(manifest));
        QCOMPARE(countsIn(ask("whatif -o json", file)), countsIn(fresh));

        // The snapshot has all that the pods depend on, the runtimes included.
        const api::SnapshotPtr saved = cluster::loadSnapshot({savedSnapshot()})->snapshot;
        const api::SnapshotPtr written = cluster::loadSnapshot({customWorkloadsPath()})->snapshot;
        for (const api::WorkloadKind& row : api::workloadKinds()) {
            for (const api::Workload* workload : written->all<api::Workload>(row.kind)) {
                const api::Workload& stored = *saved->all<api::Workload>(row.kind).at(0);
                QCOMPARE(stored.replicas(), workload->replicas());
                QVERIFY2(stored.templateValues == workload->templateValues, workload->name.c_str());
            }
        }
    }

    void aJobSetIsDiagnosedThroughThePodsOfItsJobs()
    {
        const Result<Value> jobSet =
            m_plane.apply(*parseYaml("{apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, metadata: {name: huge}, "
                                     "spec: {replicatedJobs: [{name: w, "
                                     "template: {spec: {parallelism: 2, template: {spec: {restartPolicy: Never, "
                                     "containers: [{name: c, image: i, "
                                     "resources: {limits: {nvidia.com/gpu: 60}}}]}}}}}]}, status: "
                                     "{replicatedJobsStatus: [{name: w, active: 1, ready: 0}]}}"));
        CLAIMBOARD_VERIFY_OK(jobSet);
        Value job = *parseYaml(
            concat("{apiVersion: batch/v1, kind: Job, metadata: {name: huge-w-0, ownerReferences: [{apiVersion: "
                   "jobset.x-k8s.io/v1alpha2, kind: JobSet, name: huge, controller: true, uid: ",
                   (*jobSet)["metadata"]["uid"].text(), "}]}}"));
        job.set("spec", (*jobSet)["spec"]["replicatedJobs"].at(0)["template"]["spec"]);
        CLAIMBOARD_VERIFY_OK(m_plane.apply(job));

        QTRY_VERIFY_WITH_TIMEOUT(ask("why jobset/huge").out.contains("The scheduler says"), patience);
        const PluginRun run = ask("why jobset/huge -o json");
        QCOMPARE(run.status, 1);
        const Value answer = run.json()["workloads"].at(0);
        QCOMPARE(toJson(answer["replicas"]), R"({"wanted":2,"fit":1})");
        QCOMPARE(answer["reasons"].at(0)["code"].string(), "InsufficientResource");
    }

    void anOperatorsStatusSaysWhatIsReadyAndWhatHasEnded()
    {
        const auto writeStatus = [&](const char* path, const char* status) {
            return m_plane.patch(concat("/apis/", path, "/status"), Value::object({{"status", *parseYaml(status)}}));
        };
        CLAIMBOARD_VERIFY_OK(
            writeStatus("leaderworkerset.x-k8s.io/v1/namespaces/default/leaderworkersets/leaderworkersets",
                        "{replicas: 2, readyReplicas: 1}"));
        CLAIMBOARD_VERIFY_OK(
            writeStatus("ray.io/v1/namespaces/default/rayjobs/rayjobs", "{jobDeploymentStatus: Complete}"));
        const api::SnapshotPtr saved = cluster::loadSnapshot({savedSnapshot()})->snapshot;
        QCOMPARE(saved->all<api::Workload>(api::kind::LeaderWorkerSet).at(0)->readyReplicas, 3);
        QVERIFY(saved->all<api::Workload>(api::kind::RayJob).at(0)->isFinished);
        QVERIFY(!saved->all<api::Workload>(api::kind::MpiJob).at(0)->isFinished);
    }
};

CLAIMBOARD_TEST(LiveOperatorsTest)
#include "liveoperatorstest.moc"
