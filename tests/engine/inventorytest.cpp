#include "api/codec/decode.h"
#include "api/filesource.h"
#include "base/text.h"
#include "inventory/inventorybuilder.h"
#include "inventory/largestrequest.h"
#include "manifest/documents/documents.h"
#include "simulation/simulation.h"
#include "support/testrunner.h"

#include <QTest>

namespace claimboard::engine {

namespace {

/// A small cluster, built up an object at a time. Its devices belong to gpu.example.com, and its claims to "lab".
class Yard
{
public:
    Yard()
    {
        put("{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {selectors: [{cel: "
            "{expression: 'device.driver == \"gpu.example.com\"'}}]}}");
    }

    Yard& put(const std::string& yaml)
    {
        const Result<std::vector<Document>> documents = parseDocuments(yaml);
        if (!documents)
            qFatal("%s", qPrintable(documents.error().toString()));
        m_builder.put(api::decode(documents->front().value, Atom("lab")));
        return *this;
    }

    Yard& node(std::string_view name, std::string_view spec = {}, std::string_view resources = "cpu: '8'")
    {
        return put(concat("{apiVersion: v1, kind: Node, metadata: {name: ", name,
                          ", labels: {kubernetes.io/hostname: ", name, "}}, spec: {", spec, "}, status: {capacity: {",
                          resources, "}, allocatable: {pods: '110', ", resources, "}}}"));
    }

    Yard& slice(std::string_view node, std::string_view devices = "{name: gpu-0}, {name: gpu-1}",
                std::string_view count = "1")
    {
        return put(concat("{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: ", node,
                          "}, spec: {driver: gpu.example.com, nodeName: ", node, ", pool: {name: ", node,
                          ", generation: 1, resourceSliceCount: ", count, "}, devices: [", devices, "]}}"));
    }

    struct Claim {
        std::string name = "train";
        std::string result = "device: gpu-0";
        std::string reservedFor = "{resource: pods, name: train, uid: uid-train}";
        std::string metadata;
    };

    /// Allocated on node a.
    Yard& claim(const Claim& claim)
    {
        return put(concat(
            "{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: ", claim.name, ", ", claim.metadata,
            "}, spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}, status: {reservedFor: [",
            claim.reservedFor, "], allocation: {devices: {results: [{request: gpu, driver: gpu.example.com, pool: a, ",
            claim.result,
            "}]}, nodeSelector: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: "
            "[a]}]}]}}}}"));
    }

    struct Pod {
        std::string name = "train";
        std::string entries = "{name: gpu, resourceClaimName: train}";
        std::string resources = "claims: [{name: gpu}]";
        std::string status = "phase: Running";
    };

    /// Bound to node a.
    Yard& pod(const Pod& pod)
    {
        return put(concat("{apiVersion: v1, kind: Pod, metadata: {name: ", pod.name, ", uid: uid-", pod.name,
                          "}, spec: {nodeName: a, resourceClaims: [", pod.entries,
                          "], containers: [{name: main, resources: {", pod.resources, "}}]}, status: {", pod.status,
                          "}}"));
    }

    Yard& remove(api::GroupKind kind, const std::string& name)
    {
        m_builder.remove({kind, api::findApiKind(kind)->isNamespaced() ? Atom("lab") : Atom(), name});
        return *this;
    }

    Yard& forbid(api::GroupKind kind)
    {
        m_builder.setCoverage(kind, api::Coverage::Forbidden);
        return *this;
    }

    Yard& asDump()
    {
        api::markAsDump(m_builder);
        return *this;
    }

    /// Nothing, since it is stopped from the start.
    std::optional<Inventory> takeStopped()
    {
        std::stop_source stop;
        stop.request_stop();
        return m_inventories.take(m_builder.build(), stop.get_token());
    }

    /// Successive calls share a builder, as those of a live cluster do.
    Inventory take()
    {
        Inventory inventory = m_inventories.take(m_builder.build());
        measureLargestRequests(inventory, {});
        return inventory;
    }

