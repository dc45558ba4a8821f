#include "app/plugin.h"
#include "base/files.h"
#include "base/text.h"
#include "support/testrunner.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class CommandLineTest : public QObject
{
    Q_OBJECT

    static QString example(const char* name)
    {
        return sourcePath(QStringLiteral("resources/demo/examples/") + QLatin1String(name));
    }
    static QString busyCluster() { return sourcePath(QStringLiteral("tests/app/data/pending/DevicesInUse.yaml")); }
    static QByteArray pod(const QByteArray& name, const QByteArray& more = {})
    {
        return "---\n{apiVersion: v1, kind: Pod, metadata: {name: " + name +
               "}, spec: {containers: [{name: c, image: i}], " + more + "}}\n";
    }

    static QByteArray oneDevice()
    {
        return "{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {}}\n---\n"
               "{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: s}, spec: {driver: d, "
               "nodeName: n1, pool: {name: p, resourceSliceCount: 1}, devices: [{name: a}]}}\n";
    }

    static QStringList keysOf(const Value& object)
    {
        QStringList keys;
        for (const Value::Member& member : object.members())
            keys.append(toQString(member.key));
        return keys;
    }

    QString writeFile(const char* name, const QByteArray& content) const
    {
        QString path = m_folder.filePath(QLatin1String(name));
        return writeFileAtomically(path, content.toStdString()) ? path : QString();
    }

    QTemporaryDir m_folder;

private slots:
    void placementsAreSummedByNode()
    {
        const QString folder = sourcePath(QStringLiteral("tests/app/data/faults/"));
        const PluginRun run =
            runPlugin("whatif --snapshot", {folder + QStringLiteral("cluster.yaml"), QStringLiteral("-f"),
                                            folder + QStringLiteral("three.yaml")});
        QVERIFY2(run.out.count("  On ") == 2 && run.out.contains("2 replicas"), run.out.data());
    }

    void refusesBadUse_data()
    {
        QTest::addColumn<QByteArray>("words");
        QTest::addColumn<QByteArray>("complaint");
        const auto row = [](const char* words, const char* complaint) {
            QTest::newRow(words) << QByteArray(words) << QByteArray(complaint);
        };
        row("whatiff", "Did you mean whatif?");
        row("why --demo --bogus", "bogus");
        row("why --demo --drain n", "why does not take --drain");
        row("why --demo pod/a pod/b", "pod/b");
        row("why --demo -o csv", "-o csv: The formats of why are text, json.");
        row("why --demo --snapshot x", "Name one cluster");
        row("why --demo --kube-version 1.2", "--kube-version 1.2");
        row("why --demo trainer", "KIND/NAME");
        row("why --demo pod/absent", "default/absent does not exist");
        row("why --context=", "--context needs a value");
        row("why --demo --as ann", "--as is for a live cluster");
        row("why --request-timeout soon", "--request-timeout soon: Give a duration");
        row("why --request-timeout=-1s", "Give a duration");
        row("why --server ftp://127.0.0.1", "--server: This is not an address");
        row("why --cluster absent", "--cluster: \"absent\" is not among");
        row("why --server https://127.0.0.1:1 --user absent", "--user: \"absent\" is not among");
        row("why --server https://127.0.0.1:1 --as-group ops", "--as: Impersonating");
        row("why --server https://127.0.0.1:1 --client-certificate c", "--client-key: A client certificate needs");
        row("why --server https://127.0.0.1:1 --certificate-authority c --insecure-skip-tls-verify",
            "cannot be combined");
        row("why", "--demo or --snapshot");
        row("why --snapshot absent.yaml", "absent.yaml");
        row("whatif --demo", "-f");
        row("whatif --demo -f -", "no Kubernetes object");
        row("whatif --snapshot - -f -", "only once");
        row("whatif --demo -f - --replicas many", "--replicas many");
        row("whatif --demo --drain nowhere", "nowhere does not exist");
        row("whatif --demo --drain h100-2", "Did you mean h100-02?");
        row("whatif --demo --taint gpu-0", "DRIVER/POOL/DEVICE");
        row("whatif --demo --add-nodes h100-01", "NODE=N");
        row("whatif --demo --remove widget/a", "widget is not a kind");
    }

    void refusesBadUse()
    {
        QFETCH(QByteArray, words);
        QFETCH(QByteArray, complaint);
        const PluginRun run = runPlugin(words.constData());
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(complaint), run.err.data());
    }

    void explainsItself()
    {
        QVERIFY(runPlugin("--help").out.contains("whatif"));
        QCOMPARE(runPlugin("--help").status, 0);
        QVERIFY(runPlugin("whatif --help").out.contains("--add-nodes NODE=N"));
        QVERIFY(runPlugin("--version").out.startsWith("kubectl-claimboard 2."));
    }

    void namesTheFileLineAndFieldOfARefusal()
    {
        const QString path = writeFile(
            "bad.yaml", "apiVersion: resource.k8s.io/v1\nkind: ResourceClaim\nmetadata: {name: a}\nspec:\n  devices:\n"
                        "    requests:\n    - name: r\n      exactly: {deviceClassName: c, count: -1}\n");
        const PluginRun run = runPlugin("whatif --demo -f", {path});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("bad.yaml:8:") && run.err.contains("spec.devices.requests[0].exactly.count"),
                 run.err.data());
    }

    void keepsTheFieldsThatScriptsRead()
    {
        const Value json = runPlugin("whatif --demo -ojson -f", {example("two-gpus.yaml")}).json();
        QCOMPARE(keysOf(json).join(u' '), u"workloads evicted blocked started warnings");
        const Value& workload = json["workloads"].at(0);
        QCOMPARE(keysOf(workload).join(u' '), u"kind namespace name verdict replicas placements reasons warnings "
                                              u"schedulerMessage funnels closestNodes nodes");
        QVERIFY(workload["replicas"] == Value::object({{"wanted", 1}, {"fit", 1}}));
        QCOMPARE(keysOf(workload["nodes"].at(0)).join(u' '), u"name verdict claims reasons");
        QCOMPARE(keysOf(workload["nodes"].at(0)["reasons"].at(0)).join(u' '), u"code message fixes");
        const Value& claim = workload["placements"].at(0)["claims"].at(0);
        QCOMPARE(toQString(claim["name"].text()), u"two-gpus");
        QCOMPARE(claim["allocation"]["devices"]["results"].items().size(), 2U);
    }

    void ranksExitStatuses()
    {
        const QByteArray unknown = pod("unknown", "schedulerName: other");
        const QByteArray refused = pod("refused", "nodeSelector: {absent: label}");
        QCOMPARE(runPlugin("whatif --demo -f -", {}, pod("fine")).status, 0);
        QCOMPARE(runPlugin("whatif --demo -f -", {}, pod("fine") + unknown).status, 3);
        QCOMPARE(runPlugin("whatif --demo -f -", {}, refused + unknown).status, 1);
        QCOMPARE(runPlugin("whatif --demo -f -", {}, refused + pod("Not_A_Name")).status, 2);
        QCOMPARE(runPlugin("whatif --demo --replicas max -f -", {}, pod("fine")).status, 0);
        QCOMPARE(runPlugin("whatif --demo --replicas max -f -", {}, refused).status, 1);
    }

    void placesFilesInOrder()
    {
        const QStringList files{writeFile("b.yaml", pod("b")), writeFile("a.yaml", pod("a")), QStringLiteral("-f"),
                                writeFile("c.yaml", pod("c"))};
        QString names;
        const Value json = runPlugin("--demo whatif -n lab -o json -f", files).json();
        for (const Value& workload : json["workloads"].items())
            names += toQString(concat(workload["namespace"].text(), "/", workload["name"].text(), " "));
        QCOMPARE(names, u"lab/b lab/a lab/c ");
    }

    void rehearsesChanges()
    {
        const auto verdictAfter = [](const char* change) {
            const QByteArray claim =
                "{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: c}, spec: {devices: {requests: "
                "[{name: r, exactly: {deviceClassName: gpu.nvidia.com, selectors: [{cel: {expression: "
                "'device.attributes[\"gpu.nvidia.com\"].productName.contains(\"H100\")'}}]}}]}}}";
            const PluginRun run = runPlugin(QByteArray("whatif -o json -f - ").append(change).append(" --snapshot"),
                                            {busyCluster()}, claim);
            return toQString(run.json()["workloads"].at(0)["verdict"].text());
        };
        QCOMPARE(verdictAfter(""), u"unschedulable");
        QCOMPARE(verdictAfter("--remove pod/detector-0"), u"fits");
        QCOMPARE(verdictAfter("--remove pod/vision/detector-0 --cordon node-2"), u"unschedulable");
        QCOMPARE(verdictAfter("--drain node-2 --add-nodes node-2=1"), u"fits");

        const PluginRun run =
            runPlugin("whatif -o json --taint gpu.nvidia.com/node-2/gpu-0 --snapshot", {busyCluster()});
        QCOMPARE(run.status, 1);
        const Value evicted = run.json()["evicted"];
        QCOMPARE(evicted.items().size(), 1U);
        QCOMPARE(keysOf(evicted.at(0)).join(u' '), u"namespace name node returnsTo reason afterSeconds cause");
        QVERIFY(evicted.at(0)["returnsTo"].isNull());
    }

    void saysWhenNothingIsStuck()
    {
        const PluginRun run = runPlugin("why -n vision --snapshot", {busyCluster()});
        QCOMPARE(run.out, "Nothing is stuck in namespace vision.\n");
        QCOMPARE(run.status, 0);
    }

    void cannotSayThatNothingIsStuckWithoutPods()
    {
        for (const QByteArray& dump : {oneDevice(), runPlugin("snapshot --snapshot -", {}, oneDevice()).out}) {
            const PluginRun run = runPlugin("why --snapshot -", {}, dump);
            QCOMPARE(run.status, 3);
            QVERIFY(run.out.contains("The file lacks pods") && !run.out.contains("Nothing is stuck"));
        }
        QCOMPARE(runPlugin("why -n elsewhere --snapshot", {busyCluster()}).status, 3);
    }

    void warnsOfARepeatedKeyAndOfAnObjectFromASnapshot()
    {
        const PluginRun run = runPlugin("whatif --demo -f -", {},
                                        "{apiVersion: v1, kind: Pod, metadata: {name: a,\n name: b, annotations: "
                                        "{claimboard.dev/omitted-fields: spec.containers.env}},"
                                        " spec: {containers: [{name: c, image: i}]}}");
        QCOMPARE(run.status, 0);
        QVERIFY2(run.err.contains("one value on line 1 and another on line 2"), run.err);
        QVERIFY2(run.err.contains("from a snapshot, which left out spec.containers.env"), run.err);
    }

    void warnsOfANamespaceThatDoesNotExist()
    {
        QVERIFY(runPlugin("why --demo -n reserch").err.contains("no namespace reserch"));
    }

    void takesKindAndNameAsTwoWords()
    {
        QCOMPARE(runPlugin("why pod stuck --snapshot", {busyCluster()}).out,
                 runPlugin("why pod/stuck --snapshot", {busyCluster()}).out);
    }

    void answersAlikeOnItsOwnSnapshot()
    {
        const PluginRun direct = runPlugin("why -o json --snapshot", {busyCluster()});
        QCOMPARE(direct.status, 1);
        for (const char* words : {"snapshot --snapshot", "snapshot -o yaml --snapshot"})
            QCOMPARE(runPlugin("why -o json --snapshot -", {}, runPlugin(words, {busyCluster()}).out).out, direct.out);
    }

    void savesNoNodeThatOnlySlicesName()
    {
        const QString saved = writeFile("saved.json", runPlugin("snapshot --snapshot -", {}, oneDevice()).out);
        QCOMPARE(runPlugin("whatif -f - --snapshot", {saved}, pod("fine")).status, 0);
    }

    void cannotTellFromADumpWithoutClaims()
    {
        const QString claim =
            writeFile("claim.yaml", "{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: new}, "
                                    "spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}}");
        const QByteArray holder = "---\n{apiVersion: v1, kind: Pod, metadata: {name: old}, status: {phase: Running}, "
                                  "spec: {nodeName: n1, resourceClaims: [{name: c, resourceClaimName: old}]}}\n";
        QCOMPARE(runPlugin("whatif --snapshot - -f", {claim}, oneDevice()).status, 0);
        const PluginRun run = runPlugin("whatif --snapshot - -f", {claim}, oneDevice() + holder);
        QCOMPARE(run.status, 3);
        QVERIFY2(run.err.contains("Pods in default have claims that the file lacks"), run.err.data());
    }

    void findsAWorkloadThroughItsPodsInAnyNamespace()
    {
        const QByteArray owned = "---\n{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: lab, "
                                 "ownerReferences: [{kind: Job, name: j, controller: true}]}, spec: {nodeName: n1}}\n";
        QCOMPARE(runPlugin("whatif --snapshot - --remove job/j", {}, oneDevice() + owned).status, 0);
    }

    void cannotTellFromADumpWithoutPods()
    {
        const QByteArray held = "---\n{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: old}, "
                                "status: {reservedFor: [{resource: pods, name: old}]}}\n";
        QCOMPARE(runPlugin("why --snapshot -", {}, oneDevice() + held).status, 3);
        for (const char* words : {"whatif --snapshot - --drain n1", "whatif --snapshot - --taint d/p/a"}) {
            QCOMPARE(runPlugin(words, {}, oneDevice()).status, 0);
            QCOMPARE(runPlugin(words, {}, oneDevice() + held).status, 3);
        }
    }

    void coloursOnlyATerminalThatWantsIt_data()
    {
        QTest::addColumn<bool>("isColoured");
        QTest::newRow(R"("$PLUGIN" why --demo)") << true;
        QTest::newRow(R"(NO_COLOR=1 "$PLUGIN" why --demo)") << false;
        QTest::newRow(R"(TERM=dumb "$PLUGIN" why --demo)") << false;
        QTest::newRow(R"("$PLUGIN" why --demo | cat)") << false;
    }

    void coloursOnlyATerminalThatWantsIt()
    {
        QFETCH(bool, isColoured);
        QProcess terminal;
        terminal.start(QStringLiteral("env"),
                       {QStringLiteral("NO_COLOR="), QStringLiteral("TERM=xterm"), QStringLiteral("SHELL=/bin/sh"),
                        QStringLiteral("PLUGIN=") + pluginPath(), QStringLiteral("script"), QStringLiteral("-qc"),
                        QString::fromUtf8(QTest::currentDataTag()), QProcess::nullDevice()});
        QVERIFY(terminal.waitForFinished(300'000));
        const QByteArray screen = terminal.readAllStandardOutput();
        QVERIFY2(screen.contains("finetune-7"), screen);
        QCOMPARE(screen.contains('\x1b'), isColoured);
    }

    void printsControlCharactersAsText()
    {
        const QByteArray cluster = "{apiVersion: v1, kind: Pod, metadata: {name: \"a\\e[2Jb\"}, "
                                   "spec: {schedulingGates: [{name: \"x\\ny\"}]}}";
        const PluginRun run = runPlugin("why --snapshot -", {}, cluster);
        QVERIFY2(run.out.contains(R"(a\x1b[2Jb)") && run.out.contains(R"(x\ny)") && !run.out.contains('\x1b'),
                 run.out.data());
    }

    void fitsFourAlignedClaimsOnARealAwsNode()
    {
        const QDir dump(sharedDataPath(QStringLiteral("dranet/aws_eks_examples/gpu-efa")));
        if (!dump.exists(QStringLiteral("device-class.yaml")))
            QSKIP("The real dumps are not here.");
        QStringList arguments{writeFile(
            "class.yaml",
            R"({apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu.nvidia.com}, )"
            R"(spec: {selectors: [{cel: {expression: "device.driver == 'gpu.nvidia.com' && device.attributes['gpu.nvidia.com'].type == 'gpu'"}}]}} )")};
        for (const char* name :
             {"device-class", "resource-claim-template", "resourceslice-dranet", "resourceslice-gpu"})
            arguments << QStringLiteral("--snapshot") << dump.filePath(QLatin1String(name) + QStringLiteral(".yaml"));

        const PluginRun run =
            runPlugin("whatif -o json --replicas 5 -f - --snapshot", arguments,
                      pod("p", "resourceClaims: [{name: c, resourceClaimTemplateName: gpu-efa-aligned}]"));
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["workloads"].at(0)["replicas"]["fit"].toInt(), 4);
    }

    void judgesRealWorkloads_data()
    {
        QTest::addColumn<QString>("path");
        if (sharedDataPath(QStringLiteral("nvidia")).isEmpty())
            QSKIP("The real workloads are not here.");
        for (const QString& folder : {QStringLiteral("nvidia"), QStringLiteral("example-driver")}) {
            const QDir root(sharedDataPath(folder));
            for (QDirIterator files(root.path(), {QStringLiteral("*.yaml")}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                QTest::newRow(qPrintable(root.relativeFilePath(path))) << path;
            }
        }
    }

    void judgesRealWorkloads()
    {
        QFETCH(QString, path);
        const PluginRun run = runPlugin("whatif --demo -o json -f", {path});
        if (run.status == 2) {
            QVERIFY2(run.err.contains(path.toUtf8() + ':'), run.err.data());
            return;
        }
        const Value workloads = run.json()["workloads"];
        QVERIFY(workloads.isArray());
        for (const Value& workload : workloads.items())
            QVERIFY(workload["verdict"].text() == "fits" ? !workload["placements"].items().empty()
                                                         : !workload["reasons"].items().empty());
    }
};

CLAIMBOARD_TEST(CommandLineTest)
#include "commandlinetest.moc"
