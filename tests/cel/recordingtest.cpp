#include "cel/sampledevice.h"
#include "manifest/json/json.h"
#include "support/testrunner.h"

#include <QFile>
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

/// Each line of data/selectors.jsonl is a selector, and what real control planes made of it on the sample device.
class RecordingTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithKubernetes_data()
    {
        QTest::addColumn<int>("minorVersion");
        for (const int minorVersion : {32, 33, 34})
            QTest::addRow("1.%d", minorVersion) << minorVersion;
    }

    void agreesWithKubernetes()
    {
        QFETCH(int, minorVersion);
        QFile file(sourcePath(QStringLiteral("tests/cel/data/selectors.jsonl")));
        QVERIFY(file.open(QIODevice::ReadOnly));

        int asked = 0;
        int differences = 0;
        while (!file.atEnd()) {
            const Result<Value> line = parseJson(file.readLine().toStdString());
            QVERIFY(line);
            const QString recorded = toQString((*line)["1." + std::to_string(minorVersion)].text());
            const std::string_view expression = (*line)["expression"].text();
            const QString ours = SampleDevice().judge(expression, dialectOf(minorVersion));
            asked += recorded.isEmpty() ? 0 : 1;
            if (!ours.startsWith(recorded)) {
                ++differences;
                qWarning().noquote() << toQString(expression).left(300) << "=>" << recorded << "but we say" << ours;
            }
        }
        QCOMPARE(differences, 0);
        QVERIFY(asked > 600);
    }
};

CLAIMBOARD_TEST(RecordingTest)
#include "recordingtest.moc"
