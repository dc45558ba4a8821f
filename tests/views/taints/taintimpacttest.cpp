#include "views/taints/taintimpact.h"
#include "base/text.h"
#include "support/testrunner.h"
#include "views/samples.h"
#include "views/taints/taintruledraft.h"
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing::samples;
using namespace claimboard::views;
using namespace Qt::StringLiterals;

/// What a taint rule would do.
class TaintImpactTest : public QObject
{
    Q_OBJECT

    static Value rule(std::string_view selector)
    {
        return yaml(concat("{apiVersion: resource.k8s.io/v1beta2, kind: DeviceTaintRule, metadata: {name: r}, spec: {",
                           selector, "taint: {key: bad, effect: NoExecute}}}"));
    }

private slots:
    void aTolerationDelaysEvictionFromWhenTheTaintWasAdded()
    {
        const api::SnapshotPtr snapshot = builderOf(heldPartition).build();
        Value manifest = rule("deviceSelector: {device: quarter}, ");
        QCOMPARE(impactOfWriting(*snapshot, manifest, 1000)->evicted.at(0).secondsLeft, 300);
        manifest.edit("spec").edit("taint").set("timeAdded", api::formatTime(900));
        QCOMPARE(impactOfWriting(*snapshot, manifest, 1000)->evicted.at(0).secondsLeft, 200);

        TaintRuleDraft draft(manifest);
        QVERIFY(draft.manifest() == manifest);
        draft.setText(TaintRuleDraft::Field::Effect, u"NoSchedule"_s);
        QVERIFY(!draft.manifest()["spec"]["taint"].contains("timeAdded"));
    }

    void aRuleSaysWhatItMissesAndWhenItHitsEverything()
    {
        api::SnapshotBuilder builder = builderOf(heldPartition);
        const Result<TaintImpact> whole =
            impactOfWriting(*builder.build(), rule("deviceSelector: {device: whole}, "), 0);
        QVERIFY(whole->evicted.empty() && !whole->matchesEverything);
        QVERIFY(whole->warnings.at(0).contains(u"the same hardware"_s));
        QVERIFY(impactOfWriting(*builder.build(), rule("deviceSelector: {driver: d.io}, "), 0)->matchesEverything);
        QVERIFY(impactOfWriting({}, rule("deviceSelector: {}, "), 0)->matchesEverything);
        QVERIFY(!impactOfWriting({}, rule(""), 0) && !impactOfWriting({}, rule("deviceSelector: null, "), 0));

        builder.setCoverage(api::kind::Pod, api::Coverage::Partial);
        QVERIFY(impactOfWriting(*builder.build(), rule("deviceSelector: {pool: q}, "), 0)
                    ->consequence()
                    .contains(u"that you can see"_s));
    }

    void warnsOfTheCrashOnlyOnItsReleases_data()
    {
        QTest::addColumn<bool>("warns");
        for (const char* release : {"1.36", "1.36.0", "1.36.2"})
            QTest::newRow(release) << true;
        for (const char* release : {"1.35.2", "1.36.3"})
            QTest::newRow(release) << false;
    }

    void warnsOfTheCrashOnlyOnItsReleases()
    {
        const api::SnapshotPtr snapshot = builderOf({}, *api::Release::parse(QTest::currentDataTag())).build();
        QTEST(!impactOfWriting(*snapshot, rule("deviceSelector: {}, "), 0)->warnings.filter(u"crashes"_s).isEmpty(),
              "warns");
    }
};

CLAIMBOARD_TEST(TaintImpactTest)
#include "taintimpacttest.moc"
