#include "cluster/scenario/scenariofile.h"
#include "support/testrunner.h"
#include "views/whatif/changeforms.h"
#include "views/whatif/markdown.h"

#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

class StepsTest : public QObject
{
    Q_OBJECT

private slots:
    void aWorkloadFromTheFormIsSavedAsManifestsThatAServerTakes()
    {
        const api::SnapshotPtr snapshot = api::SnapshotBuilder().build();
        const views::ChangeInput input{{u"name"_s, u"t"_s},
                                       {u"namespace"_s, u"lab"_s},
                                       {u"class"_s, u"gpu"_s},
                                       {u"count"_s, u"2"_s},
                                       {u"replicas"_s, u"max"_s}};
        const engine::Step step{*views::workloadForm().make({.snapshot = snapshot}, input)};
        QCOMPARE(*views::formOf(step)->inputOf({.snapshot = snapshot}, step), input);
        const Result<std::vector<engine::Step>> read =
            cluster::readScenario({*cluster::writeScenario({step})}, *snapshot);
        QVERIFY2(read, read ? "" : qPrintable(read.error().toString()));
        QCOMPARE(describe(read->front()).toString(), describe(step).toString());
    }

    void aChangeRequestNamesEveryNodeAndTextStaysText()
    {
        engine::Step drain;
        for (int node = 0; node < 9; ++node)
            drain.changes.emplace_back(engine::Drain{Atom("n" + std::to_string(node))});
        const views::Outcome outcome{
            .headline = u"Fine."_s,
            .evictions = {u"Pods"_s, {}, {u"Why"_s}, {{views::Cell::plain(u"a|b\n[x](http://y) <b>@all"_s)}}}};
        const QString text = views::markdownOf(u"demo"_s, {drain, {{engine::Cordon{Atom("off")}}, false}}, outcome);
        QVERIFY(text.contains(u"1. Drain 9 nodes: n0, n1, n2, n3, n4, n5, n6, n7, n8\n") && !text.contains(u"off"));
        QVERIFY2(text.contains(uR"(| a\|b \[x\](http\://y) \<b\>\@all |)"), qPrintable(text));
    }
};

CLAIMBOARD_TEST(StepsTest)
#include "stepstest.moc"
