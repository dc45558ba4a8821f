#include "support/testrunner.h"
#include "views/background/livejob.h"
#include "views/background/threadpools.h"
#include "views/background/writebatch.h"
#include "views/clusters/inventorycache.h"
#include "views/drafts/submitter.h"

#include "cluster/sandbox/sandbox.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThreadPool>

#include <atomic>
#include <future>

namespace claimboard::testing {

namespace {

/// Work that runs until the test lets it end, or its stop token is set.
class HeldWork
{
public:
    auto answering(int answer) const
    {
        return [state = m_state, answer](const std::stop_token& stop) {
            ++state->started;
            while (!stop.stop_requested() && !state->gate.tryAcquire(1, 5)) {
            }
            state->stopped += stop.stop_requested() ? 1 : 0;
            return answer;
        };
    }

    void release() const { m_state->gate.release(); }
    int started() const { return m_state->started; }
    int stopped() const { return m_state->stopped; }

private:
    struct State {
        QSemaphore gate;
        std::atomic<int> started = 0;
        std::atomic<int> stopped = 0;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace

/// LatestJob, LiveJob, WriteBatch and InventoryCache, and the pools that they run on.
class JobsTest : public QObject
{
    Q_OBJECT

    auto record()
    {
        return [this](int answer) { m_answers.append(answer); };
    }

    static void drain()
    {
        views::waitForThreadPools();
        QCoreApplication::processEvents();
    }

    static cluster::Write creationOf(const char* name)
    {
        return {.target = {api::kind::ResourceClaim, Atom("default"), name}, .body = *parseYaml(claimOf(name, 1))};
    }

    static int claimCount(const api::SnapshotPtr& snapshot, const std::stop_token& /*stop*/)
    {
        return static_cast<int>(snapshot->table(api::kind::ResourceClaim).size());
    }

    bool createClaim(const char* name)
    {
        m_demo->write(creationOf(name), this, [](const Result<cluster::Written>&) {});
        return QTest::qWaitFor([&] { return m_demo->snapshot()->find(creationOf(name).target) != nullptr; });
    }

    bool openDemo()
    {
        m_demo.reset(cluster::Sandbox::demo());
        return goesLive(*m_demo);
    }

    QList<int> m_answers;
    std::unique_ptr<cluster::Sandbox> m_demo;

private slots:
    void cleanup()
    {
        m_answers.clear();
        m_demo.reset();
    }

    void aNewQuestionStopsTheOldAndSkipsThoseBetween()
    {
        const HeldWork work;
        views::LatestJob job;
        job.run(work.answering(1), record());
        QTRY_COMPARE(work.started(), 1);
        job.run(work.answering(2), record());
        job.run(work.answering(3), record());
        QTRY_COMPARE(work.started(), 2);
        QVERIFY(job.isBusy());
        work.release();
        QTRY_COMPARE(m_answers, QList{3});
        QVERIFY(!job.isBusy());
    }

    void aRefreshLetsTheRunningWorkAnswerFirst()
    {
        const HeldWork work;
        views::LatestJob job;
        for (const int answer : {1, 2, 3})
            job.refresh(work.answering(answer), record());
        work.release();
        work.release();
        QTRY_COMPARE(m_answers, (QList{1, 3}));
        QCOMPARE(work.stopped(), 0);
    }

    void aJobEndsWithItsOwner()
    {
        const HeldWork work;
        auto owner = std::make_unique<QObject>();
        (new views::LatestJob(owner.get()))->run(work.answering(1), record());
        QTRY_COMPARE(work.started(), 1);
        owner.reset();
        drain();
        QCOMPARE(work.stopped(), 1);
        QVERIFY(m_answers.isEmpty());
    }

    void anAnswerThatIsOnItsWayIsDroppedByCancel()
    {
        views::LatestJob job;
        job.run([](const std::stop_token&) { return 1; }, record());
        views::waitForThreadPools();
        job.cancel();
        drain();
        QVERIFY(m_answers.isEmpty() && !job.isBusy());
    }

