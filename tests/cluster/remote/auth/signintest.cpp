#include "cluster/remote/harness.h"

#include "manifest/json/json.h"

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

class SignInTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<ScriptedServer> m_server;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();

    QString file(const char* name) const { return m_server->filePath(QString::fromLatin1(name)); }
    qsizetype runs() const { return readTestFile(file("runs")).size(); }

    /// A plugin that counts its runs, runs `steps` in the server's folder, and prints $token with $extra.
    void installPlugin(const QByteArray& steps, const char* path = "bin/plugin") const
    {
        writeTestFile(file(path), "#!/bin/sh\ncd '" + file("").toUtf8() + "'\nprintf x >>runs\ntoken=first\n" + steps +
                                      "\nprintf '{\"apiVersion\":\"client.authentication.k8s.io/v1\",\"kind\":"
                                      "\"ExecCredential\",\"status\":{\"token\":\"%s\"%s}}' \"$token\" \"$extra\"\n");
    }

    QString pluginConfig(const char* members = "command: ./bin/plugin, interactiveMode: Never") const
    {
        return m_server->writeKubeconfig(
            toQString(concat("exec: {apiVersion: client.authentication.k8s.io/v1, ", members, "}")));
    }

    static QString idTokenUser(qint64 secondsLeft)
    {
        const QByteArray claims =
            "{\"exp\":" + QByteArray::number(QDateTime::currentSecsSinceEpoch() + secondsLeft) + "}";
        return QStringLiteral("auth-provider: {name: oidc, config: {refresh-token: once, id-token: a.%1.c}}")
            .arg(QString::fromLatin1(claims.toBase64(QByteArray::Base64UrlEncoding)));
    }

    bool isRunning(const char* pidFile) const
    {
        return !readTestFile(QStringLiteral("/proc/%1/cmdline").arg(readTestFile(file(pidFile)).trimmed().toInt()))
                    .isEmpty();
    }

