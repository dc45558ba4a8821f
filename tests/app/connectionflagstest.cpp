#include "app/plugin.h"
#include "support/controlplane.h"
#include "support/scriptedserver.h"
#include "support/testrunner.h"

#include <QProcess>
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

/// How the plugin reaches a live cluster: kubectl's flags, and the terminal that a sign-in plugin gets.
class ConnectionFlagsTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 90'000;

    std::unique_ptr<ScriptedServer> m_server;
    QProcess m_shell;
    QByteArray m_screen;

    /// Runs a shell command in the server's folder, with $PLUGIN and $URL. The server needs the event loop meanwhile.
    void start(const QString& command, bool isOnTerminal = false)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QStringLiteral("PLUGIN"), pluginPath());
        environment.insert(QStringLiteral("URL"), m_server->url());
        environment.insert(QStringLiteral("SHELL"), QStringLiteral("/bin/sh"));
        m_shell.setProcessEnvironment(environment);
        m_shell.setWorkingDirectory(m_server->filePath(QStringLiteral(".")));
        m_shell.setProcessChannelMode(QProcess::MergedChannels);
        m_screen.clear();
        if (isOnTerminal)
            m_shell.start(QStringLiteral("script"), {QStringLiteral("-qec"), command, QProcess::nullDevice()});
        else
            m_shell.start(QStringLiteral("setsid"),
                          {QStringLiteral("-w"), QStringLiteral("sh"), QStringLiteral("-c"), command});
    }

    bool shows(const QByteArray& text) { return (m_screen += m_shell.readAll()).contains(text); }

    int exitStatus()
    {
        const bool hasEnded = QTest::qWaitFor([&] { return m_shell.state() == QProcess::NotRunning; }, patience);
        m_screen += m_shell.readAll();
        return hasEnded ? m_shell.exitCode() : -1;
    }

    /// A sign-in plugin that notes its input, runs `steps`, and prints $token.
    void installPlugin(const char* mode, const QByteArray& steps) const
    {
        writeTestFile(m_server->filePath(QStringLiteral("login")),
                      "#!/bin/sh\nprintf %s \"$KUBERNETES_EXEC_INFO\" >input\n" + steps +
                          "\nprintf '{\"apiVersion\":\"client.authentication.k8s.io/v1\",\"kind\":\"ExecCredential\","
                          "\"status\":{\"token\":\"%s\"}}' \"$token\"\n");
        m_server->writeKubeconfig(
            QStringLiteral("exec: {apiVersion: client.authentication.k8s.io/v1, command: ./login, interactiveMode: %1}")
                .arg(QLatin1String(mode)));
    }

    QByteArray pluginInput() const { return readTestFile(m_server->filePath(QStringLiteral("input"))); }

