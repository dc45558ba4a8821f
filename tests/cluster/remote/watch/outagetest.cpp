#include "cluster/remote/harness.h"

#include <QDir>

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

/// A real API server that is killed, frozen, restarted and restored.
class OutageTest : public QObject
{
    Q_OBJECT

    ControlPlane m_plane{{.parts = {Part::Etcd, Part::ApiServer}, .gates = QString()}};
    std::unique_ptr<RemoteCluster> m_cluster;

    bool holds(const std::string& claim) const { return m_cluster->snapshot()->find(claimRef(claim)) != nullptr; }

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        CLAIMBOARD_VERIFY_OK(m_plane.apply(claimNamed("lasting")));
        m_cluster = connectTo(m_plane.kubeconfig());
        AWAIT(*m_cluster, isIn(*m_cluster, State::Live));
    }

    void aKilledServerIsStaleUntilItReturns()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.apply(claimNamed("survivor")));
        AWAIT(*m_cluster, holds("survivor"));
        CLAIMBOARD_VERIFY_OK(m_plane.kill(Part::ApiServer));
        AWAIT(*m_cluster, isIn(*m_cluster, State::Stale));
        QVERIFY(m_cluster->status().staleSince <= QDateTime::currentDateTimeUtc());
        QCOMPARE(m_cluster->status().error->category, Error::Category::Unreachable);
        QVERIFY(holds("survivor"));

        CLAIMBOARD_VERIFY_OK(m_plane.revive(Part::ApiServer));
        CLAIMBOARD_VERIFY_OK(m_plane.remove(claimPath("survivor")));
        AWAIT(*m_cluster, isIn(*m_cluster, State::Live) && !holds("survivor"));
        QVERIFY(!m_cluster->status().error);
    }

    void aFrozenServerIsStaleUntilItThaws()
    {
        const Timings defaults;
        QVERIFY(defaults.silence + defaults.probe <= std::chrono::seconds(45));
        RemoteOptions options = quickOptions();
        options.timings.silence = Milliseconds(200);
        options.timings.probe = Milliseconds(1000);
        options.timings.rediscovery = defaults.rediscovery;
        const auto remote = connectTo(m_plane.kubeconfig(), options);
        AWAIT(*remote, isIn(*remote, State::Live));
        CLAIMBOARD_VERIFY_OK(m_plane.freeze(Part::ApiServer));
        AWAIT(*remote, isIn(*remote, State::Stale));
        VERIFY_CONTAINS(describe(*remote), u"does not answer");
        CLAIMBOARD_VERIFY_OK(m_plane.thaw(Part::ApiServer));
        CLAIMBOARD_VERIFY_OK(m_plane.apply(claimNamed("thawed")));
        AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote).contains(u"thawed"));
    }

    void aRestoredClusterIsListedAgain()
    {
        const QString data = m_plane.filePath(QStringLiteral("etcd"));
        const QString backup = m_plane.filePath(QStringLiteral("backup"));
        CLAIMBOARD_VERIFY_OK(m_plane.freeze(Part::Etcd));
        QCOMPARE(QProcess::execute(QStringLiteral("cp"), {QStringLiteral("-a"), data, backup}), 0);
        CLAIMBOARD_VERIFY_OK(m_plane.thaw(Part::Etcd));
        CLAIMBOARD_VERIFY_OK(m_plane.apply(claimNamed("undone")));
        AWAIT(*m_cluster, holds("undone"));

        CLAIMBOARD_VERIFY_OK(m_plane.kill(Part::ApiServer));
        CLAIMBOARD_VERIFY_OK(m_plane.kill(Part::Etcd));
        QVERIFY(QDir(data).removeRecursively() && QDir().rename(backup, data));
        CLAIMBOARD_VERIFY_OK(m_plane.revive(Part::Etcd));
        CLAIMBOARD_VERIFY_OK(m_plane.revive(Part::ApiServer));
        AWAIT(*m_cluster, isIn(*m_cluster, State::Live) && !holds("undone"));
        QVERIFY(holds("lasting"));
    }
};

CLAIMBOARD_TEST(OutageTest)
#include "outagetest.moc"
