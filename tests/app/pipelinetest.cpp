#include "api/meta/kinds.h"
#include "app/plugin.h"
#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "simulation/kindsread.h"
#include "support/controlplane.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"

#include <QTest>

namespace claimboard::testing {

/// `whatif` as a gate, with the role claimboard-pipeline alone.
class PipelineTest : public QObject
{
    Q_OBJECT

    static std::string role()
    {
        return readTestFile(sourcePath(QStringLiteral("packaging/rbac/pipeline.yaml"))).toStdString();
    }

private slots:
    void theRoleListsWhatIsReadAndDoesNothingElse()
    {
        QStringList granted;
        const Value parsed = *parseYaml(role());
        for (const Value& rule : parsed["rules"].items()) {
            for (const Value& group : rule["apiGroups"].items()) {
                for (const Value& resource : rule["resources"].items()) {
                    for (const Value& verb : rule["verbs"].items())
                        granted.append(toQString(concat(verb.text(), " ", resource.text(), ".", group.text())));
                }
            }
        }
        QStringList needed;
        for (const api::ApiKind& kind : api::apiKinds()) {
            if (engine::isWatched(kind))
                needed.append(toQString(concat("list ", kind.plural, ".", kind.name.group())));
        }
        granted.sort();
        needed.sort();
        QCOMPARE(granted, needed);
    }

    void itsHolderGetsAnAdministratorsAnswer()
    {
        ControlPlane plane({.parts = {Part::Etcd, Part::ApiServer}});
        CLAIMBOARD_START_OR_SKIP(plane);
        CLAIMBOARD_VERIFY_OK(plane.applyAll(role() + R"(---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: gate},
 roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: claimboard-pipeline},
 subjects: [{kind: User, name: limited}]}
---
{apiVersion: v1, kind: Node, metadata: {name: gpu-1}, status: {capacity: {cpu: '8', pods: '20'}}}
---
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: gpu-1}, spec: {driver: gpu.example.com,
 nodeName: gpu-1, pool: {name: gpu-1, generation: 1, resourceSliceCount: 1}, devices: [{name: a}, {name: b}]}})"));
        const auto gate = [](const QString& kubeconfig, int replicas) {
            return runPlugin("whatif -f - --no-dry-run --kubeconfig", {kubeconfig},
                             R"(
{apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, metadata: {name: one},
 spec: {spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: serve}, spec: {selector: {matchLabels: {app: a}},
 template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: i}],
 resourceClaims: [{name: gpu, resourceClaimTemplateName: one}]}}, replicas: )" +
                                 QByteArray::number(replicas) + "}}");
        };
        QTRY_COMPARE_WITH_TIMEOUT(gate(plane.limitedKubeconfig(), 1).status, 0, 60'000);
        for (const auto& [replicas, status] : {std::pair(1, 0), std::pair(3, 1)}) {
            const PluginRun run = gate(plane.limitedKubeconfig(), replicas);
            QCOMPARE(run.status, status);
            QCOMPARE(run.err, "");
            QCOMPARE(run.out, gate(plane.kubeconfig(), replicas).out);
        }
    }
};

CLAIMBOARD_TEST(PipelineTest)

} // namespace claimboard::testing

#include "pipelinetest.moc"
