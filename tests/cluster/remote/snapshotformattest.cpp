#include "harness.h"

#include "cluster/export/redaction.h"
#include "cluster/export/snapshotexport.h"
#include "cluster/export/snapshotinfo.h"
#include "manifest/documents/documents.h"

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

class SnapshotFormatTest : public QObject
{
    Q_OBJECT

    static std::vector<Document> fixture(const char* name)
    {
        return *readDocuments(sourcePath(QStringLiteral("tests/cluster/remote/") + QString::fromLatin1(name)));
    }

private slots:
    void readsVersion1()
    {
        const Value item = fixture("snapshot-v1.yaml").front().value;
        QVERIFY(SnapshotInfo::describes(item));
        const Result<SnapshotInfo> info = SnapshotInfo::read(item);
        CLAIMBOARD_VERIFY_OK(info);
        api::SnapshotBuilder builder;
        SnapshotInfo::read(info->toManifest())->applyTo(builder);
        const api::SnapshotPtr snapshot = builder.build();
        QCOMPARE(snapshot->release().toString(), "1.34.3");
        QCOMPARE(snapshot->release().gate(api::Feature::PrioritizedList), api::Gate::Off);
        QCOMPARE(snapshot->release().gate(api::Feature::PartitionableDevices), api::Gate::On);
        QCOMPARE(snapshot->release().gate(api::Feature::DeviceTaints), api::Gate::Unconfirmed);
        QCOMPARE(snapshot->coverage(api::kind::Node), api::Coverage::Forbidden);
        QCOMPARE(snapshot->coverage(api::kind::Pod), api::Coverage::Partial);
        QCOMPARE(snapshot->coverage(api::kind::DeviceTaintRule), api::Coverage::NotServed);
    }

    void refusesANewerVersion()
    {
        Value item = SnapshotInfo().toManifest();
        item.edit("metadata").edit("annotations").set("claimboard.dev/snapshot-version", "2");
        VERIFY_CONTAINS(SnapshotInfo::read(item).error().toString(),
                        u"format version 2, and this Claimboard reads up to 1");
    }

    void removesCredentialsAndNothingElse()
    {
        std::vector<Document> documents = fixture("cluster.yaml");
        documents.push_back(
            {manifest("{apiVersion: nvidia.com/v1, kind: ClusterPolicy, spec: {driver: {version: kept, "
                      "licenseKey: hunter2, env: [{name: A, value: hunter2}], tolerations: [{key: kept}]}}}")});
        QString before;
        QString after;
        for (Document& document : documents) {
            before += toQString(toYaml(document.value));
            redact(document.value);
            after += toQString(toYaml(document.value));
        }
        QVERIFY2(!after.contains(u"hunter2"), qPrintable(after));
        QCOMPARE(after.count(u"kept", Qt::CaseInsensitive), before.count(u"kept", Qt::CaseInsensitive));
        VERIFY_CONTAINS(after, u"sharing: timeSlicing");
        VERIFY_CONTAINS(after, u"int: 2");
    }

    void aFailedListOrSinkEndsTheExport()
    {
        ScriptedServer server;
        server.addClaim("a");
        const auto remote = connectTo(server.writeKubeconfig(), {.mode = RemoteOptions::Mode::Survey});
        AWAIT(*remote, isIn(*remote, State::Live));
        QCOMPARE(namesOf(*remote), QString());
        int pieces = 0;
        const auto exportFailingAt = [&](int failingPiece) {
            pieces = 0;
            const SnapshotSink sink = [&](std::string_view) {
                return ++pieces == failingPiece ? Error{.category = Error::Category::Storage} : Result<>();
            };
            return resultOf<void>([&](QObject* context, auto done) {
                exportSnapshot(*remote, SnapshotFormat::Json, sink, context, done);
            });
        };
        QCOMPARE(exportFailingAt(3).error().category, Error::Category::Storage);
        QCOMPARE(pieces, 3);

        server.script = [](const Exchange& request) {
            request.refuse(403);
            return true;
        };
        QCOMPARE(exportFailingAt(0).error().category, Error::Category::Forbidden);
    }
};

CLAIMBOARD_TEST(SnapshotFormatTest)
#include "snapshotformattest.moc"