    /// What the whole engine answers to a claim for that many devices of a class.
    Verdict verdictOn(std::string_view className, int count)
    {
        const Result<std::vector<Document>> claim = parseDocuments(
            concat("{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: asked}, spec: {devices: "
                   "{requests: [{name: gpu, exactly: {deviceClassName: ",
                   className, ", count: ", std::to_string(count), "}}]}}}"));
        const Submit submit{{api::decode(claim->front().value, Atom("lab"))}};
        return simulate(m_builder.build(), {submit})->workloads.front().verdict;
    }

    Yard& deviceClass(std::string_view name, std::string_view expression)
    {
        return put(concat("{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: ", name,
                          "}, spec: {selectors: [{cel: {expression: '", expression, "'}}]}}"));
    }

    Yard& taintRule(std::string_view name, std::string_view selector)
    {
        return put(concat("{apiVersion: resource.k8s.io/v1, kind: DeviceTaintRule, metadata: {name: ", name,
                          "}, spec: {deviceSelector: {", selector, "}, taint: {key: ", name,
                          ", effect: NoSchedule}}}"));
    }

    /// "Code subject" for each finding.
    QStringList findings()
    {
        QStringList found;
        for (const Finding& finding : take().findings)
            found.append(toQString(concat(codeName(finding.code), " ", finding.subject.name)));
        return found;
    }

    /// All that the findings say.
    QString sentences()
    {
        QStringList all;
        for (const Finding& finding : take().findings) {
            all.append(finding.message.toString());
            for (const Phrase& detail : finding.details)
                all.append(detail.toString());
        }
        return all.join(u' ');
    }

private:
    api::SnapshotBuilder m_builder;
    InventoryBuilder m_inventories;
};

/// Node a has two devices, one of which a running pod holds. Nothing is wrong.
Yard busyYard()
{
    Yard yard;
    yard.node("a").slice("a").claim({}).pod({}).pod({.name = "web", .entries = {}, .resources = {}});
    return yard;
}

const std::string deletedMetadata =
    "deletionTimestamp: '2026-01-02T03:04:05Z', finalizers: [resource.kubernetes.io/delete-protection]";

#define VERIFY_SAYS(yard, text) QVERIFY2((yard).sentences().contains(u"" text), qPrintable((yard).sentences()))

} // namespace

class InventoryTest : public QObject
{
    Q_OBJECT

private slots:
    void healthyClusterHasNoFindings() { QCOMPARE(busyYard().findings(), QStringList()); }

    void countsAllowForTaintsAndCordons()
    {
        Yard yard = busyYard();
        yard.node("b", "unschedulable: true").slice("b");
        yard.node("c").slice(
            "c", "{name: gpu-0}, {name: gpu-1}, {name: gpu-2, taints: [{key: repair, effect: NoSchedule}]}");
        const Inventory inventory = yard.take();
        QCOMPARE(inventory.models.front().tally,
                 (Tally{.total = 7, .free = 3, .held = 1, .tainted = 1, .unavailable = 2}));
        QCOMPARE(inventory.models.front().largestRequest, 2);
        QCOMPARE(inventory.classes.front().tally, inventory.models.front().tally);
        QCOMPARE(yard.remove(api::kind::ResourceSlice, "c").take().classes.front().largestRequest, 1);
    }

    void largestRequestDoesNotDependOnTheNamesOfClasses()
    {
        for (const char* name : {"a-narrow", "z-narrow"}) {
            Yard yard;
            yard.node("a").slice("a", "{name: gpu-0, attributes: {first: {bool: true}}}, {name: gpu-1}, {name: gpu-2}");
            yard.put(concat("{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: ", name,
                            "}, spec: {selectors: [{cel: {expression: '\"first\" in "
                            "device.attributes[\"gpu.example.com\"]'}}]}}"));
            QCOMPARE(yard.take().models.front().largestRequest, 3);
            QCOMPARE(yard.remove(api::kind::DeviceClass, "gpu").take().models.front().largestRequest, 1);
        }
    }

