#include "api/codec/decode.h"
#include "base/text.h"
#include "manifest/documents/documents.h"
#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"
#include "views/devices/devicemetadata.h"
#include "views/devices/partitions.h"
#include "views/extendedresources/extendedresources.h"
#include "views/gpucluster/gpuclusterdraft.h"
#include "views/pools/poolstatus.h"
#include "views/stack/stackcards.h"
#include "views/taints/taintimpact.h"
#include "views/taints/taintruledraft.h"

#include <QFile>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;
using namespace claimboard::views;

/// The rules of the device stack, at the edges that the demo does not reach.
class StackTest : public QObject
{
    Q_OBJECT

    static Value yaml(std::string_view text) { return *parseYaml(text); }

    static api::SnapshotBuilder builderOf(std::string_view text, const api::Release& release = api::Release(36, 3))
    {
        api::SnapshotBuilder builder;
        builder.setRelease(release);
        const Result<std::vector<Document>> documents = parseDocuments(text);
        for (const Document& document : *documents)
            builder.put(api::decode(document.value, Atom("lab")));
        return builder;
    }

    static Value rule(std::string_view selector)
    {
        return yaml(concat("{apiVersion: resource.k8s.io/v1beta2, kind: DeviceTaintRule, metadata: {name: r}, spec: {",
                           selector, "taint: {key: bad, effect: NoExecute}}}"));
    }

    static constexpr std::string_view heldPartition = R"(
{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: s},
 spec: {driver: d.io, nodeName: n0, pool: {name: p, generation: 1, resourceSliceCount: 1},
        sharedCounters: [{name: c, counters: {cores: {value: 4}}}],
        devices: [{name: whole, consumesCounters: [{counterSet: c, counters: {cores: {value: 4}}}]},
                  {name: quarter, consumesCounters: [{counterSet: c, counters: {cores: {value: 1}}}]}]}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: c}, spec: {},
 status: {allocation: {allocationTimestamp: "2026-01-01T00:00:00Z", devices: {results: [
   {request: r, driver: d.io, pool: p, device: quarter, bindingConditions: [Up], bindingFailureConditions: [Down],
    tolerations: [{key: bad, operator: Exists, effect: NoExecute, tolerationSeconds: 300}]}]}}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: user}, spec: {nodeName: n0, resourceClaims: [{name: e, resourceClaimName: c}]}}
)";

    static const Setting& settingAt(const GpuClusterDraft& draft, std::string_view path)
    {
        for (const SettingSection& section : draft.sections()) {
            for (const SettingGroup& group : section.groups) {
                const auto found = std::ranges::find(group.settings, FieldPath::parse(path), &Setting::path);
                if (found != group.settings.end())
                    return *found;
            }
        }
        qFatal("The form has no %s", std::string(path).c_str());
    }

