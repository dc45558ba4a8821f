#include "support/scriptedserver.h"
#include "support/testrunner.h"
#include "ui/windowfixture.h"

#include <QTest>

using namespace claimboard;
using namespace Qt::StringLiterals;

/// What the window shows of faults that need a scripted server. LiveClusterTest has those of a real one.
class ConnectionTroubleTest : public QObject
{
    Q_OBJECT

    /// A kubeconfig whose user signs in with a shell script.
    static QString withPlugin(const testing::ScriptedServer& server, const QByteArray& script)
    {
        const QString plugin = testing::writeTestFile(server.filePath(u"login"_s), "#!/bin/sh\n" + script);
        return server.writeKubeconfig(
            u"exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never, command: '%1'}"_s.arg(
                plugin));
    }

private slots:
    void showsAnUntrustedCertificate()
    {
        const testing::ScriptedServer server;
        testing::WindowFixture window(server.writeKubeconfig(
            u"token: first"_s, u"certificate-authority: server.crt, tls-server-name: elsewhere.test"_s));
        QVERIFY(window.go("resourceclaims") && window.catalog().open(u"context:scripted"_s));
        QVERIFY(window.waitForText("scripted is not connected."));
        for (const char* fact : {"is not trusted", "Subject:", "Issuer:", "Valid from", "The list is unknown"})
            QVERIFY2(window.shows(fact), fact);
    }

    void namesTheFailedStepAndTriesAgain()
    {
        testing::ScriptedServer server;
        server.addClaim("first");
        server.setListening(false);
        testing::WindowFixture window(server.writeKubeconfig());
        QVERIFY(window.go("resourceclaims") && window.catalog().open(u"context:scripted"_s));
        QVERIFY(window.waitForText("No connection to 127.0.0.1") && window.shows("Check that the cluster is running"));
        QVERIFY(window.click("Try Again"));
        server.setListening(true);
        QVERIFY(window.waitForText("first") && window.waitForNoText("not connected"));
    }

    void signsInAgainWhenAsked()
    {
        testing::ScriptedServer server;
        server.requiredToken = "fresh";
        server.addClaim("first");
        testing::WindowFixture window(withPlugin(server, "echo 'Your session has expired.' >&2; exit 1"));
        QVERIFY(window.go("resourceclaims") && window.catalog().open(u"context:scripted"_s));
        QVERIFY(window.find("Sign In") && window.shows("Your session has expired."));

        withPlugin(server, R"(echo '{"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential",
                                     "status": {"token": "fresh"}}')");
        QVERIFY(window.click("Sign In"));
        QVERIFY(window.waitForText("first") && window.waitForNoText("expired"));
    }

    void passesOnASignInPromptAndCancelsIt()
    {
        const testing::ScriptedServer server;
        testing::WindowFixture window(withPlugin(server, "echo 'Enter the code ABCD-1234.' >&2; exec sleep 200"));
        QVERIFY(window.click("Open scripted"));
        QVERIFY(window.waitForText("Enter the code ABCD-1234."));
        QVERIFY(window.click("Cancel Sign-in"));
        QVERIFY(window.find("Sign In"));
    }

    void keepsEveryOpenClusterCurrent()
    {
        testing::ScriptedServer server;
        testing::WindowFixture window(server.writeKubeconfig());
        QVERIFY(window.openContext() && window.openDemo() && window.go("resourceclaims"));
        QVERIFY(window.waitFor(u"a watch"_s, [&] { return !server.watches().empty(); }));
        server.addClaim("latecomer");
        QVERIFY(window.waitForText("latecomer"));

        server.setListening(false);
        for (const testing::Exchange& watch : server.watches())
            watch.cut();
        QVERIFY(window.waitForText("What you see of scripted is stale since"));
        QVERIFY(window.shows("Stale ") && window.shows("latecomer"));
    }

    void doesNotPassAFailingKindOffAsEmptyOrLoading()
    {
        testing::ScriptedServer server;
        server.script = [](const testing::Exchange& exchange) {
            if (exchange.isListOf("resourceclaims"))
                exchange.refuse(500);
            return exchange.isListOf("resourceclaims");
        };
        testing::WindowFixture window(server.writeKubeconfig());
        QVERIFY(window.go("resourceclaims") && window.catalog().open(u"context:scripted"_s));
        QVERIFY(window.waitForText("Reading resourceclaims.resource.k8s.io fails."));
        QVERIFY(window.shows("The list is unknown"));
    }
};

CLAIMBOARD_TEST(ConnectionTroubleTest)
#include "connectiontroubletest.moc"
