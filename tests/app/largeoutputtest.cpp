#include "app/plugin.h"
#include "manifest/json/json.h"
#include "support/testrunner.h"

#include <QProcess>
#include <QTemporaryFile>
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

/// What keeps an answer about a large cluster within bounds.
class LargeOutputTest : public QObject
{
    Q_OBJECT

    static constexpr int nodeCount = 20;

    static QByteArray nodes(int count)
    {
        QByteArray yaml;
        for (int node = 0; node < count; ++node)
            yaml += "---\n{apiVersion: v1, kind: Node, metadata: {name: n" + QByteArray::number(node) +
                    "}, status: {allocatable: {cpu: '1', pods: '9'}}}\n";
        return yaml;
    }

    static QByteArray greedyPod(const QByteArray& name)
    {
        return "---\n{apiVersion: v1, kind: Pod, metadata: {name: " + name +
               ", namespace: default}, spec: {containers: [{name: c, image: i, resources: {requests: {cpu: '2'}}}]}}\n";
    }

private slots:
    void listsTheNodesAskedFor_data()
    {
        QTest::addColumn<QByteArray>("words");
        QTest::addColumn<int>("listed");
        QTest::newRow("all pods") << QByteArray("why -A") << 8;
        QTest::newRow("all pods, all nodes") << QByteArray("why -A --nodes all") << nodeCount;
        QTest::newRow("one pod") << QByteArray("why pod/b") << nodeCount;
        QTest::newRow("one pod, closest nodes") << QByteArray("why pod/b --nodes closest") << 8;
    }

    void listsTheNodesAskedFor()
    {
        QFETCH(QByteArray, words);
        QFETCH(int, listed);
        words += " -o json --snapshot -";
        const PluginRun run = runPlugin(words.constData(), {}, nodes(nodeCount) + greedyPod("a") + greedyPod("b"));
        QCOMPARE(run.status, 1);
        const Value json = run.json();
        QCOMPARE(run.out.toStdString(), toJson(json, JsonLayout::Indented) + '\n');
        QVERIFY(!json["workloads"].items().empty());
        for (const Value& workload : json["workloads"].items())
            QCOMPARE(std::ssize(workload["nodes"].items()), listed);
    }

    void theClosestNodeMayHaveComeAfterTheFirstReplica()
    {
        QTemporaryFile cluster;
        QVERIFY(cluster.open());
        cluster.write(nodes(1));
        cluster.flush();
        const PluginRun run = runPlugin(
            "whatif -f - --snapshot", {cluster.fileName()},
            "{apiVersion: claimboard.dev/v1, kind: Scenario, steps: [{submit: {replicas: 5, manifests: [{apiVersion: "
            "v1, kind: Pod, "
            "metadata: {name: p}, spec: {containers: [{name: c, image: i, resources: {requests: {cpu: '1'}}}]}}]}}, "
            "{addNodes: {like: n0, count: 2}}]}");
        QVERIFY2(run.status == 1, run.err);
        QVERIFY2(run.out.contains("3 of 5"), run.out);
    }

    void refusesAnotherChoiceOfNodes()
    {
        const PluginRun run = runPlugin("why --demo --nodes some");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("all or closest"), run.err);
    }

    void saysWhenMemoryRunsOut()
    {
        if (QLatin1String(CLAIMBOARD_CXX_FLAGS).contains(QLatin1String("-fsanitize")))
            QSKIP("A sanitizer cannot start under a limit on memory.");
        QTemporaryFile cluster;
        QVERIFY(cluster.open());
        cluster.write(nodes(200'000));
        cluster.flush();
        QProcess limited;
        limited.setEnvironment({QStringLiteral("LC_ALL=C.UTF-8")});
        limited.start(QStringLiteral("/bin/sh"),
                      {QStringLiteral("-c"), QStringLiteral(R"(ulimit -d 100000 && exec "$0" why -A --snapshot "$1")"),
                       pluginPath(), cluster.fileName()});
        QVERIFY(limited.waitForFinished(120'000));
        QCOMPARE(limited.readAllStandardError(), "error: There is not enough memory to go on.\n");
        QCOMPARE(limited.exitStatus(), QProcess::NormalExit);
        QCOMPARE(limited.exitCode(), 2);
    }
};

CLAIMBOARD_TEST(LargeOutputTest)

#include "largeoutputtest.moc"