    void largestRequestHeedsNodesWithoutSuchDevices_data()
    {
        QTest::addColumn<QByteArray>("devicesOfB");
        QTest::addColumn<bool>("fits");
        QTest::newRow("other devices") << QByteArray("{name: x, attributes: {tier: {int: 2}}}") << true;
        QTest::newRow("the selector fails there") << QByteArray("{name: x}") << false;
    }

    void largestRequestHeedsNodesWithoutSuchDevices()
    {
        QFETCH(QByteArray, devicesOfB);
        QFETCH(bool, fits);
        Yard yard;
        yard.node("a").slice("a", "{name: x, attributes: {tier: {int: 1}}}, {name: z, attributes: {tier: {int: 1}}}");
        yard.node("b").slice("b", devicesOfB.toStdString());
        yard.deviceClass("first", "device.attributes[\"gpu.example.com\"].tier == 1");
        QCOMPARE(yard.verdictOn("first", 2) == Verdict::Fits, fits);
        QCOMPARE(yard.take().classes.front().largestRequest, fits ? std::optional<std::int64_t>(2) : std::nullopt);
    }

    void largestRequestOfAModelCountsOnlyItsNodes()
    {
        const auto named = [](std::string_view model, int count) {
            std::string devices;
            for (int index = 0; index < count; ++index)
                devices +=
                    concat("{name: gpu-", std::to_string(index), ", attributes: {model: {string: ", model, "}}},");
            return devices;
        };
        Yard yard;
        yard.node("a").slice("a", named("small", 1)).node("b").slice("b", named("large", 3));
        yard.node("c", "unschedulable: true").slice("c", named("small", 4));
        const Inventory inventory = yard.take();
        QCOMPARE(inventory.models.at(0).name.string(), "small");
        QCOMPARE(inventory.models.at(0).largestRequest, 1);
        QCOMPARE(inventory.models.at(1).largestRequest, 3);
    }

    void largestRequestAddsThePoolsThatANodeReaches()
    {
        Yard yard;
        yard.node("a").slice("a", "{name: gpu-0}").node("b").node("c");
        for (const char* node : {"b", "c"}) {
            yard.put(concat("{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: rack-", node,
                            "}, spec: {driver: gpu.example.com, nodeSelector: {nodeSelectorTerms: [{matchExpressions: "
                            "[{key: kubernetes.io/hostname, operator: In, values: [",
                            node, "]}]}]}, pool: {name: rack-", node,
                            ", generation: 1, resourceSliceCount: 1}, devices: [{name: r0}, {name: r1}]}}"));
        }
        QCOMPARE(yard.take().classes.front().largestRequest, 2);
        QCOMPARE(yard.verdictOn("gpu", 3), Verdict::Unschedulable);
    }

    void classesThatReadDifferentValuesAllCount()
    {
        Yard yard;
        yard.node("a").slice("a", "{name: x, attributes: {uuid: {string: u1}, tier: {int: 1}}}, "
                                  "{name: z, attributes: {uuid: {string: u2}, tier: {int: 1}}}");
        yard.deviceClass("a-uuid", "device.attributes[\"gpu.example.com\"].uuid == \"u1\"")
            .deviceClass("b-tier", "device.attributes[\"gpu.example.com\"].tier == 1")
            .deviceClass("c-uuid", "device.attributes[\"gpu.example.com\"].uuid == \"u2\"")
            .deviceClass("d-broken", "no such thing");
        const Inventory inventory = yard.take();
        QStringList found;
        for (const Unit* unit : inventory.nodes.front()->units) {
            for (const Unit::InClass& membership : unit->classes)
                found.append(toQString(concat(unit->id.name, ":", membership.className)));
        }
        QCOMPARE(found.join(u' '), u"x:a-uuid x:b-tier x:gpu z:b-tier z:c-uuid z:gpu");
    }

