#include "app/plugin.h"
#include "support/testrunner.h"

#include <QTest>

#include <algorithm>

using namespace claimboard;
using namespace claimboard::testing;

class UsageTest : public QObject
{
    Q_OBJECT

private slots:
    void theDemoSaysThatItIsMadeUp()
    {
        const PluginRun run = runPlugin("usage --demo");
        QVERIFY2(run.out.contains("made up") && run.out.contains("HELD GPU-HOURS") && run.out.contains("IDLE SINCE"),
                 run.out.data());
    }

    void namespacesAreTheSumOfTheirWorkloads()
    {
        const Value json = runPlugin("usage --demo -n research -o json").json();
        QCOMPARE(json["namespaces"].items().size(), 1U);
        double held = 0;
        for (const Value& workload : json["workloads"].items())
            held += workload["heldHours"].toDouble();
        const Value& whole = json["namespaces"].at(0);
        QVERIFY(qAbs(whole["heldHours"].toDouble() - held) < 0.1);
        QVERIFY(whole["usedHours"].toDouble() > 0 && whole["usedHours"].toDouble() < held);
    }

    void listsOnlyWhatIsIdle()
    {
        const PluginRun run = runPlugin("usage --demo --idle -o json");
        QCOMPARE(run.status, 0);
        const Value json = run.json();
        QVERIFY(!json["devices"].items().empty());
        QVERIFY(std::ranges::all_of(json["devices"].items(),
                                    [](const Value& device) { return device["idleSince"].isString(); }));
        const QByteArray csv = runPlugin("usage --demo --idle -o csv").out;
        QVERIFY2(csv.startsWith("row,namespace,") && csv.count("\ndevice,") >= std::ssize(json["devices"].items()),
                 csv.data());
    }

    void withoutMetricsItSaysSinceWhenAndCannotTell()
    {
        const PluginRun run =
            runPlugin("usage -o json --snapshot", {sourcePath(QStringLiteral("tests/cluster/usage/gpulab.yaml"))});
        QCOMPARE(run.status, 3);
        const Value device = run.json()["devices"].at(0);
        QCOMPARE(device["holders"].at(0)["since"].text(), "2020-01-01T00:00:00Z");
        QVERIFY(device["use"].isNull() && device["idleSince"].isNull());
    }

    void refusesBadInput()
    {
        for (const char* words :
             {"usage --demo --since 5", "usage --demo --since 91d", "usage --demo --prometheus prom"})
            QCOMPARE(runPlugin(words).status, 2);
    }
};

CLAIMBOARD_TEST(UsageTest)

#include "usagetest.moc"
