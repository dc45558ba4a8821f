#include "cluster/remote/harness.h"

#include "api/filesource.h"
#include "cluster/export/snapshotexport.h"
#include "cluster/export/snapshotinfo.h"
#include "cluster/sandbox/sandbox.h"
#include "cluster/sandbox/snapshotloader.h"
#include "diagnosis/engine.h"
#include "manifest/documents/documents.h"
#include "manifest/json/json.h"

#include <QTemporaryDir>

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

class SnapshotFormatTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static QString sample(int version)
    {
        return sourcePath(QStringLiteral("tests/cluster/export/snapshot-v%1.yaml").arg(version));
    }

    QString saved(std::string_view text, const char* name = "saved.yaml") const
    {
        return writeTestFile(m_folder.filePath(QLatin1String(name)), QByteArray(text.data(), std::ssize(text)));
    }

    static std::string textOf(Sandbox& source, SnapshotFormat format)
    {
        source.start();
        std::string text;
        if (!QTest::qWaitFor([&] { return isIn(source, State::Live); }, 60000) || !exported(source, format, text))
            qFatal("The export failed.");
        return text;
    }

    static QStringList diagnosisOf(const api::SnapshotPtr& snapshot)
    {
        QStringList texts;
        const Result<engine::Report> report = engine::diagnoseAll(snapshot, {.explain = true});
        for (const engine::WorkloadReport& workload : report->workloads) {
            texts.append(toQString(workload.schedulerMessage));
            for (const auto& reason : workload.reasons) {
                texts.append(reason.message.toString());
                for (const engine::Fix& fix : reason.fixes)
                    texts.append(fix.summary.toString());
            }
        }
        return texts;
    }

private slots:
    void readsEveryVersion_data()
    {
        QTest::addColumn<int>("version");
        for (int version = 1; version <= SnapshotInfo::formatVersion; ++version)
            QTest::addRow("%d", version) << version;
    }

    void readsEveryVersion()
    {
        QFETCH(int, version);
        const Result<LoadedSnapshot> loaded = loadSnapshot({sample(version)});
        CLAIMBOARD_VERIFY_OK(loaded);
        QVERIFY(loaded->warnings.empty());
        const api::SnapshotPtr snapshot = loaded->snapshot;
        QCOMPARE(snapshot->fileSource()->snapshotVersion, version);
        QVERIFY(snapshot->find<api::DeviceClass>({}, "gpu"));
        QCOMPARE(snapshot->coverage(api::kind::DeviceClass), api::Coverage::Complete);
        // Neither sample mentions this kind.
        QCOMPARE(snapshot->mayLack(api::kind::PodGroup), version > 1);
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
        item.edit("metadata").edit("annotations").set("claimboard.dev/snapshot-version", "3");
        VERIFY_CONTAINS(SnapshotInfo::read(item).error().toString(),
                        u"format version 3, and this Claimboard reads up to 2");
    }

    void refusesASnapshotThatIsCutAnywhere()
    {
        QObject owner;
        Sandbox* source = Sandbox::fromFiles({sample(1)}, &owner);
        for (const SnapshotFormat format : {SnapshotFormat::Yaml, SnapshotFormat::Json}) {
            const std::string text = textOf(*source, format);
            CLAIMBOARD_VERIFY_OK(loadSnapshot({saved(text)}));
            for (std::size_t length = 0; length < text.rfind("end"); ++length)
                QVERIFY2(!loadSnapshot({saved(text.substr(0, length))}), text.substr(0, length).c_str());
        }
    }

    void refusesItWithoutTheMarkerInAnyLayout()
    {
        std::vector<Document> items = *readDocuments(sample(2));
        items.pop_back();
        std::string lines;
        for (const Document& item : items)
            lines += toJson(item.value) + '\n';
        const QString cut = saved(lines, "cut.json");
        VERIFY_CONTAINS(loadSnapshot({cut}).error().toString(), u"cut.json: The snapshot has no end marker");

        saved(readTestFile(sample(2)).toStdString());
        QCOMPARE(loadSnapshot({m_folder.path()}).error().place.file, cut);
    }

    void theDemoIsDiagnosedAlikeFromItsSnapshot()
    {
        QObject owner;
        Sandbox* demo = Sandbox::demo(&owner);
        const QString path = saved(textOf(*demo, SnapshotFormat::Yaml));
        const QStringList expected = diagnosisOf(demo->snapshot());
        QVERIFY(expected.size() > 10);
        QCOMPARE(diagnosisOf(loadSnapshot({path})->snapshot), expected);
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