private slots:
    void partitionsWithoutSlotsAreDrawnByShare()
    {
        const api::SnapshotPtr snapshot = builderOf(heldPartition).build();
        const PartitionTable table = partitionTable(*snapshot, *snapshot->find<api::ResourceSlice>({}, "s"));
        QCOMPARE(table.drawings.size(), 1U);
        QVERIFY(table.drawings[0].spans == std::vector<PartitionSpan>({{0, 0.25, u"quarter"_s}}));
        QCOMPARE(table.content.rows[0][2].text, u"None"_s);
        QCOMPARE(table.content.rows[0][3].hint, u"cores: 3 of 4"_s);
    }

    void bindingTimeRunsOut()
    {
        api::SnapshotBuilder builder = builderOf(heldPartition);
        const api::Time allocated = api::parseTime("2026-01-01T00:00:00Z");
        const auto subtitleAfter = [&](api::Time seconds) {
            const api::SnapshotPtr snapshot = builder.build();
            const auto* claim = snapshot->find<api::ResourceClaim>(Atom("lab"), "c");
            return cards::bindingConditions(*snapshot, *claim, allocated + seconds).subtitle;
        };
        QCOMPARE(subtitleAfter(570), u""_s);
        builder.remove({api::kind::Pod, Atom("lab"), "user"});
        QCOMPARE(subtitleAfter(570), u"30 s left"_s);
        QCOMPARE(subtitleAfter(600), u"Time is up"_s);
    }

    void aTolerationDelaysEvictionFromWhenTheTaintWasAdded()
    {
        const api::SnapshotPtr snapshot = builderOf(heldPartition).build();
        Value manifest = rule("deviceSelector: {device: quarter}, ");
        QCOMPARE(impactOfWriting(*snapshot, manifest, 1000)->evicted.at(0).secondsLeft, 300);
        manifest.edit("spec").edit("taint").set("timeAdded", api::formatTime(900));
        QCOMPARE(impactOfWriting(*snapshot, manifest, 1000)->evicted.at(0).secondsLeft, 200);

        TaintRuleDraft draft(manifest);
        QVERIFY(draft.manifest() == manifest);
        draft.setText(TaintRuleDraft::Field::Effect, u"NoSchedule"_s);
        QVERIFY(!draft.manifest()["spec"]["taint"].contains("timeAdded"));
    }

    void aRuleSaysWhatItMissesAndWhenItHitsEverything()
    {
        api::SnapshotBuilder builder = builderOf(heldPartition);
        const Result<TaintImpact> whole =
            impactOfWriting(*builder.build(), rule("deviceSelector: {device: whole}, "), 0);
        QVERIFY(whole->evicted.empty() && !whole->matchesEverything);
        QVERIFY(whole->warnings.at(0).contains(u"the same hardware"_s));
        QVERIFY(impactOfWriting(*builder.build(), rule("deviceSelector: {driver: d.io}, "), 0)->matchesEverything);
        QVERIFY(impactOfWriting({}, rule("deviceSelector: {}, "), 0)->matchesEverything);
        QVERIFY(!impactOfWriting({}, rule(""), 0) && !impactOfWriting({}, rule("deviceSelector: null, "), 0));

        builder.setCoverage(api::kind::Pod, api::Coverage::Partial);
        QVERIFY(impactOfWriting(*builder.build(), rule("deviceSelector: {pool: q}, "), 0)
                    ->consequence()
                    .contains(u"that you can see"_s));
    }

    void warnsOfTheCrashOnlyOnItsReleases_data()
    {
        QTest::addColumn<bool>("warns");
        for (const char* release : {"1.36", "1.36.0", "1.36.2"})
            QTest::newRow(release) << true;
        for (const char* release : {"1.35.2", "1.36.3"})
            QTest::newRow(release) << false;
    }

    void warnsOfTheCrashOnlyOnItsReleases()
    {
        const api::SnapshotPtr snapshot = builderOf({}, *api::Release::parse(QTest::currentDataTag())).build();
        QTEST(!impactOfWriting(*snapshot, rule("deviceSelector: {}, "), 0)->warnings.filter(u"crashes"_s).isEmpty(),
              "warns");
    }

    void theClustersFiguresServeThoseWhoSeeNothing()
    {
        api::SnapshotBuilder builder;
        builder.setCoverage(api::kind::ResourceClaim, api::Coverage::Forbidden);
        builder.setCoverage(api::kind::ResourceSlice, api::Coverage::Forbidden);
        const CardContent card =
            surveyPools(*builder.build()).poolsCard(Atom("d.io"), {}, yaml(R"({poolCount: 3, pools: [
            {poolName: p, totalDevices: 8, allocatedDevices: 5, availableDevices: 3}, {poolName: q, validationError: odd}]})"));
        QVERIFY(card.columns.contains(u"Free at Most"_s));
        QCOMPARE(card.rows.at(0).back().text, u"3 of 8 available, 5 allocated"_s);
        QCOMPARE(card.rows.at(1).back().text, u"odd"_s);
        QCOMPARE(card.note, u"The cluster reports the first 2 of 3 pools."_s);
    }

    void aMetadataPathLeavesOutTheFallback()
    {
        const Value claim = yaml(R"({metadata: {name: c}, status: {allocation: {devices: {results: [
            {request: gpu/small, driver: d.io, pool: p, device: a}, {request: gpu/small, driver: e.io, pool: p, device: a}]}}}})");
        const std::vector<MetadataFile> files =
            deviceMetadataFiles(claim, {yaml("spec: {driver: d.io, pool: {name: p}, devices: [{name: a, basic: "
                                             "{attributes: {ids: {ints: [7]}}}}]}")});
        QCOMPARE(files.size(), 2U);
        QCOMPARE(files[0].path,
                 u"/var/run/kubernetes.io/dra-device-attributes/resourceclaims/c/gpu/d.io-metadata.json"_s);
        QVERIFY(
            yaml(files[0].json.toStdString())["requests"] ==
            yaml("[{name: gpu/small, devices: [{driver: d.io, pool: p, name: a, attributes: {ids: {ints: [7]}}}]}]"));
        QVERIFY(!files[0].lacksAttributes && files[1].lacksAttributes);
    }

    void anExtendedResourceIsWrittenOnlyWhereItChanges()
    {
        const api::SnapshotPtr snapshot = builderOf(R"(
{apiVersion: v1, kind: Node, metadata: {name: has}, status: {capacity: {a.io/x: 4}, allocatable: {a.io/x: 4}}}
---
{apiVersion: v1, kind: Node, metadata: {name: lacks}}
---
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: backer}, spec: {extendedResourceName: a.io/x}})")
                                              .build();
        ExtendedResourceEdit edit{u"a.io/x"_s, u"4"_s, {Atom("has"), Atom("lacks"), Atom("gone")}};
        QCOMPARE(edit.writes(*snapshot).size(), 1U);
        QCOMPARE(edit.writes(*snapshot)[0].target.name, "lacks");
        QVERIFY(edit.warnings(*snapshot).at(0).startsWith(u"Class backer provides"_s));
        for (const char* amount : {"", "-1", "500m", "many"}) {
            edit.amount = QLatin1String(amount);
            QVERIFY2(edit.writes(*snapshot).empty(), amount);
        }
        edit.amount.reset();
        QVERIFY(edit.writes(*snapshot).at(0).body ==
                yaml("status: {capacity: {a.io/x: null}, allocatable: {a.io/x: null}}"));
        for (const char* name : {"", "cpu", "kubernetes.io/x", "a.io/x y"}) {
            edit.name = QLatin1String(name);
            QVERIFY2(!edit.nameProblem().isEmpty(), name);
        }
    }

    void theFormOfNvidiasCrdKeepsItsSample()
    {
        const auto read = [](const char* name) {
            QFile file(testing::sharedDataPath(QStringLiteral("gpu-operator/") + QLatin1String(name)));
            return file.open(QIODevice::ReadOnly) ? parseDocuments(file.readAll().toStdString())->front().value
                                                  : Value();
        };
        const Value sample = read("nvidia_v1alpha1_gpucluster.yaml");
        if (sample.isNull())
            QSKIP("NVIDIA's CRD is not here.");
        const std::optional<Schema> schema = Schema::ofKind(
            std::make_shared<const Value>(read("nvidia.com_gpuclusters.yaml")), "nvidia.com/v1alpha1", "GPUCluster");
        QVERIFY(schema);
        GpuClusterDraft draft(schema.value(), sample);
        for (const char* path : {"spec.daemonsets.tolerations", "spec.dcgm.enabled", "spec.draDriver.version",
                                 "spec.daemonsets.rollingUpdate.maxUnavailable", "spec.dcgmExporter.resources.limits",
                                 "spec.draDriver.computeDomains.kubeletPlugin.healthcheck.port"}) {
            const Setting& setting = settingAt(draft, path);
            draft.setValue(setting, setting.valueOf(setting.rowsOf(draft.valueOf(setting))));
            QVERIFY2(draft.manifest() == sample, path);
        }
    }

    void aBlockMadeForOneSettingGoesWithIt()
    {
        const Schema schema(yaml(R"({type: object, properties: {spec: {type: object, properties: {dcgmExporter: {
            type: object, properties: {enabled: {type: boolean}, annotations: {type: object, additionalProperties: {type: string}}}}}}}})"));
        GpuClusterDraft draft(schema, yaml("spec: {unknown: 1}"));
        const Setting& enabled = settingAt(draft, "spec.dcgmExporter.enabled");
        const Setting& annotations = settingAt(draft, "spec.dcgmExporter.annotations");
        QVERIFY(draft.defaultOf(enabled) == Value(false));
        draft.setValue(annotations, annotations.valueOf({{{u"a.io/b"_s, u"true"_s}}, {{u""_s, u""_s}}}));
        QVERIFY(draft.manifest() == yaml("spec: {unknown: 1, dcgmExporter: {annotations: {a.io/b: 'true'}}}"));
        QVERIFY(draft.defaultOf(enabled) == Value(true));
        draft.setValue(annotations, {});
        QVERIFY(draft.manifest() == yaml("spec: {unknown: 1}"));
        QVERIFY(annotations.problemWith({{{u"a"_s, u"1"_s}}, {{u"a"_s, u"2"_s}}}).contains(u"twice"_s));
    }
};

CLAIMBOARD_TEST(StackTest)
#include "stacktest.moc"