    void questionsHoldUpNeitherListsNorFreeingNorSyncing()
    {
        const HeldWork work;
        QObject owner;
        const int threads = views::threadPool(views::PoolFor::Questions)->maxThreadCount();
        for (int each = 0; each < threads; ++each)
            (new views::LatestJob(&owner))->run(work.answering(0), record());
        QTRY_COMPARE(work.started(), threads);

        views::LatestJob sorting(views::PoolFor::Lists);
        sorting.run([](const std::stop_token&) { return 1; }, record());
        QTRY_COMPARE(m_answers, QList{1});

        QVERIFY(openDemo());
        const std::weak_ptr<const api::Object> object = m_demo->snapshot()->table(api::kind::Pod).begin()->second;
        m_demo.reset();
        QTRY_VERIFY(object.expired());
    }

    void aLiveJobFollowsTheClusterUnlessPaused()
    {
        QVERIFY(openDemo());
        const int before = claimCount(m_demo->snapshot(), {});
        views::LiveJob job;
        job.follow(*m_demo, &claimCount, record());
        QTRY_COMPARE(m_answers.value(0), before);
        QVERIFY(createClaim("first"));
        QTRY_COMPARE(m_answers.last(), before + 1);

        job.setPaused(true);
        QVERIFY(createClaim("second"));
        QTest::qWait(400);
        QVERIFY(!job.isCurrent() && m_answers.last() == before + 1);
        job.setPaused(false);
        QTRY_COMPARE(m_answers.last(), before + 2);
    }

    void aLiveJobEndsWithItsCluster()
    {
        QVERIFY(openDemo());
        const HeldWork work;
        views::LiveJob job;
        job.follow(
            *m_demo,
            [held = work.answering(1)](const api::SnapshotPtr&, const std::stop_token& stop) { return held(stop); },
            record());
        QTRY_COMPARE(work.started(), 1);
        m_demo.reset();
        drain();
        QCOMPARE(work.stopped(), 1);
        QVERIFY(m_answers.isEmpty());
    }

    void aBatchGoesOnAfterARefusalAndStopsWhenCancelled()
    {
        QVERIFY(openDemo());
        QSignalSpy whole(new views::WriteBatch(*m_demo, {creationOf("a"), creationOf("a"), creationOf("b")}),
                         &views::WriteBatch::finished);
        QVERIFY(whole.wait());
        QCOMPARE(whole[0][0].toInt(), 2);
        QCOMPARE(whole[0][1].toStringList().size(), 1);

        auto* batch = new views::WriteBatch(*m_demo, {creationOf("c"), creationOf("d")});
        QSignalSpy cancelled(batch, &views::WriteBatch::finished);
        batch->cancel();
        QVERIFY(cancelled.wait());
        QVERIFY(!fetchClaim(*m_demo, "c").isNull() && fetchClaim(*m_demo, "d").isNull());
    }

    void anInventoryIsCountedOnceForAllWhoAsk()
    {
        QVERIFY(openDemo());
        const std::shared_ptr<views::InventoryCache> cache = views::InventoryCache::of(*m_demo);
        const api::SnapshotPtr snapshot = m_demo->snapshot();
        std::stop_source stopped;
        stopped.request_stop();
        QVERIFY(!cache->inventoryOf(snapshot, stopped.get_token()));

        std::array<std::future<engine::InventoryPtr>, 4> askers;
        for (auto& asker : askers)
            asker = std::async(std::launch::async, [&] { return cache->inventoryOf(snapshot, {}); });
        const engine::InventoryPtr inventory = cache->inventoryOf(snapshot, {});
        QVERIFY(inventory && !inventory->nodes.empty());
        for (auto& asker : askers)
            QCOMPARE(asker.get(), inventory);

        QVERIFY(cache->inventoryOfSimulated(api::SnapshotBuilder().build(), {})->nodes.empty());
        QCOMPARE(cache->inventoryOf(snapshot, {}), inventory);
    }
};

CLAIMBOARD_TEST(JobsTest)

} // namespace claimboard::testing

#include "jobstest.moc"