private slots:
    void init()
    {
        m_server = std::make_unique<ScriptedServer>();
        m_server->addClaim("a");
        qputenv("SHELL", writeTestFile(file("shell"), "#!/bin/sh\necho Welcome\nPATH='" + file("login").toUtf8() +
                                                          "':$PATH\neval \"$4\"\n")
                             .toUtf8());
    }

    void cleanup()
    {
        for (const char* name : {"SHELL", "APPDIR", "LD_LIBRARY_PATH"}) {
            qunsetenv(name);
            if (const QString key = QString::fromLatin1(name); m_environment.contains(key))
                qputenv(name, m_environment.value(key).toLocal8Bit());
        }
    }

    void aMissingPluginShowsThePathAndAnAddedFolderReachesItsHelper()
    {
        installPlugin("token=$(claimboard-test-helper)", "bin/claimboard-test-plugin");
        writeTestFile(file("bin/claimboard-test-helper"), "#!/bin/sh\necho helped\n");
        m_server->requiredToken = "helped";
        const auto remote =
            connectTo(pluginConfig("command: claimboard-test-plugin, interactiveMode: Never, installHint: Ask Ops"));
        AWAIT(*remote, isIn(*remote, State::Failed));
        for (const QString& part : {QStringLiteral("claimboard-test-plugin"), file("login"), QStringLiteral("Ask Ops")})
            VERIFY_CONTAINS(describe(*remote), part);
        remote->setExtraPath({file("bin")});
        AWAIT(*remote, isIn(*remote, State::Live));
    }

    void findsAPluginOnTheLoginShellsPathOnlyOnceStarted()
    {
        installPlugin("", "login/claimboard-test-plugin");
        RemoteCluster remote(
            *Kubeconfig::load(pluginConfig("command: claimboard-test-plugin, interactiveMode: Never")).choose());
        QCOMPARE(fetch(remote, claimRef("a")).error().category, Error::Category::Unreachable);
        QCOMPARE(runs(), 0);
        remote.start();
        AWAIT(remote, isIn(remote, State::Live));
        QCOMPARE(runs(), 1);
    }

    void aPluginGetsItsInputAndNoneOfTheBundlesPaths()
    {
        qputenv("APPDIR", "/bundle");
        qputenv("LD_LIBRARY_PATH", "/bundle/lib:/host/lib");
        installPlugin(
            "printf '%s|' \"$LD_LIBRARY_PATH\" \"$PROFILE\" \"$@\" >seen; printf %s \"$KUBERNETES_EXEC_INFO\" >input");
        const auto remote =
            connectTo(pluginConfig("command: ./bin/plugin, interactiveMode: IfAvailable, provideClusterInfo: true, "
                                   "args: ['a b', '$HOME'], env: [{name: PROFILE, value: lab}]"));
        AWAIT(*remote, isIn(*remote, State::Live));
        QCOMPARE(readTestFile(file("seen")), "/host/lib|lab|a b|$HOME|");
        const Value input = *parseJson(readTestFile(file("input")).toStdString());
        QCOMPARE(input["spec"]["interactive"], Value(false));
        QCOMPARE(toQString(input["spec"]["cluster"]["server"].text()), m_server->url());
    }

    void aFailedPluginWaitsForTheUser_data()
    {
        QTest::addColumn<QByteArray>("steps");
        QTest::addColumn<QString>("explanation");
        QTest::newRow("fails") << QByteArray("echo hunter2; echo Session expired >&2; exit 1") << "Session expired";
        QTest::newRow("garbled") << QByteArray("echo hunter2") << "other than an ExecCredential";
        QTest::newRow("endless output") << QByteArray("yes hunter2") << "failed";
        QTest::newRow("no token") << QByteArray("token=") << "neither a usable token";
        QTest::newRow("line break") << QByteArray("token='hunter2\\r\\nX: y'") << "neither a usable token";
        QTest::newRow("other version") << QByteArray("echo '{\"kind\":\"ExecCredential\"}'; exit")
                                       << "another apiVersion";
    }

    void aFailedPluginWaitsForTheUser()
    {
        QFETCH(QByteArray, steps);
        QFETCH(QString, explanation);
        installPlugin(steps);
        const auto remote = connectTo(pluginConfig());
        AWAIT(*remote, isIn(*remote, State::Failed));
        QCOMPARE(remote->status().error->category, Error::Category::Unauthorized);
        VERIFY_CONTAINS(describe(*remote), explanation);
        QVERIFY(!describe(*remote).contains(u"hunter2"));
        for (int i = 0; i < 3; ++i) {
            remote->checkConnection();
            QCOMPARE(fetch(*remote, claimRef("a")).error().category, Error::Category::Unauthorized);
        }
        QCOMPARE(runs(), 1);

        installPlugin("");
        remote->start();
        AWAIT(*remote, isIn(*remote, State::Live));
        QCOMPARE(runs(), 2);
    }

    void aHangingPluginShowsItsWordsAndCanBeCancelled()
    {
        installPlugin("sleep 600 & echo $! >child; echo Visit login.test >&2; wait");
        auto remote = connectTo(pluginConfig());
        AWAIT(*remote, remote->status().signInPrompt.contains(u"Visit login.test"));
        AWAIT(*remote, isRunning("child"));
        remote->start();
        remote->cancelSignIn();
        AWAIT(*remote, isIn(*remote, State::Failed) && !isRunning("child"));
        QCOMPARE(remote->status().signInPrompt, QString());
        QCOMPARE(runs(), 1);

        remote->start();
        AWAIT(*remote, remote->status().signInPrompt.contains(u"Visit login.test"));
        remote.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning("child"), patienceMs);
    }

    void aHangingPluginRunsOutOfTime()
    {
        installPlugin("sleep 600");
        RemoteOptions options = quickOptions();
        options.timings.signIn = Milliseconds(100);
        const auto remote = connectTo(pluginConfig(), options);
        AWAIT(*remote, describe(*remote).contains(u"did not finish in time"));
    }

    void aPluginThatNeedsATerminalIsNotRun()
    {
        installPlugin("");
        const auto remote = connectTo(pluginConfig("command: ./bin/plugin, interactiveMode: Always"));
        AWAIT(*remote, describe(*remote).contains(u"need a terminal"));
        QCOMPARE(runs(), 0);
    }

    void kubercDecidesWhichPluginsRun_data()
    {
        QTest::addColumn<QByteArray>("preference");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* name, const char* members, const char* complaint) {
            QTest::newRow(name) << "apiVersion: kubectl.config.k8s.io/v1beta1\nkind: Preference\n" + QByteArray(members)
                                << QString::fromLatin1(complaint);
        };
        const auto listing = [&](const char* name, const QByteArray& entries, const char* complaint) {
            row(name, "credentialPluginPolicy: Allowlist\ncredentialPluginAllowlist: " + entries, complaint);
        };
        row("no policy", "aliases: []", "");
        row("AllowAll", "credentialPluginPolicy: AllowAll", "");
        row("DenyAll", "credentialPluginPolicy: DenyAll", "credentialPluginPolicy: Your kuberc does not allow");
        row("in a later document",
            "---\n{apiVersion: kubectl.config.k8s.io/v1beta1, kind: Preference, credentialPluginPolicy: DenyAll}",
            "does not allow");
        row("misspelt", "credentialPluginPolicy: denyall", "kuberc:3:");
        row("damaged", "credentialPluginPolicy: [DenyAll", "until this kuberc can be read");
        row("a list without its policy", "credentialPluginAllowlist: [{command: other}]", "no other policy");
        listing("listed by name", "[{command: other}, {command: claimboard-test-plugin}]", "");
        listing("listed as in 1.35", "[{name: claimboard-test-plugin}]", "");
        listing("listed by path", "[{command: 'FOLDER/login/claimboard-test-plugin'}]", "");
        listing("another of that name", "[{command: 'FOLDER/bin/claimboard-test-plugin'}]", "does not allow");
        listing("not listed", "[{command: sh}]", "credentialPluginAllowlist: Your kuberc does not allow");
        listing("an empty list", "[]", "needs entries");
        listing("an empty entry", "[{}]", "needs a command");
    }

    void kubercDecidesWhichPluginsRun()
    {
        QFETCH(QByteArray, preference);
        QFETCH(QString, complaint);
        installPlugin("", "login/claimboard-test-plugin");
        installPlugin("", "bin/claimboard-test-plugin");
        writeTestFile(file(".kube/kuberc"), preference.replace("FOLDER/", file("").toUtf8() + '/'));
        const ScopedVariable home("HOME", file(""));
        const auto remote = connectTo(pluginConfig("command: claimboard-test-plugin, interactiveMode: Never"));
        AWAIT(*remote, !isIn(*remote, State::Syncing));
        VERIFY_CONTAINS(describe(*remote), complaint);
        QCOMPARE(isIn(*remote, State::Live), complaint.isEmpty());
        QCOMPARE(runs(), complaint.isEmpty() ? 1 : 0);
    }

    void theAllowlistMeansTheUsersPathAndNotTheKubeconfigs()
    {
        installPlugin("", "bin/claimboard-test-plugin");
        const ScopedVariable kuberc(
            "KUBERC", writeTestFile(file("kuberc"), "{apiVersion: kubectl.config.k8s.io/v1beta1, kind: Preference, "
                                                    "credentialPluginPolicy: Allowlist, credentialPluginAllowlist: "
                                                    "[{command: claimboard-test-plugin}]}"));
        const std::string members = concat("command: claimboard-test-plugin, interactiveMode: Never, env: [{name: "
                                           "PATH, value: '",
                                           file("bin").toStdString(), "'}]");
        const auto remote = connectTo(pluginConfig(members.c_str()));
        AWAIT(*remote, describe(*remote).contains(u"does not allow"));

        installPlugin("token=own", "login/claimboard-test-plugin");
        m_server->requiredToken = "own";
        remote->start();
        AWAIT(*remote, isIn(*remote, State::Live));
        QCOMPARE(runs(), 1);
    }

    void aKubercThatIsNamedMustExistUnlessItIsOff()
    {
        installPlugin("");
        const ScopedVariable absent("KUBERC", file("absent"));
        const auto remote = connectTo(pluginConfig());
        AWAIT(*remote, describe(*remote).contains(u"until this kuberc can be read"));
        QCOMPARE(runs(), 0);
        const ScopedVariable off("KUBERC", QStringLiteral("off"));
        remote->start();
        AWAIT(*remote, isIn(*remote, State::Live));
    }

    void simultaneousRefusalsShareOneRun()
    {
        installPlugin("");
        const auto remote = connectTo(pluginConfig());
        AWAIT(*remote, isIn(*remote, State::Live));
        installPlugin("token=second");
        m_server->requiredToken = "second";
        int successes = 0;
        for (int i = 0; i < 8; ++i)
            remote->fetch(claimRef("a"), this, [&](const Result<Value>& claim) { successes += claim ? 1 : 0; });
        AWAIT(*remote, successes == 8);
        QCOMPARE(runs(), 2);
    }

    void aRenewalThatIsRefusedIsNotRepeated()
    {
        installPlugin("");
        m_server->requiredToken = "another";
        const auto remote = connectTo(pluginConfig());
        AWAIT(*remote, isIn(*remote, State::Failed) && m_server->requests.size() > 10);
        QCOMPARE(remote->status().error->category, Error::Category::Unauthorized);
        QCOMPARE(runs(), 2);
        m_server->requiredToken = "first";
        AWAIT(*remote, isIn(*remote, State::Live));
    }

    void anExpiredCredentialIsUsedOnce()
    {
        installPlugin("extra=',\"expirationTimestamp\":\"2001-01-01T00:00:00Z\"'");
        const auto remote = connectTo(pluginConfig(), {.mode = RemoteOptions::Mode::ListOnce});
        AWAIT(*remote, isIn(*remote, State::Live));
        const qsizetype before = runs();
        CLAIMBOARD_VERIFY_OK(fetch(*remote, claimRef("a")));
        QCOMPARE(runs(), before + 1);
    }

    void aTokenSuppressesThePluginAndItsFileBeatsIt()
    {
        installPlugin("");
        writeTestFile(file("token"), " filed\r\n");
        m_server->requiredToken = "filed";
        const auto remote = connectTo(
            m_server->writeKubeconfig(QStringLiteral("token: first, tokenFile: token, exec: {apiVersion: "
                                                     "client.authentication.k8s.io/v1beta1, command: ./bin/plugin}")));
        AWAIT(*remote, isIn(*remote, State::Live));
        writeTestFile(file("token"), "rotated");
        m_server->requiredToken = "rotated";
        CLAIMBOARD_VERIFY_OK(fetch(*remote, claimRef("a")));
        QCOMPARE(runs(), 0);
    }

    void aReplacedTokenResumesTheWatches()
    {
        const auto remote = connectTo(m_server->writeKubeconfig());
        AWAIT(*remote, !m_server->watches().empty() && isIn(*remote, State::Live));
        m_server->requiredToken = "second";
        m_server->watches()[0].stream({});
        AWAIT(*remote, isIn(*remote, State::Stale));
        QCOMPARE(remote->status().error->category, Error::Category::Unauthorized);
        m_server->writeKubeconfig(QStringLiteral("token: second"));
        m_server->addClaim("b");
        AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote) == u"a b");
    }

    void anExpiredOidcTokenIsLeftToKubectl()
    {
        const QString kubeconfig = m_server->writeKubeconfig(idTokenUser(5));
        const QByteArray before = readTestFile(kubeconfig);
        const std::array instances{connectTo(kubeconfig), connectTo(kubeconfig)};
        for (const auto& remote : instances)
            AWAIT(*remote, describe(*remote).contains(u"Run any kubectl command"));
        QVERIFY(m_server->requests.empty());
        QCOMPARE(readTestFile(kubeconfig), before);

        m_server->writeKubeconfig(idTokenUser(3600));
        for (const auto& remote : instances)
            AWAIT(*remote, isIn(*remote, State::Live));
        QVERIFY(m_server->requests[0].headers.value("authorization").startsWith("Bearer a."));
    }

    void aHalfWrittenKubeconfigOrA404SignsNobodyOut()
    {
        const QString kubeconfig = m_server->writeKubeconfig();
        const QByteArray whole = readTestFile(kubeconfig);
        m_server->requiredToken = "first";
        const auto remote = connectTo(kubeconfig);
        AWAIT(*remote, isIn(*remote, State::Live));
        for (const qsizetype size : {qsizetype(0), whole.indexOf("users:"), whole.size() - 5}) {
            writeTestFile(kubeconfig, whole.left(size));
            // A refusal is what makes it read the file at once.
            m_server->script = [isFirst = std::make_shared<bool>(true)](const Exchange& request) {
                const bool refuses = request.path().endsWith(u"absent") && std::exchange(*isFirst, false);
                if (refuses)
                    request.refuse(401);
                return refuses;
            };
            QCOMPARE(fetch(*remote, claimRef("absent")).error().category, Error::Category::NotFound);
            QVERIFY(isIn(*remote, State::Live));
        }
    }

    void aContextThatMovesLeavesNothingOfTheOldServer()
    {
        ScriptedServer other;
        other.addClaim("elsewhere");
        const auto remote = connectTo(m_server->writeKubeconfig());
        AWAIT(*remote, isIn(*remote, State::Live));
        m_server->writeKubeconfig(
            QStringLiteral("token: second"),
            QStringLiteral("server: '%1', certificate-authority: '%2'").arg(other.url(), other.certificateFile()));
        AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote) == u"elsewhere");
        VERIFY_CONTAINS(describe(*remote), QStringLiteral("now leads to ") + other.url());
        // A draft that was begun for the old server must not land on the new one.
        VERIFY_CONTAINS(send(*remote, creationOf(claimNamed("meant"))).error().message, u"now leads to");
        QVERIFY(std::ranges::none_of(other.requests,
                                     [](const Exchange& request) { return request.body.contains("meant"); }));
        for (const Exchange& request : m_server->requests)
            QCOMPARE(request.headers.value("authorization"), "Bearer first");
    }

    void sendsTheHeadersThatKubectlSends()
    {
        const auto remote = connectTo(m_server->writeKubeconfig(
            QStringLiteral(
                "token: t, as: ann, as-uid: '7', as-groups: [a, b], as-user-extra: {example.com/scope: [x]}"),
            QStringLiteral("server: '%1/k8s/c-1/', tls-server-name: cluster.test").arg(m_server->url())));
        AWAIT(*remote, !m_server->watches().empty());
        for (const Exchange& request : m_server->requests) {
            QVERIFY2(request.target.startsWith("/k8s/c-1/") && !request.target.contains("//"), request.target);
            QCOMPARE(request.headers.value("host"), "127.0.0.1:" + QByteArray::number(m_server->port()));
            QCOMPARE(request.headers.value("impersonate-user"), "ann");
            QCOMPARE(request.headers.value("impersonate-uid"), "7");
            QCOMPARE(request.headers.values("impersonate-group").size(), 2);
            QCOMPARE(request.headers.value("impersonate-extra-example.com%2fscope"), "x");
            QVERIFY(request.headers.value("user-agent").startsWith("claimboard/"));
        }
    }
};

CLAIMBOARD_TEST(SignInTest)
#include "signintest.moc"
