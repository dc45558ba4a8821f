#include "api/computedomains.h"
#include "authoring/embedded.h"
#include "cluster/cluster.h"
#include "manifest/yaml/yaml.h"
#include "support/controlplane.h"
#include "support/testrunner.h"
#include "ui/cardreading.h"

#include <QTest>

using namespace claimboard;

/// The list, the page and the form of compute domains. NVIDIA's controller cannot run here, so on the real server the
/// test writes what it would.
class ComputeDomainTest : public QObject
{
    Q_OBJECT

    static constexpr std::string_view stuckWorker = R"(
{apiVersion: v1, kind: Node, metadata: {name: n1}}
---
{apiVersion: resource.nvidia.com/v1beta1, kind: ComputeDomain, metadata: {name: job, namespace: default},
 spec: {numNodes: 2, channel: {resourceClaimTemplate: {name: imex}}},
 status: {status: NotReady, nodes: [{name: n1, ipAddress: 192.0.2.1, cliqueID: c.1, index: 0, status: NotReady},
                                    {name: n2, ipAddress: 192.0.2.2, cliqueID: c.1, index: 1, status: Ready}]}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: default}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: worker-c},
 spec: {devices: {requests: [{name: channel, exactly: {deviceClassName: compute-domain-default-channel.nvidia.com}}]}},
 status: {allocation: {devices: {results: [{request: channel, driver: compute-domain.nvidia.com, pool: n1, device: channel-0}]}}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: worker},
 spec: {nodeName: n1, resourceClaims: [{name: c, resourceClaimTemplateName: imex}],
        containers: [{name: main, image: app, resources: {claims: [{name: c}]}}]},
 status: {phase: Pending, resourceClaimStatuses: [{name: c, resourceClaimName: worker-c}]}}
)";

    static bool createThroughForm(testing::WindowFixture& window)
    {
        return window.go("computedomains") && window.click("Create") && window.click("Continue") &&
               window.type("Name", "tune") && window.type("Template to make", "tune-channel") &&
               window.choose("Channels", "All") && window.waitForText("resourceClaimTemplateName: tune-channel") &&
               window.click("Save") && window.click("Submit");
    }

private slots:
    void theDemoHasOne()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo());
        QVERIFY(window.go("computedomains/research/pretrain"));
        QVERIFY(testing::waitForRow(window, "Nodes", "h100-01 | Ready | *"));
        QVERIFY(testing::waitForRow(window, "Pods", "pretrain-3 | Running | h100-01"));
        QVERIFY(window.clickItem("nvlink-channel"));
        QVERIFY(window.waitForText("ComputeDomainChannelConfig"));
    }

    void thePreviewPlacesAPodThatComesWithItsDomain()
    {
        testing::WindowFixture window;
        QVERIFY(window.openDemo());
        QVERIFY(window.go("computedomains") && window.click("Create") && window.click("From YAML") &&
                window.click("Continue"));
        QVERIFY(window.type("YAML", R"(
{apiVersion: resource.nvidia.com/v1beta1, kind: ComputeDomain, metadata: {name: d},
 spec: {channel: {resourceClaimTemplate: {name: imex}}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: p},
 spec: {resourceClaims: [{name: c, resourceClaimTemplateName: imex}],
        containers: [{name: main, image: app, resources: {claims: [{name: c}]}}]}})"));
        QVERIFY(window.waitForText("Fits on"));
    }

    void showsARealServersDomainAndBlamesIt()
    {
        testing::ControlPlane plane({.parts = {testing::Part::Etcd, testing::Part::ApiServer}});
        CLAIMBOARD_START_OR_SKIP(plane);
        CLAIMBOARD_VERIFY_OK(plane.apply(api::readEmbeddedYaml("demo/domains.yaml")["objects"].at(0)));
        QTRY_VERIFY_WITH_TIMEOUT(plane.get("/openapi/v3/apis/resource.nvidia.com/v1beta1"), 60'000);
        CLAIMBOARD_VERIFY_OK(plane.applyAll(stuckWorker));

        testing::WindowFixture window(plane.kubeconfig());
        QVERIFY(window.openContext());
        QVERIFY(window.go("computedomains"));
        QVERIFY(window.waitForText("1 of 2"));
        QVERIFY(window.go("computedomains/default/job"));
        QVERIFY(testing::waitForRow(window, "Nodes", "n1 | Not ready | c.1 | 192.0.2.1"));
        QVERIFY(window.go("pods/default/worker"));
        QVERIFY(window.waitForText("waits for compute domain job, which is not ready on node n1"));

        CLAIMBOARD_VERIFY_OK(
            plane.patch("/apis/resource.nvidia.com/v1beta1/namespaces/default/computedomains/job/status",
                        *parseYaml("status: {status: Ready, nodes: [{name: n1, status: Ready}]}")));
        QVERIFY(window.waitForNoText("waits for compute domain"));

        QVERIFY(createThroughForm(window));
        const char* made = "/apis/resource.nvidia.com/v1beta1/namespaces/default/computedomains/tune";
        QTRY_VERIFY_WITH_TIMEOUT(plane.get(made), 30'000);
        QVERIFY((*plane.get(made))["spec"]["channel"] ==
                *parseYaml("{allocationMode: All, resourceClaimTemplate: {name: tune-channel}}"));
    }
};

CLAIMBOARD_TEST(ComputeDomainTest)

#include "computedomaintest.moc"
