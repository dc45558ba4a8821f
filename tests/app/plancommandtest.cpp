#include "app/plugin.h"
#include "base/text.h"
#include "support/testrunner.h"

#include <QTest>

namespace claimboard::testing {

/// The plans that the manual promises of the demo, each checked with `whatif`.
class PlanCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void theNodesToAddFitAndOneFewerDoesNot()
    {
        const QStringList file{QStringLiteral("-f"),
                               sourcePath(QStringLiteral("resources/demo/examples/two-gpus.yaml")),
                               QStringLiteral("--replicas=12")};
        const PluginRun run = runPlugin("plan nodes --demo --like h100-01 -o json", file);
        QCOMPARE(run.status, 0);
        const Value option = run.json()["options"].at(0);
        QVERIFY(option["like"].text() == "h100-01" && option["nodes"].toInt() > 0 && option["proved"].toBool());
        const auto statusWith = [&](std::int64_t nodes) {
            return runPlugin("whatif --demo --add-nodes", QStringList{QStringLiteral("h100-01=%1").arg(nodes)} + file)
                .status;
        };
        QCOMPARE(statusWith(option["nodes"].toInt()), 0);
        QCOMPARE(statusWith(option["nodes"].toInt() - 1), 1);
    }

    void whatWaitsNeedsTwoTypesAndSomeOfItNone()
    {
        const PluginRun run = runPlugin("plan nodes --demo -o json");
        const Value plan = run.json();
        QCOMPARE(run.status, 1);
        QCOMPARE(plan["mix"].items().size(), 2U);
        QCOMPARE(toQString(plan["unhelped"].at(1)["code"].text()), u"ClassNotFound");
    }

    void aDrainComesInWaves()
    {
        const Value plan = runPlugin("plan drain --demo -o json h100-03 l4-01 l4-02").json();
        QVERIFY(!plan["waves"].at(0)["evicted"].items().empty());
        const Value& stuck = plan["undrainable"].at(0);
        QCOMPARE(toQString(stuck["node"].text()), u"h100-03");
        QCOMPARE(toQString(stuck["reason"]["code"].text()), u"DevicesInUse");
        const QString spare =
            QStringLiteral("%1=%2").arg(toQString(stuck["spare"]["like"].text())).arg(stuck["spare"]["nodes"].toInt());
        QCOMPARE(runPlugin("whatif --demo --drain h100-03 --add-nodes", {spare}).status, 0);
    }

    void roomIsMadeWithCordons()
    {
        const PluginRun run = runPlugin("plan room --demo deployment/distill");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.out.startsWith("Move 2 pods, the fewest.\n  kubectl cordon a100-01 a100-02 a100-03\n"), run.out);
    }

    void aScenarioIsJudgedAtItsWorstMoment()
    {
        const PluginRun run = runPlugin("whatif --demo -o json -f -", {},
                                        "{apiVersion: claimboard.dev/v1, kind: Scenario, steps: [{drain: [h100-03]}, "
                                        "{addNodes: {like: h100-01, count: 2}}]}");
        QCOMPARE(run.status, 1);
        const Value answer = run.json();
        const auto returns = [](const Value& eviction) { return eviction["returnsTo"].isString(); };
        QVERIFY(std::ranges::all_of(answer["evicted"].items(), returns));
        QVERIFY(!std::ranges::all_of(answer["worstMoment"]["evicted"].items(), returns));
    }

    void badInputIsNamed_data()
    {
        QTest::addColumn<QByteArray>("words");
        QTest::addColumn<QByteArray>("says");
        for (const auto& [words, says] : {std::pair{"plan --demo", "nodes, drain or room"},
                                          {"plan drain --demo", "Name the nodes"},
                                          {"plan drain --demo h100-1", "h100-1"},
                                          {"plan drain --demo -l no=such", "No node matches"},
                                          {"plan drain --demo --driver-version 1", "gpu.nvidia.com=580.126.20"},
                                          {"plan nodes --demo -l a", "does not take -l"},
                                          {"plan nodes --demo --like x", "x"},
                                          {"plan room --demo", "KIND/NAME"},
                                          {"plan room --demo pod/ablation-0", "waits for a node"}})
            QTest::newRow(words) << QByteArray(words) << QByteArray(says);
    }

    void badInputIsNamed()
    {
        QFETCH(QByteArray, words);
        QFETCH(QByteArray, says);
        const PluginRun run = runPlugin(words.constData());
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(says), run.err);
    }
};

CLAIMBOARD_TEST(PlanCommandTest)

} // namespace claimboard::testing

#include "plancommandtest.moc"
