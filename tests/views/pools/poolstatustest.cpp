#include "views/pools/poolstatus.h"
#include "support/testrunner.h"
#include "views/samples.h"
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing::samples;
using namespace claimboard::views;
using namespace Qt::StringLiterals;

/// Pools as the cluster counts them.
class PoolStatusTest : public QObject
{
    Q_OBJECT

private slots:
    void theClustersFiguresServeThoseWhoSeeNothing()
    {
        api::SnapshotBuilder builder;
        builder.setCoverage(api::kind::ResourceClaim, api::Coverage::Forbidden);
        builder.setCoverage(api::kind::ResourceSlice, api::Coverage::Forbidden);
        const CardContent card =
            surveyPools(*builder.build()).poolsCard(Atom("d.io"), {}, yaml(R"({poolCount: 3, pools: [
            {poolName: p, totalDevices: 8, allocatedDevices: 5, availableDevices: 3}, {poolName: q, validationError: odd}]})"));
        QVERIFY(card.columns.contains(u"Free at Most"_s));
        QCOMPARE(card.rows.at(0).back().text, u"3 of 8 available, 5 allocated"_s);
        QCOMPARE(card.rows.at(1).back().text, u"odd"_s);
        QCOMPARE(card.note, u"The cluster reports the first 2 of 3 pools."_s);
    }
};

CLAIMBOARD_TEST(PoolStatusTest)
#include "poolstatustest.moc"
