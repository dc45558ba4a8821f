#include "cluster/sandbox/snapshotloader.h"

#include "cluster/export/snapshotinfo.h"
#include "cluster/sandbox/sandbox.h"
#include "manifest/json/json.h"
#include "support/testrunner.h"

#include <QDirIterator>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace claimboard;
using namespace claimboard::cluster;

class SnapshotLoaderTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    int m_fileCount = 0;

    QString fileWith(const QByteArrayList& documents)
    {
        QFile file(m_folder.filePath(QStringLiteral("%1.yaml").arg(++m_fileCount)));
        if (file.open(QIODevice::WriteOnly))
            file.write(documents.join("\n---\n"));
        return file.fileName();
    }

    static QByteArray slice(const QByteArray& version, const QByteArray& moreSpec = {})
    {
        return "{apiVersion: resource.k8s.io/" + version +
               ", kind: ResourceSlice, metadata: {name: s}, spec: {driver: "
               "d, nodeName: n1, pool: {name: p, resourceSliceCount: 1}, devices: [{name: a}]" +
               moreSpec + "}}";
    }

    static QByteArray node(const QByteArray& name, const QByteArray& kubelet)
    {
        return "{apiVersion: v1, kind: Node, metadata: {name: " + name + "}, status: {nodeInfo: {kubeletVersion: '" +
               kubelet + "'}}}";
    }

    static QByteArray info(const api::Release& release)
    {
        return QByteArray::fromStdString(
            toJson(SnapshotInfo{release, {{api::kind::Pod, api::Coverage::Forbidden}}}.toManifest()) + "\n---\n" +
            toJson(SnapshotInfo::endMarker()));
    }

