#include "app/plugin.h"
#include "base/files.h"
#include "base/text.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

/// What a file is taken to say of its cluster's gates, and of the kinds that it lacks.
class DumpGatesTest : public QObject
{
    Q_OBJECT

    /// A word that ends in .yaml is a file of data/faults.
    static PluginRun run(const char* line, const QByteArray& input = {})
    {
        QStringList words = QString::fromLatin1(line).split(u' ');
        for (QString& word : words) {
            if (word.endsWith(u".yaml"))
                word = sourcePath(QStringLiteral("tests/app/data/faults/") + word);
        }
        return runPlugin(words, input);
    }

    static QByteArray versionOneWith(const QByteArray& gates)
    {
        return "{apiVersion: claimboard.dev/v1alpha1, kind: SnapshotInfo, release: 1.34.3, featureGates: {" + gates +
               "}, metadata: {name: snapshot, annotations: {claimboard.dev/snapshot-version: '1'}}}\n";
    }

private slots:
    void aDumpHasItsReleasesDefaults()
    {
        QCOMPARE(run("whatif --snapshot cluster.yaml --kube-version 1.34 -f implicit.yaml").status, 1);
        QCOMPARE(run("whatif --snapshot cluster.yaml --kube-version 1.36 -f implicit.yaml").status, 0);
    }

    void itsObjectsShowMore()
    {
        QCOMPARE(run("whatif --snapshot cluster.yaml --snapshot - --kube-version 1.34 -f implicit.yaml",
                     "{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: o}, spec: "
                     "{extendedResourceName: a.test/b}}")
                     .status,
                 0);
    }

    void aRuleWithoutASelectorTaintsEverything()
    {
        QCOMPARE(run("whatif --snapshot cluster.yaml --snapshot d7.yaml --kube-version 1.34.3 -f three.yaml").status,
                 1);
        // The file may be of a patch release that ignores new rules.
        QCOMPARE(run("whatif --snapshot cluster.yaml --snapshot d7.yaml --kube-version 1.36 -f three.yaml").status, 3);
    }

    void theFlagSetsGates()
    {
        QCOMPARE(run("whatif --snapshot cluster.yaml --kube-version 1.34 --feature-gates DRAExtendedResource=true -f "
                     "implicit.yaml")
                     .status,
                 0);
        QCOMPARE(run("whatif --snapshot cluster.yaml --feature-gates DRAAdminAccess=true,DRAExtendedResource=false -f "
                     "implicit.yaml")
                     .status,
                 1);
        const PluginRun misspelt = run("devices --demo --feature-gates DRAExtendedResources=true");
        QCOMPARE(misspelt.status, 2);
        QVERIFY2(misspelt.err.contains("DRAExtendedResources is not among"), misspelt.err.data());
        QCOMPARE(run("devices --demo --feature-gates DRAExtendedResource").status, 2);
    }

    void namingAReleaseKeepsRecordedGates()
    {
        const char* line = "whatif --snapshot - --snapshot cluster.yaml --kube-version 1.34 -f implicit.yaml";
        QCOMPARE(run(line, versionOneWith("DRAExtendedResource: Enabled")).status, 0);
        QCOMPARE(run(line, versionOneWith("DRAExtendedResource: Disabled")).status, 1);
    }

    void tolerationsCompareWhereTheGateIsOn()
    {
        QCOMPARE(
            run("whatif --snapshot gt-node-950.yaml --feature-gates TaintTolerationComparisonOperators=true -f gt.yaml")
                .status,
            0);
        QCOMPARE(
            run("whatif --snapshot gt-node-900.yaml --feature-gates TaintTolerationComparisonOperators=true -f gt.yaml")
                .status,
            1);
        const PluginRun off = run("whatif --snapshot gt-node-950.yaml -f gt.yaml");
        QCOMPARE(off.status, 2);
        QVERIFY2(off.err.contains("TaintTolerationComparisonOperators"), off.err.data());
    }

    void taintRulesHaveV1From137()
    {
        QCOMPARE(run("lint --kube-version 1.37 -f rule-v1.yaml").status, 0);
        QCOMPARE(run("lint --kube-version 1.36 -f rule-v1.yaml").status, 1);
        const PluginRun tainted =
            run("whatif -o json --snapshot cluster.yaml --kube-version 1.37 -f rule-v1.yaml three.yaml");
        QCOMPARE(tainted.err, "");
        QCOMPARE(tainted.json()["workloads"].at(0)["replicas"]["fit"].toInt(), 2);
        QCOMPARE(run("whatif --snapshot cluster.yaml --kube-version 1.36 -f rule-v1.yaml").status, 2);
    }

    void aVersionOneSnapshotIsBelievedUnlessItShowsAGap()
    {
        const char* line = "whatif --snapshot - --snapshot cluster.yaml -f runtimeclass.yaml";
        QCOMPARE(run(line, versionOneWith({})).status, 1);
        QCOMPARE(run(line, versionOneWith({}) + "---\n{apiVersion: v1, kind: Pod, metadata: {name: old}, spec: "
                                                "{nodeName: a, runtimeClassName: other}}")
                     .status,
                 3);
    }
};

CLAIMBOARD_TEST(DumpGatesTest)
#include "dumpgatestest.moc"
