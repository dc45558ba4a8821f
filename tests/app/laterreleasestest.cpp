#include "app/plugin.h"
#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"

#include <QTemporaryFile>
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

/// What the commands make of the manifests of 1.37, and of a release that is newer than we know.
class LaterReleasesTest : public QObject
{
    Q_OBJECT

    static QByteArray objectOf(const char* apiVersion, const char* kind, const QByteArray& spec)
    {
        return QByteArray("{apiVersion: ") + apiVersion + ", kind: " + kind + ", metadata: {name: o}, spec: " + spec +
               "}\n";
    }

    static QByteArray claimOf(const QByteArray& exactly, const QByteArray& constraints = "[]")
    {
        return objectOf("resource.k8s.io/v1", "ResourceClaim",
                        "{devices: {requests: [{name: r, exactly: {deviceClassName: gpu.nvidia.com, " + exactly +
                            "}}], constraints: " + constraints + "}}");
    }

    static QByteArray sliceOf(const QByteArray& device, const QByteArray& more = "allNodes: true")
    {
        return objectOf("resource.k8s.io/v1", "ResourceSlice",
                        "{driver: a.test, pool: {name: p, resourceSliceCount: 1}, " + more + ", devices: [{name: d, " +
                            device + "}]}");
    }

    const QByteArray m_oldGroup =
        objectOf("scheduling.k8s.io/v1alpha2", "PodGroup",
                 "{schedulingPolicy: {gang: {minCount: 2}}, disruptionMode: PodGroup, podGroupTemplateRef: {workload: "
                 "{workloadName: w, podGroupTemplateName: t}}}");
    const QByteArray m_newGroup = objectOf("scheduling.k8s.io/v1beta1", "PodGroup",
                                           "{schedulingPolicy: {gang: {minCount: 2}}, disruptionMode: {all: {}}, "
                                           "workloadRef: {workloadName: w, templateName: t}}");

private slots:
    void lints_data()
    {
        QTest::addColumn<QString>("release");
        QTest::addColumn<QByteArray>("manifest");
        QTest::addColumn<QByteArray>("problem"); // Its severity and field, or nothing.

        const auto row = [](const char* name, const char* release, const QByteArray& manifest, const char* problem) {
            QTest::newRow(name) << QString::fromLatin1(release) << manifest << QByteArray(problem);
        };
        const QByteArray rule = objectOf("resource.k8s.io/v1", "DeviceTaintRule",
                                         "{deviceSelector: {driver: a.test}, taint: {key: k, effect: None}}");
        const QByteArray onNuma = "[{matchAttribute: a.test/numa}]";
        const QByteArray mapped =
            sliceOf("nodeAllocatableResources: {cpu: {mapping: {deviceMultiplier: 2}, overhead: {perPod: 1}}}");
        row("a rule in v1", "1.37", rule, "");
        row("a rule in v1 too early", "1.36", rule, "error apiVersion");
        row("the new pod group", "1.37", m_newGroup, "");
        row("the old pod group", "1.36", m_oldGroup, "");
        row("the old pod group too late", "1.37", m_oldGroup, "error apiVersion");
        row("two policies", "1.37",
            objectOf("scheduling.k8s.io/v1alpha3", "PodGroup", "{schedulingPolicy: {basic: {}, gang: {minCount: 1}}}"),
            "error spec.schedulingPolicy");
        row("a derived attribute", "1.37",
            claimOf("derivedAttributes: [{name: a.test/numa, expression: '[1, 2]'}]", onNuma), "");
        row("one that nothing reads", "1.37", claimOf("derivedAttributes: [{name: a.test/numa, expression: '1'}]"),
            "error spec.devices.requests[0].exactly.derivedAttributes[0].name");
        row("one of no attribute's type", "1.37",
            claimOf("derivedAttributes: [{name: a.test/numa, expression: '1.5'}]", onNuma),
            "error spec.devices.requests[0].exactly.derivedAttributes[0].expression");
        row("node resources", "1.37", mapped, "");
        row("node resources too early", "1.36", mapped, "error spec.devices[0].nodeAllocatableResources");
        row("their old name", "1.37", sliceOf("nodeAllocatableResourceMappings: {cpu: {}}"),
            "error spec.devices[0].nodeAllocatableResourceMappings");
        row("a key without a multiplier", "1.37",
            sliceOf("capacity: {c: {value: 1}}, nodeAllocatableResources: {cpu: {mapping: {capacityKey: c}}}"),
            "error spec.devices[0].nodeAllocatableResources.cpu.mapping");
        row("three groups", "1.37",
            sliceOf("consumesCounters: [{counterSet: s, counters: {x: {value: 1}}, compatibilityGroups: [a, b, c]}]"),
            "error spec.devices[0].consumesCounters[0].compatibilityGroups");
        row("skipping only the preparation", "1.37",
            sliceOf("attributes: {}", "allNodes: true, skipNodeOperations: [NodePrepareResources]"),
            "error spec.skipNodeOperations");
        row("steps in thousandths", "1.37",
            sliceOf("allowMultipleAllocations: true, capacity: {c: {value: 2, requestPolicy: {default: 600m, "
                    "validRange: {min: 250m, step: 250m}}}}"),
            "error spec.devices[0].capacity.c.requestPolicy.validRange.step");
        row("an unknown field", "1.37", claimOf("affinity: near"), "error spec.devices.requests[0].exactly.affinity");
        row("one that may be new", "1.38", claimOf("affinity: near"),
            "warning spec.devices.requests[0].exactly.affinity");
        row("a version that may be gone", "1.38", objectOf("resource.k8s.io/v1beta1", "DeviceClass", "{}"),
            "warning apiVersion");
        row("a version that may be new", "1.40", objectOf("scheduling.k8s.io/v1", "PodGroup", "{}"),
            "warning apiVersion");
        row("a domain without a template", "1.37",
            objectOf("resource.nvidia.com/v1beta1", "ComputeDomain", "{numNodes: 1}"),
            "error spec.channel.resourceClaimTemplate.name");
    }

