#include "support/testrunner.h"
#include "views/devices/devicemetadata.h"
#include "views/devices/partitions.h"
#include "views/devices/statuscards.h"
#include "views/samples.h"
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing::samples;
using namespace claimboard::views;
using namespace Qt::StringLiterals;

/// The cards about devices, at the edges that the demo does not reach.
class DevicesTest : public QObject
{
    Q_OBJECT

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
};

CLAIMBOARD_TEST(DevicesTest)
#include "devicestest.moc"
