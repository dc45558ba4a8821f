#include "authoring/rewrites.h"

#include "api/codec/decode.h"
#include "authoring/manifests.h"
#include "authoring/validation.h"
#include "manifest/json/json.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::api;
using namespace claimboard::testing;

class RewritesTest : public QObject
{
    Q_OBJECT

    const ObjectRef m_template{kind::ResourceClaimTemplate, Atom("lab"), "two.gpus"};

    static Value pod(std::string_view spec) { return yamlValue(manifestText("v1", "Pod", spec)); }

private slots:
    void makesValidWorkloads()
    {
        const Value made = newPodUsing({kind::ResourceClaim, Atom("lab"), "shared"}, "probe", "app");
        QCOMPARE(fieldsOf(validate(made, Release())), QStringList());
        QCOMPARE(objectAs<Pod>(decode(made))->spec.claims.at(0).claimName, std::string("shared"));

        const Value deployment = newDeploymentUsing(m_template, "web", "app", 3);
        QCOMPARE(fieldsOf(validate(deployment, Release())), QStringList());
        QCOMPARE(objectAs<Workload>(decode(deployment))->podSets.at(0).spec.containers.front().claimNames.at(0),
                 std::string("two-gpus"));
    }

    void addsAClaimOnceUnderAFreeName()
    {
        const Value before =
            pod("resourceClaims: [{name: two-gpus, resourceClaimName: x}], containers: [{name: a}, {name: b}]");
        const Value after = pod("resourceClaims: [{name: two-gpus, resourceClaimName: x}, {name: two-gpus-2, "
                                "resourceClaimTemplateName: two.gpus}],"
                                "containers: [{name: a}, {name: b, resources: {claims: [{name: two-gpus-2}]}}]");
        QCOMPARE(toJson(*addClaimToWorkload(before, m_template, "b")), toJson(after));
        QCOMPARE(toJson(*addClaimToWorkload(after, m_template, "b")), toJson(after));
        QVERIFY(!addClaimToWorkload(before, m_template, "c"));
        QVERIFY(!addClaimToWorkload(newPodUsing({kind::ResourceClaim, Atom("other"), "x"}, "p", "app"), m_template));
    }

    void movesEachContainersDevicesToARequest()
    {
        const Value before =
            pod("initContainers: [{name: warm, image: i, resources: {limits: {nvidia.com/gpu: 1}}}], containers: ["
                "{name: a, image: i, resources: {limits: {nvidia.com/gpu: 2, cpu: 1}, requests: {nvidia.com/gpu: 2}}},"
                "{name: b, image: i, resources: {limits: {nvidia.com/gpu: '1'}}}]");
        QCOMPARE(extendedResourcesOf(before), std::vector<std::string>{"nvidia.com/gpu"});
        const Result<MoveToDra> moved =
            moveToDra(before, "nvidia.com/gpu", "gpu.nvidia.com", "resource.k8s.io/v1beta1");
        QVERIFY(moved->claimTemplates.at(0)["spec"]["spec"]["devices"]["requests"] ==
                yamlValue("[{name: a, deviceClassName: gpu.nvidia.com, count: 2}, {name: b, deviceClassName: "
                          "gpu.nvidia.com, count: 1}]"));
        QVERIFY(moved->workload["spec"]["containers"].at(0)["resources"] ==
                yamlValue("{limits: {cpu: 1}, claims: [{name: gpu, request: a}]}"));
        QVERIFY(moved->workload["spec"]["initContainers"].at(0)["resources"] ==
                yamlValue("{claims: [{name: gpu, request: a}]}"));
        QVERIFY(validate(moved->workload, Release()).empty() &&
                validate(moved->claimTemplates.at(0), Release()).empty());
        QVERIFY(!moveToDra(moved->workload, "nvidia.com/gpu", "gpu.nvidia.com"));
    }

    void findsTheClassForAResource()
    {
        SnapshotBuilder builder;
        builder.put(
            decode(yamlValue("{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu.nvidia.com}}")));
        QCOMPARE(classForResource(*builder.build(), "nvidia.com/gpu"), std::string("gpu.nvidia.com"));
        QCOMPARE(classForResource(*builder.build(), "amd.com/gpu"), std::string());
        builder.put(decode(draManifest("v1", "DeviceClass", "extendedResourceName: nvidia.com/gpu")));
        QCOMPARE(classForResource(*builder.build(), "nvidia.com/gpu"), std::string("a"));
    }

    void correctsTheClaimsOfOlderGuides()
    {
        const Value guide = pod("resources: {claims: [{name: gpu}]}, containers: [{name: a, image: i, resources: "
                                "{claims: [{name: gpu}]}}]");
        QCOMPARE(misplacedClaimNames(guide), std::vector<std::string>{"gpu"});
        QVERIFY(!correctMisplacedClaims(guide, {}));
        const Value corrected = *correctMisplacedClaims(guide, {m_template});
        QVERIFY(!corrected["spec"].contains("resources"));
        QCOMPARE(fieldsOf(validate(corrected, Release(31))), QStringList());
    }
};

CLAIMBOARD_TEST(RewritesTest)
#include "rewritestest.moc"
