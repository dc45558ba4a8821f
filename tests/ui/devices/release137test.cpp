#include "support/testrunner.h"
#include "ui/cardreading.h"
#include "ui/forms/manifestform.h"

#include <QTest>

using namespace claimboard;

/// The fields of Kubernetes 1.37 in the window.
class Release137Test : public QObject
{
    Q_OBJECT

    static constexpr const char* objects = R"(
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: any}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: counters},
 spec: {driver: a.test, nodeName: n1, pool: {name: p, resourceSliceCount: 2},
        sharedCounters: [{name: s, counters: {x: {value: 1}}}]}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: devices},
 spec: {driver: a.test, nodeName: n1, pool: {name: p, resourceSliceCount: 2}, partitionTypeAttribute: a.test/size,
        skipNodeOperations: [NodeUnprepareResources],
        devices: [{name: d, attributes: {size: {string: half}},
                   consumesCounters: [{counterSet: s, counters: {x: {value: 1}}, compatibilityGroups: [mig]}]}]}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: c, namespace: default},
 spec: {devices: {constraints: [{matchAttribute: a.test/numa}], requests: [
   {name: r, exactly: {deviceClassName: any, derivedAttributes: [{name: a.test/numa, expression: "1 + 1"}]}}]}}}
---
{apiVersion: scheduling.k8s.io/v1beta1, kind: PodGroup, metadata: {name: g, namespace: default},
 spec: {schedulingPolicy: {basic: {}}}, status: {conditions: [{type: PodGroupInitiallyScheduled, status: "True"}]}}
)";

private slots:
    void showsAndEditsThem()
    {
        testing::WindowFixture window;
        QVERIFY(window.openYaml(objects));
        QVERIFY(window.go("resourceslices/devices"));
        QVERIFY(window.waitForText("Compatibility groups on s: mig") && window.waitForText("NodeUnprepareResources"));
        QVERIFY(window.go("poolstatus"));
        QVERIFY(window.waitForText("half: 1 of 1 available"));
        QVERIFY(window.go("podgroups"));
        QVERIFY(window.waitForText("Scheduled"));

        QVERIFY(window.go("resourceclaims/default/c"));
        QVERIFY(window.waitForText("Derive a.test/numa"));
        QVERIFY(window.click("Edit") && window.type("Its expression", "2 + 2"));
        const Value request = window.find<ui::ManifestForm>()->manifest()["spec"]["devices"]["requests"].at(0);
        QCOMPARE(request["exactly"]["derivedAttributes"].at(0)["expression"].string(), "2 + 2");
    }
};

CLAIMBOARD_TEST(Release137Test)

#include "release137test.moc"