private slots:
    void init() { m_server = std::make_unique<ScriptedServer>(); }

    void cleanup()
    {
        m_shell.kill();
        m_shell.waitForFinished();
    }

    void flagsReachTheServer_data()
    {
        QTest::addColumn<int>("status");
        const auto row = [](const char* flags, int status) { QTest::newRow(flags) << status; };
        row("--server $URL --token right --certificate-authority server.crt", 0);
        row("-s $URL --token=right --insecure-skip-tls-verify=true --request-timeout 0", 0);
        row("--server $URL --token right --insecure-skip-tls-verify --insecure-skip-tls-verify=false", 2);
        row("--server $URL --token hunter2 --certificate-authority server.crt", 2);
        row("--kubeconfig two", 2);
        row("--kubeconfig two --cluster good --user good", 0);
        row("--kubeconfig two --cluster good --token right", 0);
        row("--kubeconfig two --server $URL --user good", 0);
        row("--kubeconfig two --user good --tls-server-name cluster.test", 0);
    }

    void flagsReachTheServer()
    {
        QFETCH(int, status);
        m_server->requiredToken = "right";
        const QByteArray server = "server: '" + m_server->url().toUtf8() + "', certificate-authority: server.crt";
        writeTestFile(m_server->filePath(QStringLiteral("two")),
                      "{current-context: c, contexts: [{name: c, context: {cluster: bad, user: bad}}], users: [{name: "
                      "good, user: {token: right}}, {name: bad, user: {token: hunter2}}], clusters: [{name: good, "
                      "cluster: {" +
                          server + "}}, {name: bad, cluster: {tls-server-name: other.test, " + server + "}}]}");
        start(QStringLiteral("\"$PLUGIN\" snapshot ") + QString::fromLatin1(QTest::currentDataTag()));
        QVERIFY2(exitStatus() == status, m_screen);
        QVERIFY2(!shows("hunter2"), m_screen);
    }

    void aRequestTimeoutEndsARequestThatIsHeld()
    {
        m_server->writeKubeconfig();
        m_server->script = [](const Exchange& request) { return request.isListOf("resourceclaims"); };
        start(QStringLiteral("timeout 60 \"$PLUGIN\" why --kubeconfig kubeconfig --request-timeout 2"));
        QCOMPARE(exitStatus(), 2);
        QVERIFY2(shows("timed out after 2"), m_screen);
    }

    void aRealServerSeesTheUserThatTheFlagsName()
    {
        ControlPlane plane({.parts = {Part::Etcd, Part::ApiServer}});
        CLAIMBOARD_START_OR_SKIP(plane);
        const QStringList certified{
            QStringLiteral("--server=") + plane.serverUrl(),
            QStringLiteral("--certificate-authority=") + plane.filePath(QStringLiteral("server.crt")),
            QStringLiteral("--client-certificate=") + plane.filePath(QStringLiteral("client.crt")),
            QStringLiteral("--client-key=") + plane.filePath(QStringLiteral("client.key"))};
        const PluginRun own = runPlugin("why", certified);
        QVERIFY2(own.status == 0 && own.err.isEmpty(), own.err);
        const PluginRun stranger = runPlugin("why --as ann --as-uid 7", certified);
        QVERIFY2(stranger.err.contains("You may not list"), stranger.err);
        const PluginRun member = runPlugin("why --as ann --as-group system:masters --as-group ops", certified);
        QVERIFY2(member.status == 0 && member.err.isEmpty(), member.err);
    }

    void aPluginAsksOnTheTerminal_data()
    {
        QTest::addColumn<QByteArray>("mode");
        QTest::addColumn<QByteArray>("steps");
        QTest::addColumn<QByteArray>("isInteractive");
        const auto row = [](const char* mode, const char* steps, const char* isInteractive) {
            QTest::newRow(mode) << QByteArray(mode) << QByteArray(steps) << QByteArray(isInteractive);
        };
        row("Always", "[ -t 0 ] && [ -t 2 ] && printf Code: >&2 && read token", "true");
        row("IfAvailable", "[ -t 0 ] && [ -t 2 ] && printf Code: >&2 && read token", "true");
        row("Never", "[ ! -t 0 ] && printf Code: >&2 && read token </dev/tty", "false");
    }

    void aPluginAsksOnTheTerminal()
    {
        QFETCH(QByteArray, mode);
        QFETCH(QByteArray, steps);
        QFETCH(QByteArray, isInteractive);
        installPlugin(mode, steps);
        m_server->requiredToken = "123456";
        start(QStringLiteral("\"$PLUGIN\" snapshot --kubeconfig kubeconfig >saved"), true);
        QTRY_VERIFY2_WITH_TIMEOUT(shows("Code:"), m_screen, patience);
        m_shell.write("123456\n");
        QVERIFY2(exitStatus() == 0, m_screen);
        QVERIFY2(pluginInput().contains("\"interactive\":" + isInteractive), pluginInput());
        QVERIFY(!readTestFile(m_server->filePath(QStringLiteral("saved"))).contains("123456"));
    }

    void aPluginNeverReadsManifestsThatArePipedIn()
    {
        const QString command = QStringLiteral("echo '{apiVersion: v1, kind: Namespace, metadata: {name: a}}' | "
                                               "\"$PLUGIN\" lint --kubeconfig kubeconfig -f -");
        installPlugin("IfAvailable", "token=none$(cat)");
        m_server->requiredToken = "none";
        start(command, true);
        QVERIFY2(exitStatus() == 0, m_screen);
        QVERIFY2(pluginInput().contains("\"interactive\":false"), pluginInput());

        installPlugin("Always", "");
        start(command, true);
        QVERIFY2(exitStatus() == 2 && shows("need a terminal"), m_screen);
    }

    void aPluginEndsWithTheProgram()
    {
        installPlugin("Never", "(trap 'echo >ended; exit' TERM; echo >running; sleep 300 & wait) & wait");
        start(QStringLiteral("\"$PLUGIN\" why --kubeconfig kubeconfig & read -r line; kill -KILL $!"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_server->filePath(QStringLiteral("running"))), patience);
        QTest::qWait(500);
        QVERIFY(!QFile::exists(m_server->filePath(QStringLiteral("ended"))));
        m_shell.write("\n");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_server->filePath(QStringLiteral("ended"))), patience);
    }

    void kubercKeepsAPluginFromRunning()
    {
        installPlugin("Never", "token=any");
        writeTestFile(m_server->filePath(QStringLiteral("kuberc")),
                      "{apiVersion: kubectl.config.k8s.io/v1beta1, kind: Preference, credentialPluginPolicy: DenyAll}");
        start(QStringLiteral("KUBERC=kuberc \"$PLUGIN\" why --kubeconfig kubeconfig"));
        QVERIFY2(exitStatus() == 2 && shows("does not allow"), m_screen);
        QCOMPARE(pluginInput(), "");
    }
};

CLAIMBOARD_TEST(ConnectionFlagsTest)
#include "connectionflagstest.moc"
