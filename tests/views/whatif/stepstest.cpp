#include "api/codec/decode.h"
#include "cluster/scenario/scenariofile.h"
#include "diagnosis/engine.h"
#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"
#include "views/whatif/changeforms.h"
#include "views/whatif/markdown.h"
#include "views/whatif/outcome.h"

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

    void aFixedPodIsSavedWithItsFix_data()
    {
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("pod");
        QTest::addColumn<QString>("container");
        QTest::addColumn<QString>("written");
        const auto row = [](const char* written, const char* node, const char* pod, const char* container = "") {
            QTest::newRow(written) << node << pod << container << written;
        };
        row("operator: Exists", "taints: [{key: k, effect: NoSchedule}]", "");
        row("pool: h100", "", "nodeSelector: {pool: h1000},");
        row("nodeAffinity: {}", "",
            "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: "
            "[{matchExpressions: [{key: none, operator: Exists}]}]}}},");
        row("podAffinityTerm:", "",
            "affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: pool, "
            "labelSelector: {matchLabels: {app: none}}}]}},");
        row("ScheduleAnyway", "",
            "topologySpreadConstraints: [{maxSkew: 1, topologyKey: rack, whenUnsatisfiable: DoNotSchedule, "
            "labelSelector: {}}],");
        row("nvidia.com/gpu.shared", "", "", "resources: {limits: {nvidia.com/gpu: 1}},");
    }

    void aFixedPodIsSavedWithItsFix()
    {
        QFETCH(QString, node);
        QFETCH(QString, pod);
        QFETCH(QString, container);
        QFETCH(QString, written);
        api::SnapshotBuilder builder;
        builder.put(api::decode(
            *parseYaml(u"{apiVersion: v1, kind: Node, metadata: {name: n0, labels: {pool: h100}}, spec: {%1}, status: "
                       "{allocatable: {pods: '9', nvidia.com/gpu.shared: '4'}}}"_s.arg(node)
                           .toStdString())));
        const api::SnapshotPtr snapshot = builder.build();
        const QString job =
            u"{apiVersion: batch/v1, kind: Job, metadata: {name: j}, spec: {template: {spec: {%1 "
            "restartPolicy: Never, containers: [{%2 name: c, image: i, args: [kept]}]}}}}"_s.arg(pod, container);
        const Result<views::Changes> changes =
            views::manifestForm().make({.snapshot = snapshot}, {{u"manifests"_s, job}});
        QVERIFY2(changes, changes ? "" : qPrintable(changes.error().toString()));
        const engine::WorkloadReport before = engine::whatIf(snapshot, *changes, {.explain = true})->workloads.at(0);
        const engine::Fix& fix = before.reasons.at(0).fixes.at(0);

        const Result<Value> saved = cluster::writeScenario(views::withFix({{*changes}}, before.workload, fix));
        QVERIFY2(saved, qPrintable(fix.summary.toString()));
        const QString text = QString::fromStdString(toYaml(*saved));
        QVERIFY2(text.contains(written) && text.contains(u"kept"), qPrintable(text));
        const Result<std::vector<engine::Step>> read = cluster::readScenario({*saved}, *snapshot);
        QVERIFY2(read, read ? "" : qPrintable(read.error().toString()));
        QCOMPARE(engine::whatIf(snapshot, engine::changesOf(*read), {})->workloads.at(0).verdict,
                 engine::Verdict::Fits);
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