private slots:
    void findsTheRelease_data()
    {
        QTest::addColumn<QByteArrayList>("documents");
        QTest::addColumn<QByteArray>("release");
        const auto row = [](const char* name, const QByteArrayList& documents, const char* release) {
            QTest::newRow(name) << documents << QByteArray(release);
        };
        row("no sign", {node("a", "")}, "1.37");
        row("the newest kubelet", {node("a", "v1.34.3-eks-1"), node("b", "v1.33.9"), slice("v1beta1")}, "1.34.3");
        row("kubelets that lag behind", {node("a", "v1.32.1"), slice("v1")}, "1.34");
        row("an API version that has ended", {slice("v1alpha3")}, "1.33");
        row("counters beside devices", {slice("v1", ", sharedCounters: [{name: c}]")}, "1.34");
        row("the snapshot's own word", {node("a", "v1.34.3"), info(api::Release(35, 1))}, "1.35.1");
    }

    void findsTheRelease()
    {
        QFETCH(QByteArrayList, documents);
        QFETCH(QByteArray, release);
        const QString path = fileWith(documents);
        QCOMPARE(loadSnapshot({path})->snapshot->release().toString(), release.toStdString());
        QCOMPARE(loadSnapshot({path}, {.release = api::Release(31)})->snapshot->release().minorVersion(), 31);
    }

    void keepsWhatASnapshotCouldNotSee()
    {
        const auto loaded = loadSnapshot({fileWith({info(api::Release(35))})}, {.release = api::Release(36)});
        QCOMPARE(loaded->snapshot->coverage(api::kind::Pod), api::Coverage::Forbidden);
    }

    void impliesNodesOnlyWhereThereAreNone()
    {
        QVERIFY(loadSnapshot({fileWith({slice("v1")})})->snapshot->find<api::Node>({}, "n1")->isImplied);
        const auto withNodes = loadSnapshot({fileWith({slice("v1")}), fileWith({node("other", "")})});
        QVERIFY(!withNodes->snapshot->find<api::Node>({}, "n1"));
    }

    void keepsTheLaterOfTwoAndWarnsOfTheNameless()
    {
        const QString path = fileWith({"{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {nodeName: early}}",
                                       "{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {nodeName: late}}",
                                       "{apiVersion: v1, kind: Pod, metadata: {}}"});
        const auto loaded = loadSnapshot({path}, {.defaultNamespace = Atom("lab")});
        const auto* pod = loaded->snapshot->find<api::Pod>(Atom("lab"), "p");
        QCOMPARE(pod->spec.nodeName.string(), std::string("late"));
        QVERIFY(pod->uid.isEmpty());
        QVERIFY(loaded->manifests.empty());
        QCOMPARE(loaded->warnings.size(), 1);
        QCOMPARE(loaded->warnings[0].place.line, 5);
        QVERIFY(loaded->snapshot->mayLack(api::kind::Pod));
    }

    void doesNotPassOverWhatItCannotUse()
    {
        const QString empty = fileWith({});
        QCOMPARE(loadSnapshot({empty}).error().place.file, empty);
        QCOMPARE(loadSnapshot({empty, fileWith({slice("v1")})})->warnings.size(), 1);
        QCOMPARE(loadSnapshot({fileWith({"{apiVersion: v1, kind: List, items: []}"})})->warnings.size(), 1);
        const auto misspelt = loadSnapshot({fileWith({slice("v1").replace("ResourceSlice", "resourceslice")})});
        QVERIFY(misspelt->warnings.at(0).message.endsWith(u"spelt ResourceSlice."));
        QVERIFY(misspelt->snapshot->mayLack(api::kind::ResourceSlice));
    }

    void opensRealDumps()
    {
        const QString root = testing::sharedDataPath(QStringLiteral("dranet"));
        if (root.isEmpty())
            QSKIP("The optional data is absent.");
        int count = 0;
        for (QDirIterator files(root, {QStringLiteral("resourceslice*.yaml")}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const auto loaded = loadSnapshot({files.next()});
            QVERIFY2(loaded && loaded->snapshot->nodes().size() > 0, qPrintable(files.filePath()));
        }
        QVERIFY(count > 0);
    }

    void readsTheGuidesSliceWithAWarning()
    {
        const QString path = testing::sharedDataPath(QStringLiteral("guide/slice.yaml"));
        if (path.isEmpty())
            QSKIP("The optional data is absent.");
        const auto loaded = loadSnapshot({path});
        QCOMPARE(loaded->snapshot->all<api::ResourceSlice>().at(0)->devices.size(), 2);
        QVERIFY(loaded->warnings.at(0).place.line > 0);
    }

    void loadsInTheBackgroundAndCanTryAgain()
    {
        QObject owner;
        const QString path = fileWith({slice("v1beta1")});
        Sandbox* sandbox = Sandbox::fromFiles({path}, &owner);
        QCOMPARE(sandbox->id(), QStringLiteral("file:") + path);
        sandbox->start();
        sandbox->cancelLoading();
        QTRY_COMPARE_WITH_TIMEOUT(sandbox->status().state, Status::State::Failed, 60000);
        QCOMPARE(sandbox->status().error->category, Error::Category::Cancelled);

        const QSignalSpy progress(sandbox, &Sandbox::loadProgressed);
        sandbox->start();
        QTRY_COMPARE_WITH_TIMEOUT(sandbox->status().state, Status::State::Live, 60000);
        QVERIFY(!progress.isEmpty());
        QCOMPARE(sandbox->served(api::kind::ResourceClaim)->apiVersion, std::string("resource.k8s.io/v1"));
        QVERIFY(!sandbox->served(api::kind::GpuCluster));
    }

    void listsTheWholeDemo()
    {
        QObject owner;
        Sandbox* sandbox = Sandbox::demo(&owner);
        sandbox->start();
        std::size_t listed = 0;
        bool isDone = false;
        sandbox->fetchAll(
            api::kind::Pod, this, [&](const std::vector<Value>& page) { listed += page.size(); },
            [&](const Result<>& result) { isDone = static_cast<bool>(result); });
        QTRY_VERIFY_WITH_TIMEOUT(isDone, 60000);
        QVERIFY(listed > 50);
        QCOMPARE(listed, sandbox->snapshot()->table(api::kind::Pod).size());
        QVERIFY(sandbox->served(api::kind::GpuCluster) && sandbox->served(api::kind::PodSchedulingReadiness));
    }
};

CLAIMBOARD_TEST(SnapshotLoaderTest)
#include "snapshotloadertest.moc"
