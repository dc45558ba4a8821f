#include "cluster/remote/harness.h"

#include "cluster/remote/config/kubeconfigwatcher.h"
#include "cluster/remote/http/proxy.h"

#include <QSignalSpy>
#include <QStringEncoder>

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

class KubeconfigTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString save(const char* name, const QByteArray& text) const
    {
        return writeTestFile(m_folder->filePath(QString::fromLatin1(name)), text);
    }

    static QByteArray configOf(const QByteArray& name, const QByteArray& cluster = "server: 'https://a.test'",
                               const QByteArray& user = "token: t")
    {
        return QByteArray("current-context: NAME\ncontexts:\n- {name: NAME, context: {cluster: NAME, user: NAME}}\n"
                          "clusters:\n- {name: NAME, cluster: {" +
                          cluster + "}}\nusers:\n- {name: NAME, user: {" + user + "}}\n")
            .replace("NAME", name);
    }

    static Kubeconfig parsed(const QByteArray& text)
    {
        return Kubeconfig::parse(text.toStdString(), QStringLiteral("/kube/config"));
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }
    void cleanup() { qunsetenv("KUBECONFIG"); }

    void theFirstFileToDefineANameWins()
    {
        const QStringList files{
            m_folder->filePath(QStringLiteral("absent")), save("empty", ""),
            save("one/config", configOf("a", "server: 'https://first.test/prefix/'", "tokenFile: ../token")),
            save("two/config", configOf("a", "server: 'https://second.test', tls-server-name: other")),
            save("three", configOf("b"))};
        qputenv("KUBECONFIG", files.join(u':').toLocal8Bit());

        const Kubeconfig merged = Kubeconfig::load();
        QCOMPARE(merged.contexts.size(), 2U);
        const KubeContext context = *merged.choose();
        QCOMPARE(context.server.url, u"https://first.test/prefix");
        QCOMPARE(context.server.tlsServerName, QString());
        QCOMPARE(context.user.tokenFile, m_folder->filePath(QStringLiteral("token")));
        QCOMPARE(Kubeconfig::load(files.last()).contexts.size(), 1U);
        QCOMPARE(Kubeconfig::load(files.first()).choose().error().place.file, files.first());
    }

    void aCommandIsAPathOnlyWithASeparator()
    {
        const auto commandOf = [](const QByteArray& command) {
            const QByteArray exec =
                "exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: " + command + "}";
            return parsed(configOf("a", "server: a.test", exec)).choose()->user.plugin->command;
        };
        QCOMPARE(commandOf("aws"), u"aws");
        QCOMPARE(commandOf("./bin/aws"), u"/kube/bin/aws");
    }

    void oneBrokenContextSpoilsNoOther_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("explanation");
        const QByteArray server = "server: 'https://a.test'";
        const QByteArray exec = "exec: {command: x, apiVersion: client.authentication.k8s.io/";
        QTest::newRow("no cluster") << QByteArray("contexts: [{name: bad, context: {}}]") << "names no cluster";
        QTest::newRow("unknown user") << configOf("bad").replace("user: bad", "user: ghost") << "\"ghost\"";
        QTest::newRow("repeated name") << configOf("bad") + "- {name: bad}"
                                       << "users[bad]: The file defines this name twice";
        QTest::newRow("no server") << configOf("bad", "") << "clusters[bad].server";
        QTest::newRow("other scheme") << configOf("bad", "server: 'ftp://a.test'") << "clusters[bad].server";
        QTest::newRow("twins") << configOf("bad",
                                           server + ", certificate-authority: a, certificate-authority-data: YQ==")
                               << "only one";
        QTest::newRow("not base64") << configOf("bad", server, "client-key-data: hunter2!") << "not base64";
        QTest::newRow("insecure with CA")
            << configOf("bad", server + ", certificate-authority: a, insecure-skip-tls-verify: true") << "combined";
        QTest::newRow("proxy") << configOf("bad", server + ", proxy-url: 'ftp://me:hunter2@p.test'") << "proxy-url";
        QTest::newRow("no key") << configOf("bad", server, "client-certificate: a") << "needs its key";
        QTest::newRow("v1 without mode") << configOf("bad", server, exec + "v1}") << "interactiveMode";
        QTest::newRow("retired version") << configOf("bad", server, exec + "v1alpha1}") << "exec.apiVersion";
        QTest::newRow("retired provider") << configOf("bad", server, "auth-provider: {name: gcp}") << "gcp";
        QTest::newRow("line break") << configOf("bad", server, "as: \"a\\nb\"") << "control character";
    }

    void oneBrokenContextSpoilsNoOther()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, explanation);
        qputenv("KUBECONFIG", (save("bad", text) + u':' + save("good", configOf("good"))).toLocal8Bit());
        const Kubeconfig config = Kubeconfig::load();
        CLAIMBOARD_VERIFY_OK(config.choose(QStringLiteral("good")));
        const QString error = config.find(QStringLiteral("bad"))->error.value().toString();
        VERIFY_CONTAINS(error, explanation);
        VERIFY_CONTAINS(error, m_folder->filePath(QStringLiteral("bad")));
        QVERIFY(!error.contains(u"hunter2"));
    }

    void anUnreadableFileLeavesTheChoiceToTheUser()
    {
        qputenv("KUBECONFIG",
                (save("bad", "users: [{token: \"hunter2\n") + u':' + save("good", configOf("good"))).toLocal8Bit());
        const Kubeconfig config = Kubeconfig::load();
        QVERIFY(config.find(QStringLiteral("good")));
        QCOMPARE(config.currentContext, QString());
        QCOMPARE(config.choose().error().place.line, 1);
        QVERIFY(!config.choose().error().toString().contains(u"hunter2"));
    }

    void withoutACurrentContextItOffersTheChoice()
    {
        const QByteArray text = configOf("a")
                                    .replace("current-context: a", "current-context: ''")
                                    .replace("contexts:\n", "contexts:\n- {name: b, context: {cluster: a}}\n");
        const QString file = save("config", text);
        const Kubeconfig config = Kubeconfig::load(file);
        VERIFY_CONTAINS(config.choose().error().nextStep, u"a, b");
        CLAIMBOARD_VERIFY_OK(config.choose(QStringLiteral("b")));
        QCOMPARE(readTestFile(file), text);
    }

    void readsAFileAsPeopleSaveIt()
    {
        const QByteArray clean = configOf("a");
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean));
        for (const QByteArray& text : QList<QByteArray>{"\xEF\xBB\xBF" + clean, QByteArray(clean).replace("\n", "\r\n"),
                                                        utf16, "# a\n---\n" + clean + "---\n"}) {
            CLAIMBOARD_VERIFY_OK(parsed(text).choose());
            QVERIFY(parsed(text).choose()->user == parsed(clean).choose()->user);
        }
    }

    void theWatcherKeepsTheLastGoodContents()
    {
        KubeconfigWatcher watcher(m_folder->filePath(QStringLiteral("new/config")));
        QSignalSpy changed(&watcher, &KubeconfigWatcher::changed);
        const QString file = save("new/config", configOf("a"));
        QTRY_COMPARE_WITH_TIMEOUT(watcher.config().currentContext, u"a", patienceMs);

        for (const char* unfinished : {"", "contexts:\n- {name: b, con"}) {
            save("new/config", unfinished);
            QVERIFY(changed.wait(patienceMs));
            QVERIFY(watcher.config().find(QStringLiteral("a")));
        }
        QCOMPARE(watcher.config().errors.size(), 1U);

        QCOMPARE(std::rename(qPrintable(save("next", configOf("b"))), qPrintable(file)), 0);
        QTRY_COMPARE_WITH_TIMEOUT(watcher.config().currentContext, u"b", patienceMs);
        QVERIFY(watcher.config().errors.empty());
        QVERIFY(QFile::remove(file));
        QTRY_VERIFY_WITH_TIMEOUT(watcher.config().contexts.empty(), patienceMs);
    }

    void choosesTheProxyAsKubectlDoes_data()
    {
        QTest::addColumn<QString>("server");
        QTest::addColumn<QString>("variables");
        QTest::addColumn<QString>("proxy");
        const auto exempting = [](const char* name, const char* server, const char* rules, bool isDirect) {
            QTest::newRow(name) << server
                                << QStringLiteral("HTTPS_PROXY=p.test:3128 no_proxy=") + QString::fromLatin1(rules)
                                << (isDirect ? "" : "http://p.test:3128");
        };
        exempting("loopback", "https://127.0.0.1:6443", "", true);
        exempting("localhost", "https://localhost", "", true);
        exempting("all", "https://a.test", "*", true);
        exempting("name", "https://a.test", "x.test,A.test", true);
        exempting("below a name", "https://api.a.test", "a.test", true);
        exempting("not a whole label", "https://banana.test", "a.test", false);
        exempting("dot means below", "https://a.test", ".a.test", false);
        exempting("star", "https://api.a.test", "*.a.test", true);
        exempting("port", "https://a.test", "a.test:443", true);
        exempting("other port", "https://a.test:6443", "a.test:443", false);
        exempting("in a subnet", "https://192.0.2.7", "192.0.2.0/24", true);
        exempting("outside it", "https://192.0.2.200", "192.0.2.0/25", false);
        exempting("IPv6", "https://[2001:db8::1]", "2001:db8::1", true);
        QTest::newRow("by scheme") << "https://a.test"
                                   << "HTTP_PROXY=p.test"
                                   << "";
        QTest::newRow("lower case") << "http://a.test"
                                    << "http_proxy=p.test"
                                    << "http://p.test:80";
        QTest::newRow("ALL_PROXY") << "https://a.test"
                                   << "ALL_PROXY=p.test"
                                   << "";
        QTest::newRow("SOCKS") << "https://a.test"
                               << "https_proxy=socks5://p.test"
                               << "socks5h://p.test";
    }

    void choosesTheProxyAsKubectlDoes()
    {
        QFETCH(QString, server);
        QFETCH(QString, variables);
        QProcessEnvironment environment;
        for (const QString& variable : variables.split(u' '))
            environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
        QTEST(chooseProxy({.url = server}, environment).toString(), "proxy");
        const QString own = QStringLiteral("https://own.test");
        QCOMPARE(chooseProxy({.url = server, .proxyUrl = own}, environment).toString(), own);
    }

    void asksTheDesktopOnlyWhereTheEnvironmentIsSilent()
    {
        const AskDesktop desktop = [](const QNetworkProxyQuery& query) -> QList<QNetworkProxy> {
            if (query.peerHostName() == u"direct.test")
                return {QNetworkProxy(QNetworkProxy::NoProxy)};
            if (query.peerHostName() == u"bastion.test")
                return {QNetworkProxy(QNetworkProxy::Socks5Proxy, QStringLiteral("desk.test"), 1080)};
            return {QNetworkProxy(QNetworkProxy::HttpProxy, QStringLiteral("desk.test"), 3128, QStringLiteral("me"),
                                  QStringLiteral("p@ss"))};
        };
        const auto proxyFor = [&](const char* server, const char* variable = "UNRELATED", const char* value = "") {
            QProcessEnvironment environment;
            environment.insert(QString::fromLatin1(variable), QString::fromLatin1(value));
            return chooseProxy({.url = QString::fromLatin1(server)}, environment, desktop).toEncoded();
        };
        QCOMPARE(proxyFor("https://a.test"), "http://me:p%40ss@desk.test:3128");
        QCOMPARE(proxyFor("https://bastion.test"), "socks5h://desk.test:1080");
        QCOMPARE(proxyFor("https://direct.test"), "");
        QCOMPARE(proxyFor("https://127.0.0.1"), "");
        QCOMPARE(proxyFor("https://a.test", "NO_PROXY", "a.test"), "");
        QCOMPARE(proxyFor("https://a.test", "HTTP_PROXY", "p.test"), "");
        QCOMPARE(proxyFor("https://a.test", "HTTPS_PROXY", "p.test"), "http://p.test:80");
    }
};

CLAIMBOARD_TEST(KubeconfigTest)
#include "kubeconfigtest.moc"
