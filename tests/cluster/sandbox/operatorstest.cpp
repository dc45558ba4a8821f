#include "api/ownership.h"
#include "cluster/sandbox/sandboxserver.h"
#include "manifest/json/json.h"
#include "support/customworkloads.h"

#include <QTest>

#include <map>

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

/// The custom workload kinds in a sandbox.
class OperatorsTest : public QObject
{
    Q_OBJECT

    static constexpr api::Time now = 1'800'000'000;
    std::unique_ptr<SandboxServer> m_server;

    std::shared_ptr<const api::Workload> workload(const api::ObjectRef& ref) const
    {
        return api::objectAs<api::Workload>(m_server->snapshot()->find(ref));
    }

    std::int64_t podCount(const api::ObjectRef& ref) const
    {
        return std::ssize(api::podsOf(ref, *m_server->snapshot()));
    }

    bool patch(const api::ObjectRef& ref, std::string_view body)
    {
        return bool(m_server->write({.verb = Write::Verb::MergePatch, .target = ref, .body = *parseYaml(body)}));
    }

    /// Creates the object, and first the definition of its kind unless that is there.
    bool create(const Value& manifest)
    {
        const Value definition = definitionFor(manifest);
        const bool isDefined =
            m_server->snapshot()->find(
                {api::kind::CustomResourceDefinition, {}, definition["metadata"]["name"].string()}) != nullptr;
        return (isDefined || m_server->write({.body = definition})) && m_server->write({.body = manifest});
    }

private slots:
    void init()
    {
        m_server = std::make_unique<SandboxServer>(*loadDemo({.keepManifests = true, .now = now}), [] { return now; });
        QVERIFY(m_server->write(
            {.body = *parseYaml("{apiVersion: v1, kind: Node, metadata: {name: big}, status: {capacity: "
                                "{cpu: '99', memory: 1Ti, pods: '99', nvidia.com/gpu: '99'}}}")}));
    }

    void eachKindGetsItsPodsAndItsStatus()
    {
        for (const Value& manifest : customWorkloads())
            QVERIFY2(create(manifest), toJson(manifest).c_str());
        for (const api::WorkloadKind& row : api::workloadKinds()) {
            if (!row.isCustom)
                continue;
            const api::ObjectRef ref{row.kind, Atom("default"), std::string(api::findApiKind(row.kind)->plural)};
            const std::int64_t wanted = workload(ref)->replicas();
            QVERIFY2(podCount(ref) == wanted, ref.name.c_str());
            QVERIFY2(workload(ref)->readyReplicas == (row.kind == api::kind::VolcanoJob ? 0 : wanted),
                     ref.name.c_str());
        }
    }

    void suspendingEndsThePodsAndResumingMakesThem()
    {
        const api::ObjectRef ref{api::kind::JobSet, Atom("research"), "protein-folding"};
        QCOMPARE(podCount(ref), 3);
        QVERIFY(patch(ref, "spec: {suspend: true}"));
        QCOMPARE(podCount(ref), 0);
        QVERIFY(patch(ref, "spec: {suspend: false}"));
        QCOMPARE(workload(ref)->readyReplicas, 3);
    }

    void exclusiveGroupsKeepToTheirNodesAndScaleWhole()
    {
        QVERIFY(create(*parseYaml(
            "{apiVersion: leaderworkerset.x-k8s.io/v1, kind: LeaderWorkerSet, metadata: {name: l, annotations: "
            "{leaderworkerset.sigs.k8s.io/exclusive-topology: kubernetes.io/hostname}}, spec: {replicas: 3, "
            "leaderWorkerTemplate: {size: 2, workerTemplate: {spec: {containers: [{name: c, image: i}]}}}}}")));
        const api::ObjectRef ref{api::kind::LeaderWorkerSet, Atom("default"), "l"};
        QVERIFY(patch(ref, "spec: {replicas: 2}"));
        std::map<Atom, std::string> groupsOnNode;
        for (const api::Pod* pod : api::podsOf(ref, *m_server->snapshot()))
            groupsOnNode[pod->spec.nodeName] +=
                *api::findLabel(pod->labels, Atom("leaderworkerset.sigs.k8s.io/group-index"));
        QCOMPARE(groupsOnNode.size(), 2U);
        for (const auto& entry : groupsOnNode)
            QVERIFY2(entry.second == "00" || entry.second == "11", entry.second.c_str());
    }
};

CLAIMBOARD_TEST(OperatorsTest)
#include "operatorstest.moc"
