#include "app/plugin.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class ConvertCommandTest : public QObject
{
    Q_OBJECT

    static QByteArray claim(const QByteArray& version, const QByteArray& request)
    {
        return "apiVersion: resource.k8s.io/" + version +
               "\nkind: ResourceClaim\nmetadata:\n  name: a\nspec:\n  devices:\n    requests:\n    - name: r\n" +
               request;
    }

    const QByteArray m_flat = claim("v1alpha3", "      deviceClassName: c\n");
    const QByteArray m_nested = claim("v1", "      exactly:\n        deviceClassName: c\n");

private slots:
    void convertsBothWaysAndPassesOtherKindsThrough()
    {
        const QByteArray other = "---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: b\n";
        const PluginRun forth = runPlugin("convert -f - --to v1", {}, m_flat + other);
        QCOMPARE(forth.err, "");
        QCOMPARE(forth.status, 0);
        QCOMPARE(forth.out, m_nested + other);
        QCOMPARE(runPlugin("convert -f - --to resource.k8s.io/v1alpha3", {}, forth.out).out, m_flat + other);
    }

    void namesAMisspeltKind()
    {
        const PluginRun run =
            runPlugin("convert -f - --to v1", {}, QByteArray(m_flat).replace("ResourceClaim", "resourceclaim"));
        QVERIFY2(run.err.contains(":2:1: kind: The kind is spelt ResourceClaim."), run.err.data());
    }

    void printsOneObjectOrAListAsJson()
    {
        const char* command = "convert -f - --to v1beta2 -o json";
        QCOMPARE(runPlugin(command, {}, m_flat).json()["apiVersion"].string(), std::string("resource.k8s.io/v1beta2"));
        QCOMPARE(runPlugin(command, {}, m_flat + "---\n" + m_nested).json()["items"].items().size(), 2);
    }

    void printsNothingWhereAFieldWouldBeLost()
    {
        const QByteArray shared = m_nested + "        capacity: {requests: {memory: 1Gi}}\n---\n";
        const PluginRun run = runPlugin("convert -f - --to v1alpha3", {}, shared + shared + m_nested);
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(":11:9: spec.devices.requests[0].exactly.capacity: ") && run.err.contains(":23:9: "),
                 run.err.data());
    }

    void saysThatOnlyANewerReleaseServesIt()
    {
        const PluginRun run =
            runPlugin("convert -f - --to v1 -o json", {},
                      "{apiVersion: resource.k8s.io/v1alpha3, kind: DeviceTaintRule, metadata: {name: a}}");
        QCOMPARE(run.json()["apiVersion"].string(), std::string("resource.k8s.io/v1"));
        QVERIFY2(run.err.contains("only from 1.37 on"), run.err.data());
    }

    void leavesAKindThatLacksTheVersion()
    {
        const PluginRun run =
            runPlugin("convert -f - --to v1beta1 -o json", {},
                      "{apiVersion: resource.k8s.io/v1alpha3, kind: DeviceTaintRule, metadata: {name: a}}");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["apiVersion"].string(), std::string("resource.k8s.io/v1alpha3"));
        QVERIFY2(run.err.contains("left as it is"), run.err.data());
    }

    void warnsOfWhatAServerWouldStillRefuse()
    {
        const PluginRun run = runPlugin("convert -f - --to v1", {}, m_flat + "      count: -1\n");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.err.startsWith("warning: ") && run.err.contains("count: "), run.err.data());
    }

    void refusesBadInput_data()
    {
        QTest::addColumn<QByteArray>("words");
        QTest::addColumn<QByteArray>("input");
        const auto row = [](const char* message, const char* words, const QByteArray& input) {
            QTest::newRow(message) << QByteArray(words) << input;
        };
        row("Name the version", "convert -f -", m_flat);
        row("--to v2: The versions are", "convert -f - --to v2", m_flat);
        row("Give manifests", "convert --to v1", {});
        row("no Kubernetes object", "convert -f - --to v1", "# nothing\n");
        row("another model", "convert -f - --to v1", claim("v1alpha2", {}));
        row("ResourceClam", "convert -f - --to v1", QByteArray(m_flat).replace("Claim", "Clam"));
    }

    void refusesBadInput()
    {
        QFETCH(QByteArray, words);
        QFETCH(QByteArray, input);
        const PluginRun run = runPlugin(words.data(), {}, input);
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(QTest::currentDataTag()), run.err.data());
    }
};

CLAIMBOARD_TEST(ConvertCommandTest)
#include "convertcommandtest.moc"
