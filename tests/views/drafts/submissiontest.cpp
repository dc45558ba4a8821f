#include "base/inputlimits.h"
#include "cluster/sandbox/sandbox.h"
#include "support/fulldisk.h"
#include "support/testrunner.h"
#include "views/drafts/submitter.h"

#include <QSignalSpy>

using namespace Qt::StringLiterals;

namespace claimboard::testing {

/// Submission and its DraftSession, on the demo and without a window.
class SubmissionTest : public QObject
{
    Q_OBJECT

    using End = Submitter::End;
    using Action = views::Step::Action;

    static void askForTwo(Value& claim) { exactlyOf(claim).set("count", 2); }

    static std::function<void(Value&)> label(const char* key, const char* value)
    {
        return [=](Value& claim) { claim.edit("metadata").edit("labels").set(key, value); };
    }

    Value live(const std::string& name = "probe") { return fetchClaim(*m_demo, name); }

    std::unique_ptr<cluster::Sandbox> m_demo;

private slots:
    void init()
    {
        m_demo.reset(cluster::Sandbox::demo());
        QVERIFY(goesLive(*m_demo));
        Submitter first(*m_demo, claimOf("probe", 1));
        QCOMPARE(first.review(), End::Reviewed);
        QCOMPARE(first.commit(), End::Committed);
    }

    void cleanup() { m_demo.reset(); }

    void aReviewWritesNothingAndACommitRemovesTheDraft()
    {
        Submitter draft(*m_demo, claimOf("new", 1));
        QVERIFY(draft.session.save());
        QCOMPARE(draft.review(), End::Reviewed);
        QVERIFY(live("new").isNull() && !draft.submission.needsSecondLook());
        QCOMPARE(draft.store.load().drafts.size(), 1U);
        QCOMPARE(draft.commit(), End::Committed);
        QVERIFY(!live("new").isNull() && draft.store.load().drafts.empty());
    }

    void offersToUpdateWhatExists()
    {
        Submitter draft(*m_demo, claimOf("new", 1) + "\n---\n" + claimOf("probe", 1));
        QCOMPARE(draft.review(), End::Refused);
        QCOMPARE(draft.refusal.entry, 1U);
        QCOMPARE(draft.refusal.remedy, views::Refusal::Remedy::UpdateExisting);
        QCOMPARE(draft.refusal.error.causes.at(0).place.line, 3);
    }

    void repeatsNothingThatWasWrittenBeforeAFailure()
    {
        Submitter draft(*m_demo, claimOf("first", 1) + "\n---\n" + claimOf("second", 1));
        Submitter rival(*m_demo, claimOf("second", 1));
        QCOMPARE(draft.review(), End::Reviewed);
        QVERIFY(rival.review() == End::Reviewed && rival.commit() == End::Committed);
        QCOMPARE(draft.commit(), End::Refused);
        QCOMPARE(draft.refusal.entry, 1U);

        draft.session.setText(claimOf("first", 1) + "\n---\n" + claimOf("third", 1));
        QCOMPARE(draft.review(), End::Reviewed);
        QCOMPARE(draft.submission.steps().at(0).action, Action::Keep);
        QCOMPARE(draft.submission.steps().at(1).action, Action::Create);
    }

    void mergesAnotherChangeAndStopsWhereItCollides()
    {
        Submitter rival(*m_demo, live(), label("team", "blue"));
        Submitter apart(*m_demo, live(), label("tier", "gold"));
        Submitter colliding(*m_demo, live(), label("team", "green"));
        for (Submitter* draft : {&rival, &apart, &colliding})
            QCOMPARE(draft->review(), End::Reviewed);
        QCOMPARE(rival.commit(), End::Committed);
        QCOMPARE(apart.commit(), End::Committed);
        QCOMPARE(colliding.commit(), End::Conflicted);
        QVERIFY(live()["metadata"]["labels"] == Value::object({{"team", "blue"}, {"tier", "gold"}}));
        QVERIFY(colliding.conflict.preferringMine["metadata"]["labels"] ==
                Value::object({{"team", "green"}, {"tier", "gold"}}));
    }

    void replacesAClaimWhoseSpecChanges()
    {
        const Value old = live();
        Submitter draft(*m_demo, old, askForTwo);
        QCOMPARE(draft.review(), End::Reviewed);
        QCOMPARE(draft.submission.steps().at(0).action, Action::Replace);
        QCOMPARE(draft.commit(), End::Committed);
        Value successor = live();
        QCOMPARE(exactlyOf(successor)["count"].toInt(), 2);
        QVERIFY(successor["metadata"]["uid"] != old["metadata"]["uid"]);
    }

    void deletesNothingOnAFullDisk()
    {
        const Value old = live();
        Submitter draft(*m_demo, old, askForTwo);
        QVERIFY(draft.session.save());
        QCOMPARE(draft.review(), End::Reviewed);
        QCOMPARE(onFullDisk([&] { return draft.commit(); }), End::Refused);
        QVERIFY(draft.refusal.error.message.startsWith(u"Nothing was deleted"));
        QVERIFY(live() == old);
        QCOMPARE(draft.store.load().drafts.at(0).text, draft.session.draft().text);
    }

    void aCopyCountsOnlyIfItReadsBack()
    {
        // The deepest object that can be read is too deep inside a draft's file.
        Value nested = "end";
        for (std::size_t depth = 1; depth < limits::depth; ++depth)
            nested = Value::object({{"a", nested}});
        Value old = live();
        old.set("spec", nested);
        Submitter draft(*m_demo, live(), askForTwo);
        QVERIFY(!draft.session.keepReplaced(old));
        QVERIFY(draft.session.draft().replaced.empty());
        QCOMPARE(draft.store.load().drafts.at(0).text, draft.session.draft().text);
    }

    void anAutosaveOnAFullDiskSaysSoAndKeepsTheLastOne()
    {
        Submitter draft(*m_demo, claimOf("new", 1));
        QVERIFY(draft.session.save());
        QSignalSpy failures(&draft.session, &views::DraftSession::saveFailed);
        QVERIFY(onFullDisk([&] {
            draft.session.setText(claimOf("new", 2));
            return failures.wait(10'000);
        }));
        QCOMPARE(draft.store.load().drafts.at(0).text, claimOf("new", 1));
    }

    void writesNothingToAReadOnlyCluster()
    {
        const Value old = live();
        Submitter draft(*m_demo, old, askForTwo);
        QCOMPARE(draft.review(), End::Reviewed);
        m_demo->setReadOnly(true);
        QCOMPARE(draft.commit(), End::Refused);
        QCOMPARE(draft.refusal.error.category, Error::Category::ReadOnly);
        QVERIFY(live() == old && draft.session.draft().replaced.empty());
    }
};

CLAIMBOARD_TEST(SubmissionTest)

} // namespace claimboard::testing

#include "submissiontest.moc"