    void lints()
    {
        QFETCH(QString, release);
        QFETCH(QByteArray, manifest);
        QFETCH(QByteArray, problem);
        const PluginRun run = runPlugin("lint -f - -o json --kube-version", {release}, manifest);
        const Value answer = run.json();
        QVERIFY2(answer.contains("problems"), run.err.constData());
        QByteArrayList found;
        for (const Value& each : answer["problems"].items())
            found.append(QByteArray::fromStdString(each["severity"].string() + ' ' + each["field"].string()));
        QCOMPARE(found.join(", "), problem);
    }

    void convertsPodGroupsBothWays()
    {
        const auto converted = [](const char* line, const QByteArray& manifest) {
            return runPlugin(line, {}, manifest).json();
        };
        QVERIFY(converted("convert -f - -o json --to scheduling.k8s.io/v1beta1", m_oldGroup) ==
                *parseYaml(m_newGroup.toStdString()));
        QVERIFY(converted("convert -f - -o json --to scheduling.k8s.io/v1alpha2", m_newGroup) ==
                *parseYaml(m_oldGroup.toStdString()));

        const PluginRun lossy = runPlugin("convert -f - --to scheduling.k8s.io/v1alpha2", {},
                                          objectOf("scheduling.k8s.io/v1beta1", "PodGroup",
                                                   "{schedulingPolicy: {basic: {}}, preemptionPolicy: Never}"));
        QCOMPARE(lossy.status, 2);
        QVERIFY(lossy.err.contains("spec.preemptionPolicy"));
    }

    void aNewFieldIsRefusedOnAKnownReleaseAndUnknownOnALaterOne()
    {
        QCOMPARE(runPlugin("whatif --demo -n research -f - --kube-version 1.37", {}, claimOf("affinity: near")).status,
                 2);
        const PluginRun later =
            runPlugin("whatif --demo -n research -f - --kube-version 1.38", {}, claimOf("affinity: near"));
        QCOMPARE(later.status, 3);
        QVERIFY(later.out.contains("exactly.affinity"));
    }

    void aSavedSnapshotRemembersTheFieldThatItLeftOut()
    {
        const QByteArray cluster =
            sliceOf("mixins: [m]", "nodeName: n1") +
            "---\n{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu.nvidia.com}}\n";
        QTemporaryFile saved;
        QVERIFY(saved.open());
        saved.write(runPlugin("snapshot --snapshot - --kube-version 1.38", {}, cluster).out);
        saved.close();
        const PluginRun run = runPlugin("whatif -f - --snapshot", {saved.fileName()}, claimOf("count: 1"));
        QCOMPARE(run.status, 3);
        QVERIFY2(run.out.contains("spec.devices.mixins"), run.out.constData());
    }

    void aDomainMakesTheTemplateThatItsPodNames()
    {
        const QByteArray pod =
            objectOf("v1", "Pod",
                     "{resourceClaims: [{name: c, resourceClaimTemplateName: imex}], containers: [{name: m, image: i, "
                     "resources: {claims: [{name: c}]}}], tolerations: [{operator: Exists}]}");
        const auto domain = [](const char* name) {
            return "---\n" + objectOf("resource.nvidia.com/v1beta1", "ComputeDomain",
                                      QByteArray("{channel: {resourceClaimTemplate: {name: ") + name + "}}}");
        };
        for (const char* line : {"lint --demo -n research -f -", "whatif --demo -n research -f -"}) {
            QCOMPARE(runPlugin(line, {}, pod).status, 1);
            QCOMPARE(runPlugin(line, {}, pod + domain("imex")).status, 0);
        }
        QCOMPARE(runPlugin("lint --demo -n research -f -", {}, domain("nvlink-channel")).status, 1);
    }
};

CLAIMBOARD_TEST(LaterReleasesTest)

#include "laterreleasestest.moc"
