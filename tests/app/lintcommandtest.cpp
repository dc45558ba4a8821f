#include "app/plugin.h"
#include "support/controlplane.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class LintCommandTest : public QObject
{
    Q_OBJECT

    static QByteArray claim(const QByteArray& request, const QByteArray& version = "v1")
    {
        return "apiVersion: resource.k8s.io/" + version +
               "\nkind: ResourceClaim\nmetadata: {name: a}\nspec:\n  devices:\n    requests:\n    - name: r\n"
               "      exactly:\n        " +
               request + '\n';
    }

private slots:
    void needsNoCluster()
    {
        const PluginRun run = runPlugin("lint -f", {sourcePath(QStringLiteral("resources/demo/examples"))});
        QCOMPARE(run.err, "");
        QCOMPARE(run.out, "4 objects checked: 0 errors, 0 warnings.\n");
        QCOMPARE(run.status, 0);
    }

    void findsMoreAgainstACluster()
    {
        const QByteArray misspelt = claim("deviceClassName: gpu.nvida.com");
        QCOMPARE(runPlugin("lint -f -", {}, misspelt).status, 0);
        const PluginRun run = runPlugin("lint --demo -f -", {}, misspelt);
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.contains(":9:9: error: spec.devices.requests[0].exactly.deviceClassName: ") &&
                     run.out.contains("mean gpu.nvidia.com?"),
                 run.out.data());
    }

    void passesWithWarningsAndPrintsJson()
    {
        const PluginRun run = runPlugin("lint -f - -o json", {}, claim("deviceClassName: tpu.google.com"));
        QCOMPARE(run.status, 0);
        const Value problems = run.json()["problems"];
        QCOMPARE(problems.items().size(), 1);
        QCOMPARE(problems.at(0)["severity"].string(), std::string("warning"));
        QCOMPARE(problems.at(0)["line"].toInt(), 8);
        QCOMPARE(problems.at(0)["field"].string(), std::string("spec.devices.requests[0].exactly"));
    }

    void judgesByTheReleaseThatIsNamed()
    {
        QCOMPARE(runPlugin("lint -f - --kube-version 1.33", {}, claim("deviceClassName: c")).status, 1);
        QCOMPARE(runPlugin("lint -f - --kube-version 1.34", {}, claim("deviceClassName: c")).status, 0);
    }

    void usesTheDefinitionsOfASnapshot()
    {
        const PluginRun run =
            runPlugin("lint --demo -f -", {},
                      "{apiVersion: nvidia.com/v1alpha1, kind: GPUCluster, metadata: {name: gpu-cluster}, "
                      "spec: {draDriver: {}, hostPaths: {rootFS: /}}}");
        QVERIFY2(run.status == 1 && run.out.contains("spec.hostPaths.rootFS"), run.out.data());
    }

    void goesOnAfterAFileThatItCannotRead()
    {
        const PluginRun run = runPlugin("lint -f absent.yaml -f -", {}, claim("deviceClassName: C"));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("absent.yaml"), run.err.data());
        QVERIFY2(run.out.contains("deviceClassName"), run.out.data());
        QCOMPARE(runPlugin("lint -f -", {}, "---\n").status, 2);
    }

    void printsAManifestsTextAsText()
    {
        const PluginRun run = runPlugin("lint -f -", {}, claim("\"\\e[2J\": 1"));
        QVERIFY2(run.out.contains("\\x1b") && !run.out.contains('\x1b'), run.out.data());
    }

    void asksALiveClusterWhatItServes()
    {
        ControlPlane plane({.parts = {Part::Etcd, Part::ApiServer}, .gates = QStringLiteral("")});
        CLAIMBOARD_START_OR_SKIP(plane);
        CLAIMBOARD_VERIFY_OK(
            plane.applyAll("{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: c}, spec: {}}"));
        const auto lint = [&](const QByteArray& input) {
            return runPlugin("lint -f - --kubeconfig", {plane.kubeconfig()}, input);
        };

        const PluginRun sound = lint(claim("deviceClassName: c"));
        QVERIFY2(sound.status == 0, (sound.out + sound.err).data());
        const PluginRun beta = lint(claim("deviceClassName: c", "v1beta2"));
        QVERIFY2(beta.status == 1 && beta.out.contains("Convert it to resource.k8s.io/v1."), beta.out.data());
        const PluginRun dropped = lint(claim("{deviceClassName: c, tolerations: [{operator: Exists}]}"));
        QVERIFY2(dropped.out.contains("DRADeviceTaints"), dropped.out.data());
        const PluginRun foreign = lint("{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, date: {}}");
        QVERIFY2(foreign.status == 1 && foreign.out.contains("error: date: "), foreign.out.data());
    }
};

CLAIMBOARD_TEST(LintCommandTest)
#include "lintcommandtest.moc"
