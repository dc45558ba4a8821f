#include "targets.h"

#include "support/scriptedserver.h"
#include "support/testrunner.h"

#include <QDir>
#include <QTest>

using namespace claimboard;

/// Replays the seeds and every past finding. A broken promise ends the process in the row that names the file.
class CorpusTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsEveryPromise_data()
    {
        QTest::addColumn<int>("target");
        QTest::addColumn<QString>("path");
        for (int index = 0; const fuzz::Target& target : fuzz::targets) {
            const QDir folder(
                testing::sourcePath(QStringLiteral("tests/fuzz/corpus/") + QString::fromLatin1(target.name)));
            const QStringList names = folder.entryList(QDir::Files);
            QVERIFY2(!names.isEmpty(), target.name);
            for (const QString& name : names)
                QTest::addRow("%s/%s", target.name, qPrintable(name)) << index << folder.filePath(name);
            ++index;
        }
    }

    void keepsEveryPromise()
    {
        QFETCH(int, target);
        QFETCH(QString, path);
        const std::string input = testing::readTestFile(path).toStdString();
        QVERIFY(!input.empty());
        fuzz::targets.at(static_cast<std::size_t>(target)).check(input);
    }
};

CLAIMBOARD_TEST(CorpusTest)
#include "corpustest.moc"