    void rulesTaintInOrderOfNameWhetherOrNotTheyNameAPool()
    {
        Yard yard;
        yard.node("a").slice("a").node("b").slice("b");
        yard.taintRule("r1", "pool: a").taintRule("r2", "device: gpu-0").taintRule("r3", "pool: a, device: gpu-0");
        yard.taintRule("r4", "driver: other.example.com, pool: a").taintRule("r5", "pool: c");
        const Inventory inventory = yard.take();
        QCOMPARE(inventory.models.front().tally, (Tally{.total = 4, .free = 1, .tainted = 3}));
        QStringList keys;
        const PoolState state = poolState(*inventory.snapshot, *inventory.pools.front()->pool);
        for (const api::Taint& taint : state.devices.front().taints)
            keys.append(toQString(taint.key));
        QCOMPARE(keys.join(u' '), u"r1 r2 r3");
    }

    void whatTheEngineCannotJudgeIsNotSurelyFree_data()
    {
        QTest::addColumn<int>("place");
        for (int place = 0; const char* name : {"slice", "allocation", "taint rule", "class"})
            QTest::newRow(name) << place++;
    }

    void whatTheEngineCannotJudgeIsNotSurelyFree()
    {
        QFETCH(int, place);
        Yard yard = busyYard();
        QVERIFY(!yard.take().isUpperBound());
        if (place == 0)
            yard.slice("a", "{name: gpu-0}, {name: gpu-1, novelty: true}");
        else if (place == 1)
            yard.claim({.result = "device: gpu-0, novelty: true"});
        else if (place == 2)
            yard.taintRule("rule", "pool: a, device: gpu-0, novelty: true");
        else
            yard.put("{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {novelty: 1}}");
        const Inventory inventory = yard.take();
        QCOMPARE(yard.verdictOn("gpu", 1), Verdict::Unknown);
        QVERIFY(inventory.isUpperBound() && !inventory.mayOverlookHolds());
        QVERIFY(inventory.unknownField.view().ends_with("novelty"));
        QVERIFY(inventory.isUpperBound(inventory.classes.front()) && !inventory.classes.front().largestRequest);
        QCOMPARE(inventory.isUpperBound(inventory.models.front()), place != 3);
        QCOMPARE(inventory.isUpperBound(Atom("gpu.example.com")), place != 3);
        QVERIFY(!inventory.isUpperBound(Atom("nic.example.com")));
    }

    void aShareCountsAsItsPartOfADevice()
    {
        Yard yard = busyYard();
        yard.slice("a", "{name: gpu-0, allowMultipleAllocations: true, capacity: {memory: {value: 40Gi}}}");
        const Inventory inventory =
            yard.claim({.result = "device: gpu-0, shareID: s1, consumedCapacity: {memory: 10Gi}"}).take();
        QCOMPARE(inventory.models.front().tally, (Tally{.total = 1, .partlyHeld = 1}));
        QCOMPARE(inventory.uses.front().units, 0.25);
    }

    void extendedResourcesAreCountedFromPods()
    {
        Yard yard = busyYard();
        yard.node("a", {}, "cpu: '8', acme.io/dongle: '4'")
            .pod({.name = "web", .entries = {}, .resources = "limits: {acme.io/dongle: '3'}"});
        QCOMPARE(yard.take().extended.front().tally, (Tally{.total = 4, .free = 1, .held = 3}));
    }

    void aDevicePluginsGpusAreUnitsWithHolders()
    {
        Yard yard;
        yard.node("a", {}, "cpu: '8', nvidia.com/gpu: '4'")
            .pod({.entries = {}, .resources = "limits: {nvidia.com/gpu: '3'}"})
            .pod({.name = "done",
                  .entries = {},
                  .resources = "limits: {nvidia.com/gpu: '1'}",
                  .status = "phase: Succeeded"})
            .node("b", "unschedulable: true", "cpu: '8', nvidia.com/gpu: '2'");
        const Inventory inventory = yard.take();
        QCOMPARE(inventory.models.size(), 1U);
        QCOMPARE(inventory.models.front().tally, (Tally{.total = 6, .free = 1, .held = 3, .unavailable = 2}));
        QCOMPARE(inventory.models.front().largestRequest, 1);
        QCOMPARE(inventory.uses.at(0).units, 3);
        QCOMPARE(inventory.findNode(Atom("a"))->units.at(2)->holder->name, "train");
        QVERIFY(inventory.extended.front().isAmongModels);

        QVERIFY(!yard.forbid(api::kind::ResourceClaim).take().isUpperBound());
        QVERIFY(yard.forbid(api::kind::Pod).take().isUpperBound());
        QVERIFY(!yard.take().models.front().largestRequest);
    }

