#include "views/clusters/snapshotsaver.h"

#include "cluster/sandbox/sandbox.h"
#include "support/fulldisk.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"

#include <QTemporaryDir>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class SnapshotSaverTest : public QObject
{
    Q_OBJECT

    static Result<> save(cluster::Cluster& cluster, const QString& path)
    {
        std::optional<Result<>> outcome;
        const QObject receiver;
        auto* saver = new views::SnapshotSaver(cluster, path);
        connect(saver, &views::SnapshotSaver::saved, &receiver, [&] { outcome.emplace(); });
        connect(saver, &views::SnapshotSaver::failed, &receiver, [&](const Error& error) { outcome = error; });
        if (!QTest::qWaitFor([&] { return outcome.has_value(); }, 60'000))
            qFatal("The saver did not finish.");
        return *outcome;
    }

private slots:
    void keepsTheOldFileOnAFullDisk()
    {
        const std::unique_ptr<cluster::Sandbox> lab(
            cluster::Sandbox::fromFiles({testing::sourcePath(u"tests/views/data/lab.yaml"_s)}));
        lab->start();
        QTRY_VERIFY_WITH_TIMEOUT(lab->status().state == cluster::Status::State::Live, 60'000);
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"lab.yaml"_s);
        QVERIFY(save(*lab, path));
        const QByteArray whole = testing::readTestFile(path);
        QVERIFY(whole.contains("node-0"));

        for (const qsizetype room : {qsizetype{0}, whole.size() - 1}) {
            const Result<> saved = testing::onFullDisk([&] { return save(*lab, path); }, room);
            QCOMPARE(testing::readTestFile(path), whole);
            QVERIFY(!saved && saved.error().toString().contains(path));
        }
    }
};

CLAIMBOARD_TEST(SnapshotSaverTest)
#include "snapshotsavertest.moc"
