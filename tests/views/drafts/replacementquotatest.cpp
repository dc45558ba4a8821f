#include "cluster/remote/config/kubeconfigwatcher.h"
#include "cluster/remote/remotecluster.h"
#include "support/controlplane.h"
#include "support/testrunner.h"
#include "views/drafts/submitter.h"

using namespace Qt::StringLiterals;

namespace claimboard::testing {

/// Replacing a claim under a real API server's quota admission and a real quota controller.
class ReplacementQuotaTest : public QObject
{
    Q_OBJECT

    using End = Submitter::End;

    ControlPlane m_plane{{.parts = {Part::Etcd, Part::ApiServer, Part::Controllers}}};
    std::unique_ptr<cluster::RemoteCluster> m_cluster;

    /// A namespace with the claim "probe", of four devices, and quotas that have counted it.
    void prepare(const std::string& ns, const QStringList& quotas)
    {
        Value claim = *parseYaml(claimOf("probe", 4));
        claim.edit("metadata").set("namespace", ns);
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(concat("{apiVersion: v1, kind: Namespace, metadata: {name: ", ns, "}}")));
        CLAIMBOARD_VERIFY_OK(m_plane.apply(claim));
        for (qsizetype index = 0; index < quotas.size(); ++index) {
            const Value quota =
                *parseYaml(concat("{apiVersion: v1, kind: ResourceQuota, metadata: {name: q", std::to_string(index),
                                  ", namespace: ", ns, "}, spec: {hard: {", quotas[index].toStdString(), "}}}"));
            CLAIMBOARD_VERIFY_OK(m_plane.apply(quota));
            const auto hasCounted = [&] {
                const Value used = (*m_plane.get(*m_plane.pathOf(quota)))["status"]["used"];
                return used.members().size() == quota["spec"]["hard"].members().size() &&
                       std::ranges::none_of(used.members(), [](const auto& each) { return each.value.text() == "0"; });
            };
            QTRY_VERIFY_WITH_TIMEOUT(hasCounted(), submissionPatienceMs);
        }
    }

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        const cluster::KubeconfigWatcher kubeconfig(m_plane.kubeconfig());
        m_cluster = std::make_unique<cluster::RemoteCluster>(*kubeconfig.config().choose({}));
        QVERIFY(goesLive(*m_cluster));
    }

    void cleanupTestCase() { m_cluster.reset(); }

    void allowsForWhatTheDeletionFrees_data()
    {
        QTest::addColumn<QStringList>("quotas");
        QTest::addColumn<int>("count");
        QTest::addColumn<bool>("fits");
        const QString devices = u"gpu.deviceclass.resource.k8s.io/devices: "_s;
        const QString oneClaim = u"count/resourceclaims.resource.k8s.io: 1"_s;
        QTest::newRow("shrinks") << QStringList{devices + u'4'} << 1 << true;
        QTest::newRow("grows-to-the-limit") << QStringList{devices + u"6, "_s + oneClaim} << 6 << true;
        QTest::newRow("grows-past-it") << QStringList{devices + u'6'} << 7 << false;
        QTest::newRow("stays-over-a-lowered-limit") << QStringList{devices + u'2'} << 3 << false;
        QTest::newRow("shrinks-under-two") << QStringList{oneClaim, devices + u'4'} << 3 << true;
        QTest::newRow("grows-past-the-second") << QStringList{oneClaim, devices + u'4'} << 5 << false;
        QTest::newRow("grows-past-the-first") << QStringList{devices + u'4', oneClaim} << 5 << false;
    }

    void allowsForWhatTheDeletionFrees()
    {
        QFETCH(QStringList, quotas);
        QFETCH(int, count);
        QFETCH(bool, fits);
        const char* ns = QTest::currentDataTag();
        prepare(ns, quotas);
        QVERIFY(!QTest::currentTestFailed());
        const Value old = fetchClaim(*m_cluster, "probe", ns);
        Submitter draft(*m_cluster, old, [&](Value& claim) { exactlyOf(claim).set("count", count); });
        const End end = draft.review();
        const QString refusal = draft.refusal.error.toString();
        QVERIFY2(end == (fits ? End::Reviewed : End::Refused), qPrintable(refusal));
        if (!fits) {
            QVERIFY2(refusal.contains(u"probe") && refusal.contains(u"/devices") && !refusal.contains(u"trial"),
                     qPrintable(refusal));
            QVERIFY(fetchClaim(*m_cluster, "probe", ns) == old);
            return;
        }
        // The quota goes on counting the old claim until its controller has seen the deletion.
        CLAIMBOARD_VERIFY_OK(m_plane.freeze(Part::Controllers));
        QTimer::singleShot(std::chrono::seconds(1), this,
                           [this] { CLAIMBOARD_VERIFY_OK(m_plane.thaw(Part::Controllers)); });
        QVERIFY2(draft.commit() == End::Committed, qPrintable(draft.refusal.error.toString()));
        Value successor = fetchClaim(*m_cluster, "probe", ns);
        QCOMPARE(exactlyOf(successor)["count"].toInt(), count);
    }
};

CLAIMBOARD_TEST(ReplacementQuotaTest)

} // namespace claimboard::testing

#include "replacementquotatest.moc"
