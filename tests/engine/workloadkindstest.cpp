#include "api/codec/decode.h"
#include "api/ownership.h"
#include "api/workloads/podrequests.h"
#include "support/customworkloads.h"

#include <QTest>

namespace claimboard::testing {

/// The counts and labels of each custom kind's pods.
class WorkloadKindsTest : public QObject
{
    Q_OBJECT

    const Atom m_ns{"lab"};

    api::ObjectPtr objectFrom(std::string_view yaml) const { return api::decode(*parseYaml(yaml), m_ns); }

    static std::string countsOf(const api::Workload& workload)
    {
        std::vector<std::string> counts;
        for (const api::PodSet& podSet : workload.podSets)
            counts.push_back(concat(podSet.name, " ", std::to_string(podSet.count)));
        return join(counts, ", ");
    }

    api::SnapshotPtr snapshotOfSamples() const
    {
        api::SnapshotBuilder builder;
        for (const Value& manifest : customWorkloads())
            builder.put(api::decode(manifest, m_ns));
        return builder.build();
    }

private slots:
    void podsAreCountedAndLabelled_data()
    {
        QTest::addColumn<QString>("counts");
        QTest::addColumn<int>("gpus");
        QTest::addColumn<QString>("prefix");
        QTest::addColumn<QString>("labelsOfLast");
        const char* const kubeflow = "training.kubeflow.org/";
        QTest::newRow("JobSet") << "driver 1, slice 6" << 6 << "jobset.sigs.k8s.io/"
                                << "jobset-name=jobsets replicatedjob-name=slice group-name=default job-index=1 "
                                   "job-global-index=2 job-key=1d6ae9fd55a073aef68af89c70b2a0e52289a224 priority=0";
        QTest::newRow("LeaderWorkerSet")
            << "leader 2, worker 4" << 6 << "leaderworkerset.sigs.k8s.io/"
            << "name=leaderworkersets group-index=1 group-key=96c0e23864459dd6dbc5f50a0fc4f4ebd9d94f4a worker-index=2";
        QTest::newRow("RayCluster") << "head 1, idle 0, least 1, hosts 4" << 5 << "ray.io/"
                                    << "node-type=worker group=hosts cluster=rayclusters is-ray-node=yes "
                                       "identifier=rayclusters-worker";
        QTest::newRow("RayJob") << "head 1, idle 0, least 1, hosts 4, submitter 1" << 5 << "batch.kubernetes.io/"
                                << "job-name=rayjobs";
        QTest::newRow("RayService") << "head 1, idle 0, least 1, hosts 4" << 5 << "ray.io/"
                                    << "node-type=worker group=hosts cluster=rayservices-next is-ray-node=yes "
                                       "identifier=rayservices-next-worker";
        QTest::newRow("MPIJob") << "launcher 1, worker 2" << 2 << kubeflow
                                << "job-role=worker operator-name=mpi-operator job-name=mpijobs replica-index=1";
        const auto sibling = [&](const char* kind, const char* counts) {
            QTest::newRow(kind) << counts << 2 << kubeflow
                                << QStringLiteral(
                                       "replica-type=worker operator-name=%1-controller job-name=%1s replica-index=1")
                                       .arg(QString::fromUtf8(kind).toLower());
        };
        sibling("PyTorchJob", "master 1, worker 2");
        sibling("TFJob", "chief 1, ps 1, worker 2");
        sibling("XGBoostJob", "master 1, worker 2");
        sibling("PaddleJob", "worker 2");
        sibling("JAXJob", "worker 2");
        QTest::newRow("TrainJob") << "launcher 1, node 3" << 4 << "batch.kubernetes.io/"
                                  << "job-name=trainjobs-node-0 job-completion-index=2";
        QTest::newRow("Job.batch.volcano.sh")
            << "master 1, worker 2" << 2 << "volcano.sh/"
            << "task-spec=worker job-name=jobs job-namespace=lab queue-name=night task-index=1";
        QTest::newRow("InferenceService")
            << "predictor 2, transformer 1" << 2 << ""
            << "component=transformer serving.kserve.io/inferenceservice=inferenceservices";
        QTest::newRow("LLMInferenceService")
            << "decode 1, decode-worker 2, prefill 2, scheduler 1" << 5 << "app.kubernetes.io/"
            << "component=llminferenceservice-router-scheduler name=llminferenceservices part-of=llminferenceservice";
    }

