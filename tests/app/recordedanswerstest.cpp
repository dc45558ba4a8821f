#include "app/plugin.h"
#include "base/files.h"
#include "base/text.h"
#include "manifest/json/json.h"
#include "support/testrunner.h"

#include <QDir>
#include <QProcess>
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

    static const Value& named(const Value& list, std::string_view name)
    {
        const auto found = std::ranges::find(list.items(), name, [](const Value& item) { return item["name"].text(); });
        return list.at(found - list.items().begin());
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

    static std::string listOf(const Value& items)
    {
        return toJson(Value::object({{"apiVersion", "v1"}, {"kind", "List"}, {"items", items}}));
    }

    QTemporaryDir m_folder;

private slots:
    void whatIfAgrees_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const QFileInfo& file : filesIn("verdicts")) {
            QProcess gzip;
            gzip.start(QStringLiteral("gzip"), {QStringLiteral("-dc"), file.filePath()});
            QVERIFY(gzip.waitForFinished() && gzip.exitCode() == 0);
            for (int number = 1; gzip.canReadLine(); ++number)
                QTest::addRow("%s:%d", qPrintable(file.fileName()), number) << gzip.readLine();
        }
    }

    void whatIfAgrees()
    {
        QFETCH(QByteArray, line);
        const Value recorded = *parseJson(line.toStdString());
        QFile cluster(m_folder.filePath(QStringLiteral("cluster.json")));
        QVERIFY(cluster.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        cluster.write(listOf(recorded["cluster"]).c_str());
        const PluginRun run =
            runPlugin("whatif -f - -o json --snapshot",
                      {cluster.fileName(), QStringLiteral("--kube-version"), toQString(recorded["kubeVersion"].text())},
                      QByteArray::fromStdString(listOf(recorded["submit"])));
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
            const Value& answer = named(workload["nodes"], wanted.key);
            QCOMPARE(toQString(answer["verdict"].text()), toQString(wanted.value["verdict"].text()));
            QCOMPARE(answer["reasons"].items().empty(), answer["verdict"].text() == "fits");
            for (const Value::Member& claim : wanted.value["devices"].members())
                QCOMPARE(toQString(toJson(devicesOf(named(answer["claims"], claim.key)))),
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
            QCOMPARE(toQString(named(run.json()["workloads"], "stuck")["reasons"].at(0)["code"].text()), code);
        }
    }
};

CLAIMBOARD_TEST(RecordedAnswersTest)
#include "recordedanswerstest.moc"
