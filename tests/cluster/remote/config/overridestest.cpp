#include "cluster/remote/harness.h"

#include <QDir>

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

/// What takes the place of a kubeconfig, or of a part of it.
class OverridesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<ScriptedServer> m_server;

    QString file(const char* name) const { return m_server->filePath(QString::fromLatin1(name)); }

    KubeOverrides mountServiceAccount() const
    {
        writeTestFile(file("account/token"), "mounted\n");
        writeTestFile(file("account/namespace"), "ci");
        writeTestFile(file("account/ca.crt"), readTestFile(m_server->certificateFile()));
        return {.serviceAccountFolder = file("account")};
    }

private slots:
    void init()
    {
        m_server = std::make_unique<ScriptedServer>();
        m_server->addClaim("a");
    }

    void aPodSignsInWithItsServiceAccountAndFollowsItsRotation()
    {
        const ScopedVariable host("KUBERNETES_SERVICE_HOST", QStringLiteral("127.0.0.1"));
        const ScopedVariable port("KUBERNETES_SERVICE_PORT", QString::number(m_server->port()));
        m_server->requiredToken = "mounted";
        const Result<KubeContext> context = Kubeconfig::load({}, mountServiceAccount()).choose();
        CLAIMBOARD_VERIFY_OK(context);
        QCOMPARE(context->ns, u"ci");
        RemoteCluster remote(*context, {.mode = RemoteOptions::Mode::ListOnce});
        remote.start();
        AWAIT(remote, isIn(remote, State::Live) && namesOf(remote) == u"a");

        writeTestFile(file("account/token"), "rotated");
        m_server->requiredToken = "rotated";
        CLAIMBOARD_VERIFY_OK(fetch(remote, claimRef("a")));
    }

    void theServiceAccountIsOnlyALastResort()
    {
        KubeOverrides overrides = mountServiceAccount();
        QVERIFY(!Kubeconfig::load({}, overrides).choose());
        const ScopedVariable host("KUBERNETES_SERVICE_HOST", QStringLiteral("::1"));
        const ScopedVariable port("KUBERNETES_SERVICE_PORT", QStringLiteral("6443"));
        const ScopedVariable ns("POD_NAMESPACE", QStringLiteral("lab"));
        QCOMPARE(Kubeconfig::load({}, overrides).choose()->server.url, u"https://[::1]:6443");
        QCOMPARE(Kubeconfig::load({}, overrides).choose()->ns, u"lab");

        QCOMPARE(Kubeconfig::load(m_server->writeKubeconfig(), overrides).choose()->name, u"scripted");
        QVERIFY(!Kubeconfig::load(file("absent"), overrides).choose());
        QVERIFY(!Kubeconfig::load(writeTestFile(file("damaged"), "contexts: ["), overrides).choose());
        QVERIFY(!Kubeconfig::load({}, overrides).choose(QStringLiteral("production")));

        // Its token is for its own cluster alone.
        overrides.server = m_server->url();
        QVERIFY(Kubeconfig::load({}, overrides).choose()->user == KubeUser());
    }

    void flagsReplaceWhatWouldContradictThem()
    {
        const QString kubeconfig = m_server->writeKubeconfig(
            QStringLiteral(
                "tokenFile: old, client-certificate-data: eA==, client-key-data: eA==, as: bob, as-groups: [a]"),
            QStringLiteral("certificate-authority-data: eA==, tls-server-name: old.test"));
        const Result<KubeContext> context = Kubeconfig::load(kubeconfig, {.server = QStringLiteral("new.test:6443"),
                                                                          .skipsVerification = true,
                                                                          .token = QStringLiteral("new"),
                                                                          .clientCertificate = QStringLiteral("my.crt"),
                                                                          .asGroups = {QStringLiteral("b")}})
                                                .choose();
        CLAIMBOARD_VERIFY_OK(context);
        QVERIFY(context->server ==
                (KubeServer{.url = QStringLiteral("https://new.test:6443"), .skipsVerification = true}));
        const KubeUser user{.token = "new",
                            .certificate = {.file = QDir::current().filePath(QStringLiteral("my.crt"))},
                            .key = {.data = "x"},
                            .impersonation = {{"Impersonate-User", "bob"}, {"Impersonate-Group", "b"}}};
        QVERIFY(context->user == user);
    }

    void overridesOutlastAKubeconfigThatIsReadAgain()
    {
        const Result<KubeContext> context =
            Kubeconfig::load(m_server->writeKubeconfig(), {.as = QStringLiteral("ann")}).choose();
        for (const auto mode : {RemoteOptions::Mode::ListOnce, RemoteOptions::Mode::Watch}) {
            m_server->writeKubeconfig(QStringLiteral("token: second"));
            m_server->requiredToken = "second";
            RemoteCluster remote(*context, {.mode = mode});
            remote.start();
            AWAIT(remote, isIn(remote, State::Live));
        }
        for (const Exchange& request : m_server->requests)
            QCOMPARE(request.headers.value("impersonate-user"), "ann");
    }
};

CLAIMBOARD_TEST(OverridesTest)
#include "overridestest.moc"
