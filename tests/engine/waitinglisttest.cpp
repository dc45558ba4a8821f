#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "report/waitingtext.h"
#include "scene.h"
#include "support/testrunner.h"

#include <QTest>

namespace claimboard::testing {

class WaitingListTest : public QObject
{
    Q_OBJECT

    static engine::WaitingList listOf(std::string_view scene, Atom ns = {})
    {
        return *engine::listWaiting(Scene(*parseYaml(scene)).snapshot(), {.now = Scene::now, .onlyNamespace = ns});
    }

    static QStringList linesOf(const engine::WaitingList& list)
    {
        QStringList lines;
        for (const engine::WaitingEntry& entry : list.entries) {
            lines.append(toQString(concat(keeperName(entry.keeper), " ", std::to_string(entry.position), " ",
                                          entry.subject.name, " x", std::to_string(entry.podCount), " ",
                                          entry.reason ? codeName(entry.reason->code) : "fits")));
        }
        return lines;
    }

    static constexpr std::string_view mixed = R"(
objects:
  - {kind: Pod, metadata: {name: young, creationTimestamp: "2027-01-15T08:00:00Z"}, spec: {}}
  - {kind: Pod, metadata: {name: old, namespace: other, creationTimestamp: "2027-01-01T00:00:00Z"}, spec: &large {containers: [{name: c, resources: {requests: {cpu: 9}}}]}}
  - {kind: Pod, metadata: {name: urgent, creationTimestamp: "2027-01-04T00:00:00Z"}, spec: {<<: *large, priority: 5}}
  - {kind: Pod, name: held, spec: {schedulingGates: [{name: example.com/data}]}}
  - {kind: Pod, name: running, spec: {nodeName: n1}, status: {phase: Running}}
  - {kind: ResourceFlavor, name: a}
  - {kind: LocalQueue, name: team, spec: {clusterQueue: main}}
  - {kind: ClusterQueue, name: main, spec: {namespaceSelector: {}, resourceGroups: [{coveredResources: [cpu], flavors: [{name: a, resources: [{name: cpu, nominalQuota: 1}]}]}]}}
  - kind: Workload
    metadata: {name: w1, creationTimestamp: "2027-01-01T00:00:00Z", ownerReferences: [{kind: Job, name: early}]}
    spec: {queueName: team, podSets: [{count: 4, template: {spec: *large}}]}
  - kind: Workload
    metadata: {name: w2, creationTimestamp: "2027-01-02T00:00:00Z", ownerReferences: [{kind: Pod, name: gated}]}
    spec: {queueName: team, priority: 1, podSets: [{count: 1, template: {spec: *large}}]}
  - {kind: Workload, name: done, spec: {queueName: team}, status: {conditions: [{type: Finished, status: "True"}]}}
  - {kind: Pod, name: gated, spec: {<<: *large, schedulingGates: [{name: kueue.x-k8s.io/admission}]}}
  - {kind: Job, name: early, spec: {suspend: true, parallelism: 4}}
  - {apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: g, ownerReferences: [{kind: Job, name: batch, controller: true}]}}
  - {kind: Job, name: paused, spec: {suspend: true, parallelism: 3}}
  - {kind: Job, name: batch, spec: {parallelism: 2}}
)";

private slots:
    void listsQueueByQueueInTheOrderOfEach()
    {
        const engine::WaitingList list = listOf(mixed);
        QCOMPARE(linesOf(list).join(u"; "),
                 u"scheduler 1 urgent x1 InsufficientResource; scheduler 2 old x1 InsufficientResource; "
                 "scheduler 3 young x1 fits; volcano 0 batch x2 WaitingInQueue; kueue 1 gated x1 WaitingInQueue; "
                 "kueue 2 early x4 WaitingInQueue; gate 0 held x1 SchedulingGated; controller 0 paused x3 Suspended");
        QCOMPARE(needsText(list.entries.at(5)), u"cpu 36");
        QCOMPARE(list.entries.at(4).pods.size(), 1U);
        QVERIFY(list.unseenKinds.empty());
    }

    void aNamespaceKeepsItsPositions()
    {
        QCOMPARE(linesOf(listOf(mixed, Atom("other"))).join(u"; "), u"scheduler 2 old x1 InsufficientResource");
    }

    void likePodsShareAnEntry()
    {
        std::string scene = "slices: [{devices: 2}]\nobjects:\n- {kind: ResourceClaimTemplate, name: t, spec: {spec: "
                            "{devices: {requests: [{name: r, exactly: {deviceClassName: gpu, count: 3}}]}}}}\n";
        for (int index = 0; index < 2000; ++index) {
            scene += concat("- {kind: Pod, metadata: {name: p", std::to_string(10'000 + index),
                            index % 2 == 0 ? ", ownerReferences: [{kind: Job, name: sweep, controller: true}]" : "",
                            "}, spec: {resourceClaims: [{name: g, resourceClaimTemplateName: t}]}}\n");
        }
        const engine::WaitingList list = listOf(scene);
        QCOMPARE(linesOf(list).join(u"; "),
                 u"scheduler 1 sweep x1000 NotEnoughDevices; scheduler 2 p10001 x1000 NotEnoughDevices");
        QCOMPARE(needsText(list.entries.front()), u"3000 × gpu");
    }

    void saysWhatItCannotSee()
    {
        QVERIFY(gapText(listOf("hidden: {Workload: forbidden}")).contains(u"workloads.kueue.x-k8s.io"));
    }
};

CLAIMBOARD_TEST(WaitingListTest)

} // namespace claimboard::testing

#include "waitinglisttest.moc"
