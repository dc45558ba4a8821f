#include "cluster/scenario/scenariofile.h"
#include "manifest/documents/documents.h"
#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;

class ScenarioFileTest : public QObject
{
    Q_OBJECT

    static Result<std::vector<engine::Step>> read(const QByteArray& steps, const char* version = "v1")
    {
        const QByteArray text =
            "apiVersion: claimboard.dev/" + QByteArray(version) + "\nkind: Scenario\nsteps:\n" + steps;
        return cluster::readScenario(parseDocuments(text.toStdString())->front(), *api::SnapshotBuilder().build());
    }

private slots:
    void version1OpensWholeAndIsWrittenAsItWas()
    {
        const Document sample =
            readDocuments(testing::sourcePath(QStringLiteral("tests/cluster/scenario/scenario-v1.yaml")))->front();
        const Result<std::vector<engine::Step>> steps = cluster::readScenario(sample, *api::SnapshotBuilder().build());
        QVERIFY2(steps, steps ? "" : qPrintable(steps.error().toString()));
        QCOMPARE(steps->size(), 10U);
        QCOMPARE(engine::changesOf(*steps).size(), 12U);
        QCOMPARE(describe(steps->back()).toString(), u"Submit Pod batch/probe, ServiceAccount probe, as many as fit");
        QCOMPARE(toYaml(*cluster::writeScenario(*steps)).c_str(), toYaml(sample.value).c_str());
    }

    void aFaultIsNamedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("steps");
        QTest::addColumn<QString>("field");
        const auto row = [](const char* steps, const char* field) {
            QTest::newRow(steps) << QByteArray(steps) << field;
        };
        row("- drian: [a]", "steps[0].drian");
        row("- drain: a", "steps[0].drain");
        row("- drain: [a, 1]", "steps[0].drain[1]");
        row("- {drain: [a], cordon: [b]}", "steps[0]");
        row("- {enabled: false}", "steps[0]");
        row("- {drain: [a], enabled: 'no'}", "steps[0].enabled");
        row("- addNodes: {like: a, count: 10001}", "steps[0].addNodes.count");
        row("- taint: {driver: d, key: k, effect: Never}", "steps[0].taint.effect");
        row("- evict: {namespace: 'a b', name: p}", "steps[0].evict.namespace");
        row("- remove: {kind: Deployment, name: web}", "steps[0].remove");
        row("- submit: {manifests: [{kind: Pod}]}", "steps[0].submit.manifests[0].apiVersion");
    }

    void aFaultIsNamedWithItsPlace()
    {
        QFETCH(QByteArray, steps);
        QFETCH(QString, field);
        const Result<std::vector<engine::Step>> result = read(steps);
        QVERIFY(!result);
        QCOMPARE(result.error().place.field, field);
        QCOMPARE(result.error().place.line, 4);
    }

    void aManifestIsCheckedAsAServerWould()
    {
        const auto steps =
            read("- submit:\n    manifests:\n    - {apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {}}");
        QVERIFY(!steps);
        QCOMPARE(steps.error().causes.at(0).place.line, 6);
    }

    void aKindMayBeWrittenAsForKubectl()
    {
        const auto steps =
            read("- remove: {kind: deploy, namespace: a, name: b}\n- remove: {kind: node, namespace: a, name: b}");
        QVERIFY(steps);
        QCOMPARE(describe(steps->front()).toString(), u"Remove Deployment a/b");
        QCOMPARE(describe(steps->back()).toString(), u"Remove Node b");
    }

    void aMisspeltScenarioIsNotTakenForAWorkload()
    {
        const Document document =
            parseDocuments("{apiVersion: claimboard.dev/v1, kind: scenario, steps: [drain: [a]]}")->front();
        QVERIFY(cluster::isScenario(document));
        QCOMPARE(cluster::readScenario(document, *api::SnapshotBuilder().build()).error().place.field, u"kind");
    }

    void aLaterVersionIsRefused() { QVERIFY(read("- drain: [a]", "v2").error().message.contains(u"Upgrade")); }

    void noSecretIsSaved()
    {
        const auto steps = read(
            "- submit: {manifests: [{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {key: hunter2}}]}");
        QVERIFY(steps);
        const std::string saved = toYaml(*cluster::writeScenario(*steps));
        QVERIFY(saved.find("Secret") != std::string::npos && saved.find("hunter2") == std::string::npos);
    }
};

CLAIMBOARD_TEST(ScenarioFileTest)
#include "scenariofiletest.moc"