    void podsOutliveTheirDevicePlugin()
    {
        Yard yard;
        yard.node("a", {}, "cpu: '8', nvidia.com/gpu: '1'")
            .pod({.entries = {}, .resources = "limits: {nvidia.com/gpu: '2'}"});
        const Inventory inventory = yard.take();
        QCOMPARE(inventory.models.front().tally, (Tally{.total = 1, .held = 1}));
        QCOMPARE(inventory.findNode(Atom("a"))->units.at(1)->state, UnitState::Unpublished);
    }

    void aGpuIsCountedOnceWhereSlicesPublishIt()
    {
        Yard yard = busyYard();
        yard.put("{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: "
                 "{extendedResourceName: acme.io/gpu, selectors: [{cel: {expression: 'device.driver == "
                 "\"gpu.example.com\"'}}]}}")
            .pod({.entries = {},
                  .resources = "limits: {acme.io/gpu: '1'}",
                  .status = "phase: Running, extendedResourceClaimStatus: {resourceClaimName: train, requestMappings: "
                            "[{containerName: main, resourceName: acme.io/gpu, requestName: gpu}]}"});
        for (const char* resources : {"cpu: '8'", "cpu: '8', acme.io/gpu: '0'", "cpu: '8', acme.io/gpu: '2'"}) {
            const Inventory inventory = yard.node("a", {}, resources).take();
            QCOMPARE(inventory.models.size(), 1U);
            QCOMPARE(inventory.models.front().tally, (Tally{.total = 2, .free = 1, .held = 1}));
            QCOMPARE(inventory.uses.size(), 1U);
            QCOMPARE(inventory.uses.front().units, 1);
        }
    }

