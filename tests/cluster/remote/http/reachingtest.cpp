#include "cluster/remote/harness.h"

#include "support/relay.h"

#include <QTcpSocket>

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

/// The way to a server: trust, redirects and proxies.
class ReachingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<ScriptedServer> m_server;

    std::unique_ptr<RemoteCluster> connectWith(const QString& clusterMembers) const
    {
        return connectTo(m_server->writeKubeconfig(QStringLiteral("token: hunter2"), clusterMembers));
    }

private slots:
    void init()
    {
        m_server = std::make_unique<ScriptedServer>();
        m_server->addClaim("a");
    }

    void aRepeatedKeyOfTheKubeconfigIsAWarning()
    {
        const auto remote = connectTo(m_server->writeKubeconfig(QStringLiteral("token: hunter1, token: hunter2")));
        AWAIT(*remote, isIn(*remote, State::Live));
        const QString warnings = remote->status().warnings.join(u'\n');
        VERIFY_CONTAINS(warnings, u"user.token: This key has one value on line");
        QVERIFY(!warnings.contains(u"hunter"));
    }

    void anUntrustedCertificateIsShownAndGetsNothing_data()
    {
        QTest::addColumn<QString>("members");
        QTest::newRow("other authority") << "certificate-authority: other.crt";
        QTest::newRow("system's roots") << "insecure-skip-tls-verify: false";
        QTest::newRow("other name") << "tls-server-name: other.test";
    }

    void anUntrustedCertificateIsShownAndGetsNothing()
    {
        QFETCH(QString, members);
        QVERIFY(QFile::copy(ScriptedServer().certificateFile(), m_server->filePath(QStringLiteral("other.crt"))));
        const auto remote = connectWith(members);
        AWAIT(*remote, isIn(*remote, State::Failed));
        VERIFY_CONTAINS(describe(*remote), u"is not trusted");
        VERIFY_CONTAINS(describe(*remote),
                        QRegularExpression(QStringLiteral(
                            "Subject: CN ?= ?scripted\nIssuer: CN ?= ?scripted\nValid from .*20.* until .*20")));
        QVERIFY(m_server->requests.empty());
    }

    void theEnvironmentSuppliesRoots_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("folders");
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("complaint");
        const QString noAuthority = QStringLiteral("insecure-skip-tls-verify: false");
        const auto names = [](const char* text) { return QString::fromLatin1(text).split(u':', Qt::SkipEmptyParts); };
        QTest::newRow("file") << "server.crt" << names("") << noAuthority << "";
        QTest::newRow("folders") << "" << names("absent:roots") << noAuthority << "";
        QTest::newRow("both") << "other.crt" << names("roots") << noAuthority << "";
        QTest::newRow("another's root") << "other.crt" << names("absent") << noAuthority << "is not trusted";
        QTest::newRow("no root") << "absent" << names("absent") << noAuthority << "lead to no certificate";
        QTest::newRow("the kubeconfig's authority stands alone")
            << "server.crt" << names("roots") << "certificate-authority: other.crt"
            << "is not trusted";
    }

    void theEnvironmentSuppliesRoots()
    {
        QFETCH(QString, file);
        QFETCH(QStringList, folders);
        QFETCH(QString, members);
        QFETCH(QString, complaint);
        QVERIFY(QFile::copy(ScriptedServer().certificateFile(), m_server->filePath(QStringLiteral("other.crt"))));
        writeTestFile(m_server->filePath(QStringLiteral("roots/any name")),
                      "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n" +
                          readTestFile(m_server->certificateFile()));
        for (QString& folder : folders)
            folder = m_server->filePath(folder);
        const ScopedVariable bundle("SSL_CERT_FILE", file.isEmpty() ? file : m_server->filePath(file));
        const ScopedVariable path("SSL_CERT_DIR", folders.join(u':'));

        const auto remote = connectWith(members);
        AWAIT(*remote, !isIn(*remote, State::Syncing));
        QVERIFY2(isIn(*remote, State::Live) == complaint.isEmpty(), qPrintable(describe(*remote)));
        VERIFY_CONTAINS(describe(*remote), complaint);
    }

    void skippedVerificationIsShown()
    {
        const auto remote = connectWith(QStringLiteral("insecure-skip-tls-verify: true, tls-server-name: other.test"));
        AWAIT(*remote, isIn(*remote, State::Live));
        VERIFY_CONTAINS(describe(*remote), u"not verified");
    }

    void saysWhichStepFailedAndRecoversUnaided()
    {
        m_server->setListening(false);
        const auto remote = connectWith(QStringLiteral("certificate-authority: late.crt"));
        AWAIT(*remote, isIn(*remote, State::Failed));
        VERIFY_CONTAINS(describe(*remote), u"late.crt");
        writeTestFile(m_server->filePath(QStringLiteral("late.crt")), readTestFile(m_server->certificateFile()));
        AWAIT(*remote, describe(*remote).contains(u"No connection to 127.0.0.1:"));
        QVERIFY(!remote->status().error->nextStep.isEmpty());
        m_server->setListening(true);
        AWAIT(*remote, isIn(*remote, State::Live));
    }

    void aRedirectIsNotFollowed()
    {
        ScriptedServer other;
        m_server->script = [&](const Exchange& request) {
            request.reply(302, {}, "Location: " + other.url().toUtf8() + request.target + "\r\n");
            return true;
        };
        const auto remote = connectWith(QStringLiteral("insecure-skip-tls-verify: true"));
        AWAIT(*remote, describe(*remote).contains(u"redirects"));
        QVERIFY(other.requests.empty());
    }

    void aServerWithoutTlsGetsNoCredentials()
    {
        QTcpServer plain;
        QVERIFY(plain.listen(QHostAddress::LocalHost));
        const auto remote =
            connectWith(QStringLiteral("server: 'http://me:hunter2@127.0.0.1:%1'").arg(plain.serverPort()));
        AWAIT(*remote, plain.hasPendingConnections());
        QTcpSocket* socket = plain.nextPendingConnection();
        AWAIT(*remote, socket->peek(10'000).endsWith("\r\n\r\n") && describe(*remote).contains(u"without TLS"));
        QVERIFY(!socket->readAll().toLower().contains("authorization"));
    }

    void aProxyCarriesEverythingAndResolvesTheName_data()
    {
        QTest::addColumn<QString>("scheme");
        QTest::newRow("CONNECT") << "http";
        QTest::newRow("SOCKS5") << "socks5";
    }

    void aProxyCarriesEverythingAndResolvesTheName()
    {
        QFETCH(QString, scheme);
        Relay proxy(scheme == u"http" ? Relay::Protocol::HttpConnect : Relay::Protocol::Socks5, m_server->port());
        m_server->script = [](const Exchange& request) {
            if (request.method == "POST")
                request.reply(201, request.body);
            return request.method == "POST";
        };
        const auto remote =
            connectWith(QStringLiteral("server: 'https://bastion-only.test:6443', tls-server-name: cluster.test, "
                                       "proxy-url: '%1://127.0.0.1:%2'")
                            .arg(scheme)
                            .arg(proxy.port()));
        AWAIT(*remote, !m_server->watches().empty());
        m_server->addClaim("b");
        AWAIT(*remote, namesOf(*remote) == u"a b");
        CLAIMBOARD_VERIFY_OK(send(*remote, creationOf(claimNamed("c"))));
        QVERIFY(!proxy.greetings.isEmpty());
        for (const QByteArray& greeting : proxy.greetings)
            QVERIFY2(greeting.contains("bastion-only.test") && !greeting.contains("hunter2"), greeting);
    }

    void aProxyMayItselfSpeakTls()
    {
        // The server is its own proxy here: it leads each tunnel back to itself.
        int tunnels = 0;
        m_server->script = [&](const Exchange& request) {
            if (request.method != "CONNECT")
                return false;
            tunnels += request.target == "cluster.test:6443" ? 1 : 0;
            request.socket->write("HTTP/1.1 200 OK\r\n\r\n");
            joinToPort(request.socket, m_server->port());
            return true;
        };
        const auto remote =
            connectWith(QStringLiteral("server: 'https://cluster.test:6443', proxy-url: '%1'").arg(m_server->url()));
        AWAIT(*remote, !m_server->watches().empty());
        m_server->addClaim("b");
        AWAIT(*remote, namesOf(*remote) == u"a b");
        QVERIFY(tunnels > 0);
    }

    void aProxysPageIsNotShownAndLoopbackBypassesIt()
    {
        Relay proxy(Relay::Protocol::HttpConnect, m_server->port());
        proxy.refusal = "HTTP/1.1 403 Forbidden\r\nContent-Length: 19\r\n\r\n<html>Denied</html>";
        const QString address = QStringLiteral("127.0.0.1:%1").arg(proxy.port());
        const ScopedVariable ambient("HTTPS_PROXY", QStringLiteral("http://me:hunter2@") + address);
        {
            const auto direct = connectWith({});
            AWAIT(*direct, isIn(*direct, State::Live));
            QVERIFY(proxy.greetings.isEmpty());
        }
        const auto remote = connectWith(QStringLiteral("proxy-url: 'http://me:hunter2@%1'").arg(address));
        AWAIT(*remote, isIn(*remote, State::Failed));
        VERIFY_CONTAINS(describe(*remote), QStringLiteral("through the proxy http://") + address);
        QVERIFY2(!describe(*remote).contains(u"html") && !describe(*remote).contains(u"hunter2"),
                 qPrintable(describe(*remote)));
    }
};

CLAIMBOARD_TEST(ReachingTest)
#include "reachingtest.moc"
