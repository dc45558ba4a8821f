#include "app/plugin.h"
#include "app/recordings.h"
#include "base/files.h"
#include "base/text.h"
#include "manifest/json/json.h"
#include "support/testrunner.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace claimboard;
using namespace claimboard::testing;

/// Puts to the plugin what a real kube-scheduler was asked. data/README.md describes the recordings.
class RecordedAnswersTest : public QObject
{
    Q_OBJECT

    static QFileInfoList filesIn(const char* folder)
    {
        return QDir(sourcePath(QStringLiteral("tests/app/data/") + QLatin1String(folder))).entryInfoList(QDir::Files);
    }

    static Value devicesOf(const Value& claim)
    {
        Value devices = Value::array();
        for (const Value& result : claim["allocation"]["devices"]["results"].items())
            devices.append(concat(result["request"].text(), " ", result["driver"].text(), "/", result["pool"].text(),
                                  "/", result["device"].text()));
        return devices;
    }

    static int exitStatusFor(const Value& nodes)
    {
        const auto any = [&](std::string_view verdict) {
            return std::ranges::any_of(
                nodes.members(), [&](const Value::Member& node) { return node.value["verdict"].text() == verdict; });
        };
        return any("invalid") ? 2 : any("fits") && !any("error") ? 0 : 1;
    }

    /// Some of a release's defects were fixed in its patches.
    static QString patchReleaseOf(std::string_view release)
    {
        return release == "1.36" ? QStringLiteral("1.36.2") : QStringLiteral("1.34.3");
    }

    /// The gates beyond its release's defaults that a case was recorded with.
    static QString gatesOf(const QByteArray& line, std::string_view release)
    {
        QString gates = QStringLiteral("DRAPartitionableDevices=true,DRADeviceTaints=true,DRAExtendedResource=true");
        if (line.contains("allowMultipleAllocations") || line.contains("distinctAttribute") ||
            line.contains(R"("capacity":{"requests")"))
            gates += u",DRAConsumableCapacity=true";
        if (release == "1.36")
            gates += u",DRAListTypeAttributes=true,DRANodeAllocatableResources=true";
        return gates;
    }

    QTemporaryDir m_folder;

private slots:
    void whatIfAgrees_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const QFileInfo& file : filesIn("verdicts")) {
            const QByteArrayList lines = recordedLines(file.filePath());
            QVERIFY(!lines.isEmpty());
            for (int index = 0; index < lines.size(); ++index)
                QTest::addRow("%s:%d", qPrintable(file.fileName()), index + 1) << lines[index];
        }
    }

    void whatIfAgrees()
    {
        QFETCH(QByteArray, line);
        const Value recorded = *parseJson(line.toStdString());
        QFile cluster(m_folder.filePath(QStringLiteral("cluster.json")));
        QVERIFY(cluster.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        cluster.write(asList(recorded["cluster"]).c_str());
        const PluginRun run = runPlugin(
            "whatif -f - -o json --snapshot",
            {cluster.fileName(), QStringLiteral("--kube-version"), patchReleaseOf(recorded["kubeVersion"].text()),
             QStringLiteral("--feature-gates"), gatesOf(line, recorded["kubeVersion"].text())},
            QByteArray::fromStdString(asList(recorded["submit"])));
        const Value workload = run.json()["workloads"].at(0);
        if (recorded.contains("fit")) {
            QCOMPARE(workload["replicas"]["fit"].toInt(-1), recorded["fit"].toInt());
            return;
        }

        QCOMPARE(run.status, exitStatusFor(recorded["nodes"]));
        if (run.status == 2) {
            QVERIFY2(run.err.contains("selectors[0]"), run.err.data());
            return;
        }
        for (const Value::Member& wanted : recorded["nodes"].members()) {
            const Value& answer = itemNamed(workload["nodes"], wanted.key);
            QCOMPARE(toQString(answer["verdict"].text()), toQString(wanted.value["verdict"].text()));
            QCOMPARE(answer["reasons"].items().empty(), answer["verdict"].text() == "fits");
            for (const Value::Member& claim : wanted.value["devices"].members())
                QCOMPARE(toQString(toJson(devicesOf(itemNamed(answer["claims"], claim.key)))),
                         toQString(toJson(claim.value)));
        }
    }

    void whyLeadsWithTheCause_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("code");
        for (const QFileInfo& file : filesIn("pending")) {
            // There the driver's pods crash, which is the deeper cause of the missing devices.
            const bool isDriverDown = file.baseName() == u"NoDevicesPublished";
            QTest::newRow(qPrintable(file.baseName()))
                << file.filePath() << (isDriverDown ? QStringLiteral("DriverNotRunning") : file.baseName());
        }
    }

    void whyLeadsWithTheCause()
    {
        QFETCH(QString, path);
        QFETCH(QString, code);
        for (const char* words : {"why pod/stuck -n lab -o json --snapshot", "why -A -o json --snapshot"}) {
            const PluginRun run = runPlugin(words, {path});
            QCOMPARE(run.err, "");
            QCOMPARE(run.status, 1);
            QCOMPARE(toQString(itemNamed(run.json()["workloads"], "stuck")["reasons"].at(0)["code"].text()), code);
        }
    }
};

CLAIMBOARD_TEST(RecordedAnswersTest)
#include "recordedanswerstest.moc"