    void podsAreCountedAndLabelled()
    {
        QFETCH(QString, prefix);
        const api::SnapshotPtr snapshot = snapshotOfSamples();
        const api::Workload& workload = *snapshot->all<api::Workload>(api::groupKindOf(QTest::currentDataTag())).at(0);
        QTEST(toQString(countsOf(workload)), "counts");

        int gpus = 0;
        for (const api::PodSet& podSet : workload.podSets) {
            QVERIFY(podSet.traits.gap.isEmpty());
            gpus += static_cast<int>(podSet.count * podSet.spec.demand()[Atom("nvidia.com/gpu")].wholeUnits());
            api::Pod pod;
            pod.labels = podSet.labels;
            podSet.traits.label(pod.labels, 0, m_ns, 0);
            QCOMPARE(workload.podSetOf(pod), &podSet);
        }
        QTEST(gpus, "gpus");

        const api::PodSet& last = workload.podSets.back();
        api::Labels labels = last.labels;
        last.traits.label(labels, last.count - 1, m_ns, 0);
        QStringList shown;
        for (const api::Label& label : labels) {
            if (toQString(label.key).startsWith(prefix))
                shown.append(toQString(concat(label.key, "=", label.value)).mid(prefix.size()));
        }
        QTEST(shown.join(u' '), "labelsOfLast");
    }

    void everyCustomKindHasASample()
    {
        const api::SnapshotPtr snapshot = snapshotOfSamples();
        for (const api::WorkloadKind& row : api::workloadKinds())
            QCOMPARE(snapshot->table(row.kind).size(), row.isCustom ? 1U : 0U);
    }

    void aWorkloadFollowsItsRuntime()
    {
        api::SnapshotBuilder builder(*snapshotOfSamples());
        builder.remove({api::kind::ClusterTrainingRuntime, {}, "mpi"});
        const api::SnapshotPtr without = builder.build();
        const api::Workload& job = *without->all<api::Workload>(api::kind::TrainJob).at(0);
        QCOMPARE(countsOf(job), "node 4");
        QVERIFY(job.podSets.at(0).traits.lacksRuntime);
    }

    void subgroupsLeaveOutALeaderThatIsExtra()
    {
        const auto subgroupsOf = [&](const char* size) {
            const auto set = api::objectAs<api::Workload>(objectFrom(concat(
                "{kind: LeaderWorkerSet, spec: {leaderWorkerTemplate: {subGroupPolicy: {subGroupSize: 2}, size: ", size,
                "}}}")));
            const api::PodSet& workers = set->podSets.at(1);
            std::string indexes;
            for (std::int64_t position = 0; position < workers.count; ++position) {
                api::Labels labels;
                workers.traits.label(labels, position, m_ns, 0);
                indexes += *api::findLabel(labels, Atom("leaderworkerset.sigs.k8s.io/subgroup-index"));
            }
            return indexes;
        };
        QCOMPARE(subgroupsOf("4"), "011");
        QCOMPARE(subgroupsOf("5"), "0011");
    }

