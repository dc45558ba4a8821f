#include "views/settings/settings.h"

#include "support/fulldisk.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include <QDir>

#include <QFileInfo>
#include <QSignalSpy>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class SettingsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    int m_fileCount = 0;

    static QByteArray sample(int version)
    {
        return testing::readTestFile(testing::sourcePath(u"tests/views/settings/settings-v%1.json"_s.arg(version)));
    }

    QString newPath() { return m_folder.filePath(u"%1.json"_s.arg(++m_fileCount)); }

private slots:
    void readsEveryVersion_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (int version = 1; version <= views::Settings::formatVersion; ++version)
            QTest::addRow("version %d", version) << sample(version);
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("BOM and CRLF") << QByteArray("\xEF\xBB\xBF" + sample(1).replace("\n", "\r\n"));
        QTest::newRow("UTF-16") << QByteArray(utf16(QString::fromUtf8(sample(1))));
    }

    void readsEveryVersion()
    {
        QFETCH(QByteArray, bytes);
        const views::Settings settings(testing::writeTestFile(newPath(), bytes));
        QVERIFY(!settings.loadError());
        QCOMPARE(settings.theme(), views::ThemeChoice::Dark);
        QCOMPARE(settings.locale().language(), QLocale::German);
        QCOMPARE(settings.extraPath(), u"~/bin"_s);
        QCOMPARE(settings.menuChoice(u"nodes"_s), std::optional(false));
        QVERIFY(!settings.menuChoice(u"pods"_s));
        QCOMPARE(settings.cluster(u"context:production"_s),
                 (views::ClusterPreferences{u"red"_s, true, {u"lab"_s, u"serving"_s}}));
        QVERIFY(settings.memory(u"tree/pods"_s).toBool());
    }

    void savesPrivatelyAndKeepsUnknownKeys()
    {
        const QString path = testing::writeTestFile(newPath(), R"({"version": 1, "fromLater": 7})");
        views::Settings(path).setCluster(u"context:a/b"_s, {.isReadOnly = true});
        QVERIFY(views::Settings(path).cluster(u"context:a/b"_s).isReadOnly);
        QVERIFY(testing::readTestFile(path).contains("fromLater"));
        QVERIFY(!(QFileInfo(path).permissions() & (QFile::ReadGroup | QFile::ReadOther)));
    }

    void keepsWhatAnotherWindowHasSaved()
    {
        const QString path = testing::writeTestFile(newPath(), sample(1));
        views::Settings first(path);
        views::Settings second(path);
        first.setCluster(u"demo"_s, {.isReadOnly = true});
        second.setCluster(u"context:production"_s, {});
        second.remember(u"window"_s, 7);
        const views::Settings next(path);
        QVERIFY(next.cluster(u"demo"_s).isReadOnly);
        QCOMPARE(next.cluster(u"context:production"_s), views::ClusterPreferences());
        QCOMPARE(next.memory(u"window"_s).toInt(), 7);
    }

    void setsADamagedFileAside()
    {
        const QByteArray damaged = "{\n\"theme\": \"dark\",\n,}";
        const QString path = testing::writeTestFile(newPath(), damaged);
        views::Settings settings(path);
        QVERIFY(settings.loadError());
        QVERIFY(settings.loadError()->message.contains(u"line 3"));
        settings.setTheme(views::ThemeChoice::Light);
        QCOMPARE(testing::readTestFile(path + u".damaged"_s), damaged);
        QCOMPARE(views::Settings(path).theme(), views::ThemeChoice::Light);
    }

    void aDamagedFileMakesEveryClusterReadOnlyUntilConfirmed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("blank") << " \n"_ba;
        QTest::newRow("zeroes") << QByteArray(300, '\0');
        QTest::newRow("cut short") << sample(1).chopped(20);
        QTest::newRow("a list") << "[]"_ba;
        QTest::newRow("clusters as a list") << R"({"clusters": [{"prod": {"readOnly": true}}]})"_ba;
        QTest::newRow("a cluster as a word") << R"({"clusters": {"prod": "readOnly"}})"_ba;
    }

    void aDamagedFileMakesEveryClusterReadOnlyUntilConfirmed()
    {
        QFETCH(QByteArray, bytes);
        const QString path = testing::writeTestFile(newPath(), bytes);
        QVERIFY(views::Settings(path).loadError());
        QCOMPARE(testing::readTestFile(path + u".damaged"_s), bytes);

        views::Settings next(path);
        QVERIFY(next.isReadOnly(u"prod"_s) && next.isReadOnly(u"lab"_s));
        next.setCluster(u"prod"_s, {.isReadOnly = true});
        QVERIFY(views::Settings(path).isReadOnly(u"lab"_s));
        next.confirmReadOnlyMarks();
        const views::Settings last(path);
        QVERIFY(last.isReadOnly(u"prod"_s) && !last.isReadOnly(u"lab"_s));
    }

    void aDamagedFileStaysUntilItCanBeReplaced()
    {
        const QString path = testing::writeTestFile(newPath(), QByteArray());
        for (int start = 0; start < 2; ++start)
            QVERIFY(testing::onFullDisk([&] { return views::Settings(path).isReadOnly(u"prod"_s); }));
        QVERIFY(views::Settings(path).isReadOnly(u"prod"_s));
        QVERIFY(!QFile::exists(path + u".damaged-2"_s));
    }

    void aFileThatCannotBeReadMakesEveryClusterReadOnly()
    {
        const QString path = newPath();
        QVERIFY(QDir().mkdir(path));
        QVERIFY(views::Settings(path).isReadOnly(u"prod"_s));
        QVERIFY(!views::Settings(newPath()).isReadOnly(u"prod"_s));
    }

    void keepsTheFileOnAFullDiskAndSavesTheChangeLater()
    {
        const QString path = testing::writeTestFile(newPath(), sample(1));
        views::Settings settings(path);
        const QSignalSpy failures(&settings, &views::Settings::saveFailed);
        testing::onFullDisk([&] { settings.setCluster(u"demo"_s, {.isReadOnly = true}); });
        QCOMPARE(testing::readTestFile(path), sample(1));
        QCOMPARE(failures.size(), 1);

        settings.remember(u"window"_s, 7);
        QVERIFY(views::Settings(path).cluster(u"demo"_s).isReadOnly);
    }

    void neverWritesANewerFile()
    {
        const QByteArray newer = R"({"version": 99, "clusters": {"demo": {"readOnly": true}}})";
        const QString path = testing::writeTestFile(newPath(), newer);
        views::Settings settings(path);
        QVERIFY(settings.loadError());
        QVERIFY(settings.cluster(u"demo"_s).isReadOnly);
        settings.setTheme(views::ThemeChoice::Dark);
        QCOMPARE(settings.theme(), views::ThemeChoice::Dark);
        QCOMPARE(testing::readTestFile(path), newer);
    }

    void takesReadOnlyAsPeopleTypeIt()
    {
        const views::Settings settings(testing::writeTestFile(
            newPath(),
            R"({"clusters": {"a": {"readOnly": "true"}, "b": {"readOnly": 1}, "c": {"readOnly": "false"}}})"));
        QVERIFY(settings.cluster(u"a"_s).isReadOnly && settings.cluster(u"b"_s).isReadOnly);
        QVERIFY(!settings.cluster(u"c"_s).isReadOnly && !settings.cluster(u"d"_s).isReadOnly);
    }

    void reportsAFailedSave()
    {
        views::Settings settings(testing::writeTestFile(newPath(), "a file") + u"/settings.json"_s);
        const QSignalSpy failures(&settings, &views::Settings::saveFailed);
        settings.setLanguage(u"de"_s);
        QCOMPARE(failures.size(), 1);
    }

    void readsNamespacesAsPeopleTypeThem()
    {
        QCOMPARE(*views::parseNamespaces(u" lab,serving  batch; lab"_s),
                 (QStringList{u"lab"_s, u"serving"_s, u"batch"_s}));
        QVERIFY(views::parseNamespaces(u"lab, team/a"_s).error().message.contains(u"team/a"));
    }
};

CLAIMBOARD_TEST(SettingsTest)
#include "settingstest.moc"
