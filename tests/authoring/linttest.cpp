#include "authoring/lint.h"

#include "api/codec/decode.h"
#include "authoring/manifests.h"
#include "base/files.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::api;
using namespace claimboard::testing;

class LintTest : public QObject
{
    Q_OBJECT

    Value m_data = yamlValue(*readFile(sourcePath(QStringLiteral("tests/authoring/data/lint.yaml"))));
    SnapshotBuilder m_cluster;

    static int errorCount(const std::vector<Problem>& problems)
    {
        return static_cast<int>(std::ranges::count(problems, Problem::Severity::Error, &Problem::severity));
    }

private slots:
    void initTestCase()
    {
        for (const Value& manifest : m_data["cluster"].items())
            m_cluster.put(decode(manifest));
    }

    void raisesTheFinding_data()
    {
        QTest::addColumn<int>("unused");
        for (const Value::Member& each : m_data["cases"].members())
            QTest::newRow(each.key.c_str()) << 0;
    }

    void raisesTheFinding()
    {
        Value manifest = m_data["cases"][QTest::currentDataTag()];
        const bool needsCluster = manifest.take("needsCluster").toBool();
        const int errors = static_cast<int>(manifest["errors"].items().size());
        const Value expected = manifest.take(errors > 0 ? "errors" : "warnings");
        manifest.edit("metadata").set("name", "a");

        const std::vector<Problem> found = lint({{manifest}}, m_cluster.build().get());
        QVERIFY2(found.size() == expected.items().size(),
                 found.empty() ? "nothing" : qPrintable(found.back().toString()));
        QCOMPARE(errorCount(found), errors);
        for (std::size_t index = 0; index < found.size(); ++index) {
            QVERIFY2(found[index].place.field.endsWith(toQString(expected.at(index).at(0).text())) &&
                         found[index].message.contains(toQString(expected.at(index).at(1).text())),
                     qPrintable(found[index].toString()));
        }
        QCOMPARE(errorCount(lint({{manifest}}, nullptr)), needsCluster ? 0 : errors);
    }

    void givesFileAndLineAndSeesTheOtherDocuments()
    {
        const auto documents = parseDocuments(
            "apiVersion: resource.k8s.io/v1\nkind: ResourceClaim\nmetadata: {name: a}\nspec:\n  devices:\n"
            "    requests:\n    - name: r\n      exactly:\n        deviceClassName: a\n        count: -1\n---\n" +
                manifestText("resource.k8s.io/v1", "DeviceClass",
                             "selectors: [{cel: {expression: device.driver == 'dra.net'}}]"),
            QStringLiteral("claim.yaml"));
        const std::vector<Problem> found = lint(*documents, m_cluster.build().get());
        QVERIFY2(found.size() == 1, qPrintable(found.back().toString()));
        QCOMPARE(found[0].place.file, QStringLiteral("claim.yaml"));
        QCOMPARE(found[0].place.line, 10);
    }

    void callsNothingMissingThatItMayNotSee()
    {
        SnapshotBuilder blind;
        blind.setCoverage(kind::DeviceClass, Coverage::Forbidden);
        const Value claim =
            draManifest("v1", "ResourceClaim", "devices: {requests: [{name: r, exactly: {deviceClassName: c}}]}");
        QVERIFY(lint({{claim}}, blind.build().get()).empty());
    }
};

CLAIMBOARD_TEST(LintTest)
#include "linttest.moc"
