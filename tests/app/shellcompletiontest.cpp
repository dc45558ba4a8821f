#include "app/plugin.h"
#include "support/controlplane.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"

#include <QFileInfo>
#include <QTest>

namespace claimboard::testing {

/// What Tab offers: from the plugin, through bash, and through a real kubectl on a real control plane.
class ShellCompletionTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    /// The candidates and the directive, without descriptions.
    static QByteArray wordsOf(const QByteArray& answer)
    {
        QByteArrayList words;
        for (const QByteArray& line : answer.trimmed().split('\n'))
            words.append(line.split('\t').first());
        return words.join(' ');
    }

    static QStringList typed(const char* line) { return QString::fromUtf8(line).split(u' '); }

    /// With the plugin and its completion on the PATH.
    static PluginRun run(const QString& program, const QStringList& arguments, const QString& kubeconfig = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        const QStringList path{QFileInfo(pluginPath()).canonicalPath(),
                               sourcePath(QStringLiteral("packaging/completion")), qEnvironmentVariable("PATH")};
        environment.insert(QStringLiteral("PATH"), path.join(u':'));
        environment.insert(QStringLiteral("KUBECONFIG"), kubeconfig);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        const int status = process.waitForFinished(300'000) ? process.exitCode() : -1;
        return {status, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QString writeContexts() const
    {
        return writeTestFile(m_folder.filePath(QStringLiteral("contexts")),
                             "contexts: [{name: 'arn:aws:eks/prod', context: {}}, {name: my lab, context: {}}, "
                             "{name: '$(date)', context: {}}]");
    }

private slots:
    void offers_data()
    {
        QTest::addColumn<QByteArray>("words");
        for (const auto& [line, words] : {std::pair{"", "whatif why queue plan devices usage snapshot convert lint :4"},
                                          {"help wh", "whatif why :4"},
                                          {"convert -", "-f --filename --to -o --output -h --help :4"},
                                          {"--demo whatif --dr", "--drain :4"},
                                          {"devices -o ", "text json csv :4"},
                                          {"snapshot --output=y", "yaml :4"},
                                          {"whatif --scoring ", "spread pack :4"},
                                          {"whatif --replicas ", "max :4"},
                                          {"convert --to v1b", "v1beta2 v1beta1 :4"},
                                          {"whatif -f ", ":0"},
                                          {"lint -f a.yaml ", ":0"},
                                          {"why --token ", ":4"},
                                          {"plan ", "nodes drain room :4"},
                                          {"plan drain --demo l4-01 l4-", "l4-01 l4-02 l4-03 l4-04 :4"},
                                          {"whatif --demo --add-nodes l4-02", "l4-02= :6"},
                                          {"whatif --demo --scale deploy/dist", "deploy/distill= :6"},
                                          {"why --demo dep", "deployment/ :6"},
                                          {"why --demo -n res", "research :4"},
                                          {"why --demo sts abl", "ablation :4"},
                                          {"why --demo -n default sts/abl", ":4"},
                                          {"plan room --demo -n default sts/research/a", "sts/research/ablation :4"},
                                          {"why --demo nothing/", ":4"},
                                          {"why --snapshot absent.yaml pod/", ":4"},
                                          {"why --bogus pod/", ":4"},
                                          {"why pod/", ":4"}})
            QTest::newRow(*line ? line : "nothing") << QByteArray(words);
    }

    void offers()
    {
        QFETCH(QByteArray, words);
        const QByteArray line = QTest::currentDataTag();
        const PluginRun answer = runPlugin("__complete", typed(line == "nothing" ? "" : line.constData()));
        QCOMPARE(wordsOf(answer.out), words);
        QCOMPARE(answer.err, "");
        QCOMPARE(answer.status, 0);
    }

    void offersNothingThatAShellWouldRun()
    {
        QCOMPARE(runPlugin("__complete why --kubeconfig", {writeContexts(), QStringLiteral("--context=")}).out,
                 "arn:aws:eks/prod\nmy lab\n:4\n");
    }

    void aSilentServerIsGivenUp()
    {
        // Its event loop does not run, so it never answers.
        const ScriptedServer server;
        const PluginRun answer =
            runPlugin("__complete why --kubeconfig", {server.writeKubeconfig(), QStringLiteral("pod/")});
        QCOMPARE(answer.out + answer.err, ":4\n");
    }

    void bashReplacesItsOwnWord_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<QByteArray>("replies");
        const auto row = [](const char* line, const char* word, const char* replies) {
            QTest::newRow(line) << QString::fromLatin1(word) << QByteArray(replies);
        };
        row("plan ", "", "nodes drain room");
        row("why --context arn:aws:e", "e", "eks/prod");
        row("why --context=ar", "ar", "arn:aws:eks/prod");
        row("why --context=arn:", "", "aws:eks/prod");
        row("why --context my\\ l", "my\\ l", "my\\ lab");
    }

    void bashReplacesItsOwnWord()
    {
        QFETCH(QString, word);
        QFETCH(QByteArray, replies);
        const QString script = QStringLiteral(R"(. "$0"; COMP_LINE="kubectl-claimboard $1"; COMP_POINT=${#COMP_LINE}
                                                 _claimboard kubectl-claimboard "$2"; echo "${COMPREPLY[*]}")");
        const PluginRun answer =
            run(QStringLiteral("bash"),
                {QStringLiteral("-c"), script, sourcePath(QStringLiteral("packaging/completion/claimboard.bash")),
                 QString::fromLatin1(QTest::currentDataTag()), word},
                writeContexts());
        QCOMPARE(answer.out + answer.err, replies + '\n');
    }

    void kubectlCompletesFromALiveCluster()
    {
        ControlPlane plane({.parts = {Part::Etcd, Part::ApiServer}});
        CLAIMBOARD_START_OR_SKIP(plane);
        const PluginRun found = run(QStringLiteral("env"), {QStringLiteral("HOME=") + userHomeFolder(),
                                                            QStringLiteral("XDG_CACHE_HOME=") + userCacheFolder(),
                                                            sourcePath(QStringLiteral("tests/support/find-kubectl"))});
        if (found.status == 77 && excusesTest({.category = Error::Category::NotFound}))
            QSKIP("There is no kubectl.");
        QVERIFY2(found.status == 0, found.err);
        CLAIMBOARD_VERIFY_OK(plane.applyAll(R"(
{apiVersion: v1, kind: Namespace, metadata: {name: lab}}
---
{apiVersion: v1, kind: Node, metadata: {name: gpu-1}}
---
{apiVersion: v1, kind: Pod, metadata: {name: trainer, namespace: lab}, spec: {containers: [{name: c, image: i}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: c, image: i}]}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: shared, namespace: lab}, spec: {}})"));
        const auto offered = [&](const char* line, const QString& kubeconfig = {}) {
            return wordsOf(run(QString::fromLocal8Bit(found.out.trimmed()),
                               typed("__complete claimboard") + typed(line),
                               kubeconfig.isEmpty() ? plane.kubeconfig() : kubeconfig)
                               .out);
        };
        QTRY_COMPARE(offered("why claim/"), "claim/shared :4");
        QCOMPARE(offered("wh"), "whatif why :4");
        QCOMPARE(offered("whatif --un"), "--uncordon :4");
        QCOMPARE(offered("why --context "), "local-1.34.3 :4");
        QCOMPARE(offered("why -n l"), "lab :4");
        QCOMPARE(offered("why pod/"), "pod/trainer pod/web :4");
        QCOMPARE(offered("why -n lab pod "), "trainer :4");
        QCOMPARE(offered("whatif --drain="), "gpu-1 :4");
        QCOMPARE(offered("whatif -f "), ":0");
        QCOMPARE(offered("why pod/", plane.limitedKubeconfig()), ":4");
    }
};

CLAIMBOARD_TEST(ShellCompletionTest)

} // namespace claimboard::testing

#include "shellcompletiontest.moc"
