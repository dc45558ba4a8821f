#include "base/files.h"

#include "manifest/literals.h"
#include "support/fulldisk.h"
#include "support/testrunner.h"
#include <QDir>

#include <QFileInfo>
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void writesForTheUserAlone()
    {
        const QTemporaryDir folder;
        const QString fresh = folder.filePath(QStringLiteral("a/b/new"));
        const QString existing = saveIn(folder, "old", "a longer text");
        for (const QString& path : {fresh, existing}) {
            QVERIFY(writeFileAtomically(path, "text"));
            QCOMPARE(*readFile(path), "text");
        }
        constexpr int groupAndOthers = 0x77;
        for (const QString& path : {fresh, existing, folder.filePath(QStringLiteral("a"))})
            QCOMPARE(QFileInfo(path).permissions().toInt() & groupAndOthers, 0);
    }

    void saysWhyItCannotWrite()
    {
        const QTemporaryDir folder;
        const QString path = saveIn(folder, "file", "") + QStringLiteral("/below");
        const Error error = writeFileAtomically(path, "text").error();
        QCOMPARE(error.category, Error::Category::Storage);
        QCOMPARE(error.place.file, path);
    }

    void keepsTheOldContentOnAFullDisk_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("room");
        QTest::newRow("a short text, no room") << 1819 << 0;
        QTest::newRow("a short text, room for a part") << 1819 << 1000;
        QTest::newRow("a long text, room for all but its end") << 100'000 << 99'999;
    }

    void keepsTheOldContentOnAFullDisk()
    {
        QFETCH(int, size);
        QFETCH(int, room);
        const QTemporaryDir folder;
        const QString path = saveIn(folder, "file", "old");
        const Result<> written = onFullDisk([&] { return writeFileAtomically(path, std::string(size, 'x')); }, room);
        QCOMPARE(*readFile(path), "old");
        QVERIFY(!written);
        QCOMPARE(written.error().place.file, path);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void readsUpToALimit()
    {
        const QTemporaryDir folder;
        const QString path = saveIn(folder, "file", std::string(2048, 'x'));
        QCOMPARE(readFile(path, 2048)->size(), 2048U);
        QVERIFY(readFile(path, 1024).error().message.contains(u"limit of 1 KiB"));
        QVERIFY(readFile(QStringLiteral("/dev/zero"), 1024).error().message.contains(u"limit of 1 KiB"));
    }
};

CLAIMBOARD_TEST(FilesTest)
#include "filestest.moc"