    void aPodIsKnownByItsTopOwner()
    {
        const auto owned = [&](const char* kind, const char* name, const char* ownerKind, const char* owner,
                               const char* labels = "") {
            return objectFrom(concat("{kind: ", kind, ", metadata: {name: ", name, ", labels: {", labels,
                                     "}, ownerReferences: [{kind: ", ownerKind, ", name: ", owner,
                                     ", controller: true}]}}"));
        };
        api::SnapshotBuilder builder;
        for (const api::ObjectPtr& object :
             {owned("Pod", "llm-0-1", "StatefulSet", "llm-0"), owned("StatefulSet", "llm-0", "Pod", "llm-0"),
              owned("Pod", "llm-0", "StatefulSet", "llm"), owned("StatefulSet", "llm", "LeaderWorkerSet", "llm"),
              owned("Pod", "tune-x", "Job", "tune-node-0", "jobset.sigs.k8s.io/jobset-name: tune"),
              owned("JobSet", "tune", "TrainJob", "tune"), owned("Pod", "head", "RayCluster", "serve-abc"),
              owned("RayCluster", "serve-abc", "RayService", "serve"),
              owned("Pod", "model-x", "ReplicaSet", "model-1-abc",
                    "pod-template-hash: abc, serving.kserve.io/inferenceservice: model"),
              owned("Deployment", "model-1", "Revision", "model-1")})
            builder.put(object);
        const api::SnapshotPtr snapshot = builder.build();
        std::vector<std::string> owners;
        for (const api::Pod* pod : snapshot->all<api::Pod>()) {
            const api::ObjectRef top = api::workloadOf(*pod, *snapshot).value();
            owners.push_back(concat(top.kind, " ", top.name, " ", std::to_string(api::podsOf(top, *snapshot).size())));
        }
        QCOMPARE(join(owners, ", "), "RayService serve 1, LeaderWorkerSet llm 2, LeaderWorkerSet llm 2, "
                                     "InferenceService model 1, TrainJob tune 1");
    }

    void kindsOfOneNameAreToldApartByGroup()
    {
        QVERIFY(api::findApiKindByAlias("job")->name == api::kind::Job);
        QVERIFY(api::findApiKindByAlias("jobs.batch")->name == api::kind::Job);
        QVERIFY(api::findApiKindByAlias("job.batch.volcano.sh")->name == api::kind::VolcanoJob);
    }

    void requestsAreFoundAnywhere_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("spec");
        QTest::addColumn<bool>("isFound");
        QTest::newRow("containers without images") << "Thing"
                                                   << "{a: [{containers: [{name: c}]}]}" << true;
        QTest::newRow("an extended resource") << "Thing"
                                              << "{resources: {limits: {example.com/fpga: 1}}}" << true;
        QTest::newRow("a bare gpu") << "Thing"
                                    << "{services: {a: {resources: {limits: {gpu: '8'}}}}}" << true;
        QTest::newRow("a gpu with a quantity") << "Thing"
                                               << "{executor: {gpu: {name: x, quantity: 1}}}" << true;
        QTest::newRow("a count of its own") << "Thing"
                                            << "{gpusPerNode: 4}" << true;
        QTest::newRow("a claim") << "Thing"
                                 << "{dra: [{resourceClaimTemplateName: t}]}" << true;
        QTest::newRow("a manifest as text") << "Thing"
                                            << "{manifest: 'limits: {nvidia.com/gpu: 2}'}" << true;
        QTest::newRow("none wanted") << "Thing"
                                     << "{resources: {limits: {nvidia.com/gpu: 0, cpu: 1}}}" << false;
        QTest::newRow("a label") << "Thing"
                                 << "{nodeSelector: {nvidia.com/gpu.count: '8'}}" << false;
        QTest::newRow("a limit on nodes") << "NodePool"
                                          << "{limits: {nvidia.com/gpu: 8}}" << false;
        QTest::newRow("a runtime") << "ServingRuntime"
                                   << "{containers: [{name: c, image: i}]}" << false;
    }

    void requestsAreFoundAnywhere()
    {
        QFETCH(QString, kind);
        QFETCH(QString, spec);
        const api::ObjectPtr object = objectFrom(QStringLiteral("{kind: %1, spec: %2}").arg(kind, spec).toStdString());
        QTEST(api::mayMakePods(*api::objectAs<api::GenericObject>(object)), "isFound");
    }
};

CLAIMBOARD_TEST(WorkloadKindsTest)

} // namespace claimboard::testing

#include "workloadkindstest.moc"