    void aHugeCountStaysANumber()
    {
        const Inventory inventory = Yard().node("a", {}, "nvidia.com/gpu: '1000000000'").take();
        QVERIFY(inventory.models.empty() && !inventory.extended.front().isAmongModels);
        QCOMPARE(inventory.extended.front().tally.free, 1'000'000'000);
    }

    void acceleratorsComeBeforeMoreNumerousDevices()
    {
        Yard yard;
        yard.node("a", {}, "amd.com/gpu: '1'")
            .put("{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: nics}, spec: {driver: "
                 "dra.net, nodeName: a, pool: {name: a, generation: 1, resourceSliceCount: 1}, devices: [{name: n0}, "
                 "{name: n1}]}}");
        const Inventory inventory = yard.take();
        QCOMPARE(inventory.models.size(), 2U);
        QCOMPARE(inventory.models.front().driver.string(), "amd.com/gpu");
    }

    void aStoppedCountGivesNothingAndLosesNothing()
    {
        Yard yard = busyYard();
        QCOMPARE(yard.take().classes.front().tally.total, 2);
        yard.remove(api::kind::Pod, "train")
            .put("{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: all}, spec: {}}");
        QVERIFY(!yard.takeStopped());
        QCOMPARE(yard.take().classes.front().tally.total, 2);
        QCOMPARE(yard.findings(), QStringList{QStringLiteral("ClaimLeaked train")});
    }

    void countsAreUpperBoundsWithoutAllClaims()
    {
        Yard yard = busyYard();
        QVERIFY(!yard.take().isUpperBound());
        QVERIFY(yard.forbid(api::kind::ResourceClaim).take().isUpperBound());
    }

    void anEventRecountsOnlyItsNode()
    {
        Yard yard = busyYard();
        const Inventory before = yard.node("b").slice("b").take();
        const Inventory after = yard.remove(api::kind::ResourceClaim, "train").take();
        QCOMPARE(after.findNode(Atom("b")), before.findNode(Atom("b")));
        QCOMPARE(after.models.front().tally.free, before.models.front().tally.free + 1);
    }

    void sliceThatVanishesAfterAKubeletRestartIsMissed()
    {
        Yard yard;
        for (const char* name : {"a", "b", "c", "d", "e"})
            yard.node(name).slice(name);
        QCOMPARE(yard.findings(), QStringList());
        QCOMPARE(yard.remove(api::kind::ResourceSlice, "c").findings(), QStringList{QStringLiteral("SliceMissing c")});
        VERIFY_SAYS(yard, "4 nodes like it have one.");
        QVERIFY(yard.take().findNode(Atom("c")));
        QCOMPARE(yard.slice("c").findings(), QStringList());
    }

    void sliceOfANodeWithoutPeersIsMissedFromMemory()
    {
        Yard yard;
        QCOMPARE(yard.node("a").slice("a").findings(), QStringList());
        QCOMPARE(yard.remove(api::kind::ResourceSlice, "a").findings(), QStringList{QStringLiteral("SliceMissing a")});
        QCOMPARE(yard.remove(api::kind::DeviceClass, "gpu").findings(), QStringList());
    }

    void nodeOfAnotherSortMissesNoSlice()
    {
        Yard yard;
        yard.node("a").slice("a").node("b").slice("b").node("small", {}, "cpu: '2'");
        QCOMPARE(yard.findings(), QStringList());
    }

    void forbiddenSlicesAreNeitherMissingNorUnpublished()
    {
        Yard yard = busyYard();
        QCOMPARE(yard.remove(api::kind::ResourceSlice, "a").forbid(api::kind::ResourceSlice).findings(), QStringList());
    }

    void emptySliceIsFoundUntilItHasDevices()
    {
        Yard yard;
        QCOMPARE(yard.node("a").slice("a", {}).findings(), QStringList{QStringLiteral("SliceEmpty a")});
        QCOMPARE(yard.slice("a").findings(), QStringList());
    }

    void incompletePoolIsFoundUntilItIsComplete()
    {
        Yard yard;
        QCOMPARE(yard.node("a").slice("a", "{name: gpu-0}", "2").findings(),
                 QStringList{QStringLiteral("PoolIncomplete a")});
        VERIFY_SAYS(yard, "has 1 slice and announces 2");
        QCOMPARE(yard.slice("a").findings(), QStringList());
    }

    void poolThatListsADeviceTwiceIsInvalid()
    {
        Yard yard;
        QCOMPARE(yard.node("a").slice("a", "{name: gpu-0}, {name: gpu-0}").findings(),
                 QStringList{QStringLiteral("PoolInvalid a")});
        QCOMPARE(yard.slice("a").findings(), QStringList());
    }

    void allocatedNicThatDropsOutOfItsSliceIsUnpublished()
    {
        Yard yard = busyYard();
        QCOMPARE(yard.slice("a", "{name: gpu-1}").findings(), QStringList{QStringLiteral("DeviceUnpublished train")});
        VERIFY_SAYS(yard, "allocated, no longer published: gpu-0");
        QVERIFY(!yard.sentences().contains(u"delet", Qt::CaseInsensitive));
        QCOMPARE(yard.take().models.front().tally, (Tally{.total = 1, .free = 1}));
    }

    void freeDeviceThatDropsOutOfItsSliceIsNoFinding()
    {
        QCOMPARE(busyYard().slice("a", "{name: gpu-0}").findings(), QStringList());
    }

    void deletedClaimHeldForAVanishedPodIsLeaked()
    {
        Yard yard = busyYard();
        yard.claim({.metadata = deletedMetadata}).remove(api::kind::Pod, "train");
        QCOMPARE(yard.findings(), QStringList{QStringLiteral("ClaimLeaked train")});
        VERIFY_SAYS(yard, "finalizer resource.kubernetes.io/delete-protection");
        const Inventory inventory = yard.take();
        QCOMPARE(inventory.findings.front().since, api::parseTime("2026-01-02T03:04:05Z"));
        QCOMPARE(inventory.models.front().tally.held, 1);
    }

    void deletedClaimOfALivePodIsUndeletableAndNotLeaked()
    {
        Yard yard = busyYard();
        QCOMPARE(yard.claim({.metadata = deletedMetadata}).findings(),
                 QStringList{QStringLiteral("ClaimUndeletable train")});
        QCOMPARE(yard.claim({.metadata = "finalizers: [resource.kubernetes.io/delete-protection]"}).findings(),
                 QStringList());
    }

    void besideANonPodReservationOnlyThePodIsStale()
    {
        const std::string custom = "{apiGroup: acme.io, resource: jobsets, name: sweep, uid: uid-sweep}";
        Yard yard = busyYard();
        yard.remove(api::kind::Pod, "train")
            .claim({.reservedFor = custom + ", {resource: pods, name: train, uid: uid-train}"});
        QCOMPARE(yard.findings(), QStringList{QStringLiteral("ClaimLeaked train")});
        VERIFY_SAYS(yard, "pod train, which no longer exists");
        VERIFY_SAYS(yard, "jobsets.acme.io sweep, which only its own controller can release");
        QCOMPARE(yard.claim({.reservedFor = custom}).findings(), QStringList());
    }

    void ownerlessClaimOfAnEarlierPodOfTheSameNameIsLeaked()
    {
        Yard yard = busyYard();
        yard.claim({.reservedFor = "{resource: pods, name: train, uid: uid-earlier}"})
            .pod({.status = "phase: Pending"});
        yard.put("{apiVersion: v1, kind: Event, metadata: {name: e}, involvedObject: {kind: Pod, namespace: lab, name: "
                 "train, uid: uid-train}, "
                 "type: Warning, reason: FailedPrepareDynamicResources, message: pod is not allowed to use the claim}");
        QCOMPARE(yard.findings(), QStringList{QStringLiteral("ClaimLeaked train")});
        VERIFY_SAYS(yard, "UID uid-earlier");
        VERIFY_SAYS(yard, "It has no owner");
        VERIFY_SAYS(yard, "The kubelet refuses pod train: pod is not allowed to use the claim");
    }

    void leakIsNoticedWhenOnlyThePodChanges()
    {
        Yard yard = busyYard();
        QCOMPARE(yard.findings(), QStringList());
        QCOMPARE(yard.remove(api::kind::Pod, "train").findings(), QStringList{QStringLiteral("ClaimLeaked train")});
        QCOMPARE(yard.pod({}).findings(), QStringList());
    }

    void claimOfAPodThatCannotBeSeenIsNotLeaked()
    {
        QCOMPARE(busyYard().remove(api::kind::Pod, "train").forbid(api::kind::Pod).findings(), QStringList());
    }

    void claimOfANamespaceWhosePodsADumpLacksIsNotLeaked()
    {
        Yard yard;
        yard.node("a").slice("a").claim({}).put(
            "{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: other}, spec: {nodeName: a}}");
        QCOMPARE(yard.asDump().findings(), QStringList());
        QCOMPARE(busyYard().remove(api::kind::Pod, "train").asDump().findings(),
                 QStringList{QStringLiteral("ClaimLeaked train")});
    }

    void deviceGivenToTwoClaimsNamesBoth()
    {
        Yard yard = busyYard();
        yard.claim({.name = "rival"});
        QCOMPARE(yard.findings().size(), 1);
        QVERIFY(yard.findings().front().startsWith(u"DeviceAllocatedTwice"));
        VERIFY_SAYS(yard, "lab/train");
        VERIFY_SAYS(yard, "lab/rival");
    }

    void adminAccessIsNoSecondAllocation()
    {
        QCOMPARE(busyYard().claim({.name = "monitor", .result = "device: gpu-0, adminAccess: true"}).findings(),
                 QStringList());
    }

    void sharesAreAllocatedTwiceOnlyBeyondTheCapacity()
    {
        Yard yard = busyYard();
        yard.slice("a", "{name: gpu-0, allowMultipleAllocations: true, capacity: {memory: {value: 40Gi}}}");
        yard.claim({.result = "device: gpu-0, shareID: s1, consumedCapacity: {memory: 20Gi}"});
        QCOMPARE(yard.claim({.name = "rival", .result = "device: gpu-0, shareID: s2, consumedCapacity: {memory: 20Gi}"})
                     .findings(),
                 QStringList());
        yard.claim({.name = "rival", .result = "device: gpu-0, shareID: s2, consumedCapacity: {memory: 21Gi}"});
        VERIFY_SAYS(yard, "exceed its capacity");
    }

    void jobThatHoldsDevicesWhileItWaitsIsPartlyPlaced()
    {
        const auto findingsOf = [](std::string_view owner, std::string_view limits) {
            Yard yard;
            yard.node("a", {}, "cpu: '8', nvidia.com/gpu: '1'");
            for (const std::string_view node : {"a", ""})
                yard.put(concat("{apiVersion: v1, kind: Pod, metadata: {name: rank", node,
                                ", ownerReferences: [{kind: ", owner,
                                ", name: train, controller: true}]}, spec: {nodeName: '", node,
                                "', containers: [{name: main, resources: {limits: {", limits,
                                "}}}]}, status: {conditions: "
                                "[{type: PodScheduled, status: 'False'}]}}"));
            return yard.findings();
        };
        QCOMPARE(findingsOf("Job", "nvidia.com/gpu: 1"), QStringList{QStringLiteral("PartlyPlaced train")});
        QCOMPARE(findingsOf("Job", "cpu: 1"), QStringList());
        QCOMPARE(findingsOf("ReplicaSet", "nvidia.com/gpu: 1"), QStringList());
    }

    void claimThatNoContainerNamesIsUnused()
    {
        QCOMPARE(busyYard().pod({.resources = {}}).findings(), QStringList{QStringLiteral("ClaimUnused train")});
    }

    void claimBehindAnExtendedResourceIsLinkedToItsPodAndInUse()
    {
        Yard yard = busyYard();
        yard.pod({.entries = {},
                  .resources = "limits: {acme.io/gpu: '1'}",
                  .status = "phase: Running, extendedResourceClaimStatus: {resourceClaimName: train, requestMappings: "
                            "[{containerName: main, resourceName: acme.io/gpu, requestName: gpu}]}"});
        QCOMPARE(yard.findings(), QStringList());
        const Inventory inventory = yard.take();
        const NodeStock& node = *inventory.findNode(Atom("a"));
        const std::vector<const api::Pod*> pods =
            podsUsing(*inventory.snapshot, *node.holdsOn(*node.units.front()).at(0).claim);
        QCOMPARE(pods.size(), 1U);
        QCOMPARE(pods.front()->name, "train");
    }

    void gpusOfferedInSlicesAndByADevicePluginAreFound()
    {
        Yard yard = busyYard();
        QCOMPARE(yard.node("a", {}, "cpu: '8', example.com/gpu: '2'").findings(),
                 QStringList{QStringLiteral("OfferedTwice a")});
        QCOMPARE(yard.node("a", {}, "cpu: '8', example.com/gpu: '0', example.com/dongle: '2'").findings(),
                 QStringList());
    }

    void deviceThatItsPodReportsUnhealthyIsFound()
    {
        const auto reporting = [](std::string_view health) {
            return Yard::Pod{
                .status = concat(
                    "phase: Running, containerStatuses: [{name: main, allocatedResourcesStatus: [{name: 'claim:gpu', "
                    "resources: [{resourceID: 'k8s.gpu.example.com/gpu=x', health: ",
                    health, "}]}]}]")};
        };
        Yard yard = busyYard();
        QCOMPARE(yard.pod(reporting("Healthy")).findings(), QStringList());
        QCOMPARE(yard.pod(reporting("Unhealthy")).findings(), QStringList{QStringLiteral("DeviceUnhealthy train")});
        QCOMPARE(yard.take().models.front().tally.unhealthy, 1);
    }
};

CLAIMBOARD_TEST(InventoryTest)

} // namespace claimboard::engine

#include "inventorytest.moc"
