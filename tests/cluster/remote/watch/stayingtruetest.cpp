#include "cluster/remote/harness.h"

#include "cluster/remote/watch/store.h"
#include "manifest/json/json.h"

#include <QSemaphore>
#include <QTcpSocket>
#include <QThreadPool>

#include <atomic>

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

/// Faults of lists and watches that a real server cannot be made to show.
class StayingTrueTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<ScriptedServer> m_server;
    std::unique_ptr<RemoteCluster> m_cluster;
    QStringList m_seen; ///< The claims of each snapshot in which they changed.

    void open(RemoteOptions options = quickOptions())
    {
        m_cluster = connectTo(m_server->writeKubeconfig(), std::move(options));
        m_seen.clear();
        connect(m_cluster.get(), &Cluster::snapshotChanged, this,
                [this](const std::vector<api::ObjectChange>& changes) {
                    if (!changes.empty())
                        m_seen.append(namesOf(*m_cluster));
                });
    }

    bool isWatching(const char* names) const
    {
        return isIn(*m_cluster, State::Live) && !m_server->watches().empty() &&
               namesOf(*m_cluster) == QString::fromLatin1(names);
    }

    /// Answers the next requests of one sort, one with each function.
    using Reply = std::function<void(const Exchange&)>;
    void scriptNext(bool isWatch, const QList<Reply>& replies)
    {
        m_server->script = [isWatch, left = std::make_shared<QList<Reply>>(replies)](const Exchange& request) {
            if (left->isEmpty() || !(isWatch ? request.isWatch() : request.isListOf("resourceclaims")))
                return false;
            left->takeFirst()(request);
            return true;
        };
    }

    static Reply refusal(int status, const QByteArray& headers = {})
    {
        return [=](const Exchange& request) { request.refuse(status, headers); };
    }

    static Reply page(const std::vector<std::string>& names, const std::string& continueToken = {})
    {
        return [=](const Exchange& request) { request.replyJson(ScriptedServer::claimList(names, continueToken)); };
    }

    /// Changes the claims from "a" to "b" without a word to the open watch, which it returns.
    Exchange changeUnseen()
    {
        Exchange watch = m_server->watches().at(0);
        m_server->abandonWatches();
        m_server->removeClaim("a");
        m_server->addClaim("b");
        return watch;
    }

    std::ptrdiff_t listCount() const
    {
        return std::ranges::count_if(m_server->requests,
                                     [](const Exchange& request) { return request.isListOf("resourceclaims"); });
    }

private slots:
    void init()
    {
        m_server = std::make_unique<ScriptedServer>();
        m_server->addClaim("a");
    }
    void cleanup() { m_cluster.reset(); }

    void resumesFromTheLastVersionAndDropsACutLine()
    {
        open();
        AWAIT(*m_cluster, isWatching("a"));
        const Exchange first = m_server->watches()[0];
        QCOMPARE(first.query("resourceVersion"), u"5");
        m_server->abandonWatches();
        const QByteArray lines = ScriptedServer::event("ADDED", ScriptedServer::claim("b")) +
                                 ScriptedServer::event("BOOKMARK", manifest("{metadata: {resourceVersion: 'x&y'}}")) +
                                 ScriptedServer::event("ADDED", ScriptedServer::claim("cut")).chopped(9);
        for (const char byte : lines)
            first.stream(QByteArray(1, byte));
        first.stream({});
        AWAIT(*m_cluster, isWatching("a b"));
        QCOMPARE(m_server->watches()[0].query("resourceVersion"), u"x&y");
        QCOMPARE(listCount(), 1);
    }

    void listsAgainAfterAnyDoubt_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<int>("renewalStatus");
        QTest::newRow("410 in the stream") << ScriptedServer::event("ERROR", ScriptedServer::status(410)) << 0;
        QTest::newRow("500 in the stream") << ScriptedServer::event("ERROR", ScriptedServer::status(500)) << 0;
        QTest::newRow("HTML in the stream") << QByteArray("<html>\n") << 0;
        QTest::newRow("unknown event") << ScriptedServer::event("MOVED", ScriptedServer::claim("c")) << 0;
        QTest::newRow("410 as a status") << QByteArray() << 410;
        QTest::newRow("429") << QByteArray() << 429;
        QTest::newRow("cut") << QByteArray() << 0;
    }

    void listsAgainAfterAnyDoubt()
    {
        QFETCH(QByteArray, line);
        QFETCH(int, renewalStatus);
        open();
        AWAIT(*m_cluster, isWatching("a"));
        const Exchange watch = changeUnseen();
        if (renewalStatus != 0)
            scriptNext(true, {refusal(renewalStatus)});
        if (line.isEmpty() && renewalStatus == 0)
            watch.cut();
        else
            watch.stream(line);
        AWAIT(*m_cluster, isWatching("b"));
        QCOMPARE(m_seen.join(u','), u"a,b");
    }

    void neverPublishesPartOfAList_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("expired") << 410
                                 << QByteArray("{\"kind\":\"Status\",\"metadata\":{\"continue\":\"inconsistent\"}}");
        QTest::newRow("HTML") << 200 << QByteArray("<html>Sign in to the Wi-Fi</html>");
        QTest::newRow("cut") << 200
                             << QByteArray::fromStdString(toJson(ScriptedServer::claimList({"x", "y"}))).chopped(30);
        QTest::newRow("same page") << 200 << QByteArray::fromStdString(toJson(ScriptedServer::claimList({"x"}, "1")));
    }

    void neverPublishesPartOfAList()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QStringList tokens;
        const auto noting = [&](const Reply& reply) -> Reply {
            return [&tokens, reply](const Exchange& request) {
                tokens.append(request.query("continue"));
                reply(request);
            };
        };
        scriptNext(false,
                   {noting(page({"old"}, "1")), noting([&](const Exchange& request) { request.reply(status, body); }),
                    noting(page({"a"}, "2+=")), noting(page({"b"}))});
        open();
        AWAIT(*m_cluster, isWatching("a b"));
        QCOMPARE(m_seen, {QStringLiteral("a b")});
        QCOMPARE(tokens.join(u','), u",1,,2+=");
    }

    void anObjectWithoutANameMakesItsKindPartial()
    {
        scriptNext(false, {page({"", "a"})});
        open();
        AWAIT(*m_cluster, isWatching("a"));
        QCOMPARE(m_cluster->snapshot()->coverage(api::kind::ResourceClaim), api::Coverage::Partial);
    }

    void waitsWhenAskedButNotForEver()
    {
        QList<Reply> replies(9, refusal(429, "Retry-After: 0\r\n"));
        replies[4] = refusal(503, "Retry-After: 1\r\n");
        scriptNext(false, replies);
        QElapsedTimer timer;
        timer.start();
        open({.mode = RemoteOptions::Mode::ListOnce});
        AWAIT(*m_cluster, isIn(*m_cluster, State::Live));
        QVERIFY(timer.elapsed() >= 1000);

        scriptNext(false, QList<Reply>(20, [](const Exchange& request) {
                       request.reply(429, "Too many requests", "Retry-After: 0\r\n");
                   }));
        open({.mode = RemoteOptions::Mode::ListOnce});
        AWAIT(*m_cluster, isIn(*m_cluster, State::Failed));
        VERIFY_CONTAINS(describe(*m_cluster), u"Too many requests");
        QCOMPARE(listCount(), 20);
        QVERIFY(std::ranges::none_of(
            m_server->requests, [](const Exchange& request) { return request.isWatch() || request.method != "GET"; }));
    }

    void aRestartsBriefRefusalKeepsTheData()
    {
        RemoteOptions options = quickOptions();
        options.timings.refusalGrace = Milliseconds(patienceMs);
        open(options);
        AWAIT(*m_cluster, isWatching("a"));
        scriptNext(false, QList<Reply>(3, refusal(403)));
        changeUnseen().cut();
        AWAIT(*m_cluster, isWatching("b"));
        QCOMPARE(m_seen.join(u','), u"a,b");
    }

    void aKindThatKeepsFailingIsStale()
    {
        open();
        AWAIT(*m_cluster, isWatching("a"));
        scriptNext(false, QList<Reply>(10'000, refusal(500)));
        changeUnseen().stream(ScriptedServer::event("ERROR", ScriptedServer::status(410)));
        AWAIT(*m_cluster, isIn(*m_cluster, State::Stale));
        VERIFY_CONTAINS(describe(*m_cluster), u"Reading resourceclaims.resource.k8s.io fails.");
        QCOMPARE(namesOf(*m_cluster), u"a");
        m_server->script = {};
        AWAIT(*m_cluster, isWatching("b"));
    }

    void watchesThatEndAtOnceDoNotPassForLive()
    {
        open();
        AWAIT(*m_cluster, isWatching("a"));
        QString told;
        const QObject context;
        connect(m_cluster.get(), &Cluster::statusChanged, &context, [&] { told += describe(*m_cluster); });
        scriptNext(true, QList<Reply>(10'000, [](const Exchange& request) { request.reply(200, {}); }));
        changeUnseen().stream({});
        AWAIT(*m_cluster, namesOf(*m_cluster) == u"b" && told.contains(u"ends as soon as it begins"));
    }

    void aStalledWatchIsStaleUntilTheNetworkReturns()
    {
        RemoteOptions options = quickOptions();
        options.timings.silence = Milliseconds(100);
        options.timings.rediscovery = Milliseconds(patienceMs);
        open(options);
        AWAIT(*m_cluster, isWatching("a"));
        changeUnseen();
        m_server->setListening(false);
        m_server->script = [](const Exchange& request) {
            request.cut();
            return true;
        };
        const QDateTime lost = QDateTime::currentDateTimeUtc();
        AWAIT(*m_cluster, isIn(*m_cluster, State::Stale));
        const QDateTime since = m_cluster->status().staleSince;
        QVERIFY(since.isValid() && std::abs(since.secsTo(lost)) < 30);
        AWAIT(*m_cluster, describe(*m_cluster).contains(u"No connection"));
        QCOMPARE(m_cluster->status().staleSince, since);

        scriptNext(true, {refusal(410)});
        m_server->setListening(true);
        AWAIT(*m_cluster, isWatching("b"));
    }

    void aNetworkChangeWaitsForNoTimer()
    {
        RemoteOptions options = quickOptions();
        Timings& timings = options.timings;
        timings.silence = timings.rediscovery = timings.firstRetry = timings.longestRetry = std::chrono::hours(1);
        open(options);
        AWAIT(*m_cluster, isWatching("a"));
        changeUnseen();
        m_server->script = [](const Exchange& request) {
            request.cut();
            return true;
        };
        m_cluster->checkConnection();
        AWAIT(*m_cluster, isIn(*m_cluster, State::Stale));

        m_server->script = {};
        m_cluster->checkConnection();
        AWAIT(*m_cluster, isWatching("b"));
    }

    void aSleepIsNoticedByTheWallClock()
    {
        const auto slept = std::make_shared<std::atomic<int>>(0);
        RemoteOptions options = quickOptions();
        options.timings.silence = Milliseconds(200);
        options.timings.wallClock = [slept] { return QDateTime::currentDateTimeUtc().addSecs(*slept); };
        open(options);
        AWAIT(*m_cluster, isWatching("a"));
        changeUnseen();
        *slept = 3600;
        AWAIT(*m_cluster, isWatching("b"));
    }

    void aWatchThatOutlivesItsDeadlineIsReplaced()
    {
        RemoteOptions options = quickOptions();
        options.timings.shortestWatch = Milliseconds(100);
        options.timings.probe = Milliseconds(200);
        open(options);
        AWAIT(*m_cluster, isWatching("a"));
        changeUnseen();
        AWAIT(*m_cluster, namesOf(*m_cluster) == u"b");
    }

    void everyWatchIsDueWithinTwoMinutes()
    {
        open(RemoteOptions());
        AWAIT(*m_cluster, isWatching("a"));
        const Timings timings;
        const std::chrono::seconds lifetime(m_server->watches()[0].query("timeoutSeconds").toInt());
        QVERIFY(lifetime >= timings.shortestWatch && lifetime <= timings.shortestWatch * 2);
        QVERIFY(timings.shortestWatch * 2 + timings.probe * 2 < std::chrono::minutes(2));
    }

    void aWatchThatIsHeldBackIsStaleSinceItsLastDelivery()
    {
        RemoteOptions options = quickOptions();
        options.timings.shortestWatch = Milliseconds(100);
        options.timings.probe = Milliseconds(1000);
        open(options);
        AWAIT(*m_cluster, isWatching("a"));
        const QDateTime held = QDateTime::currentDateTimeUtc();
        changeUnseen();
        // Discovery goes on being answered. The next list is held too, so that the state can be seen.
        scriptNext(false, {[](const Exchange&) {}});
        AWAIT(*m_cluster, isIn(*m_cluster, State::Stale));
        VERIFY_CONTAINS(describe(*m_cluster), u"held back");
        QVERIFY(m_cluster->status().staleSince <= held);
    }

    void anApiWhoseServerIsDownKeepsItsKinds()
    {
        open();
        AWAIT(*m_cluster, isWatching("a"));
        int discoveries = 0;
        m_server->script = [&](const Exchange& request) {
            if (request.path() == u"/apis" && ++discoveries % 2 == 0)
                request.replyJson(manifest("{kind: APIGroupDiscoveryList, items: [{metadata: {name: resource.k8s.io}, "
                                           "versions: [{version: v1, freshness: Stale}]}]}"));
            else if (request.path() == u"/apis")
                request.replyJson(
                    manifest("{kind: APIGroupList, groups: [{versions: [{groupVersion: resource.k8s.io/v1}]}]}"));
            else if (request.path() == u"/apis/resource.k8s.io/v1")
                request.reply(503, "service unavailable");
            else
                return false;
            return true;
        };
        AWAIT(*m_cluster, discoveries > 2);
        m_cluster->fetch(claimRef("a"), this, [&](const Result<Value>&) { discoveries = -100; });
        AWAIT(*m_cluster, discoveries < 0);
        m_server->script = {};
        QVERIFY(isWatching("a"));
        QCOMPARE(m_seen.size(), 1);
    }

    void slowMetricsDelayOnlyWhoeverListsOnce()
    {
        std::vector<Exchange> held;
        m_server->script = [&](const Exchange& request) {
            if (request.path() == u"/metrics")
                held.push_back(request);
            return request.path() == u"/metrics";
        };
        open();
        const auto once = connectTo(m_server->writeKubeconfig(), {.mode = RemoteOptions::Mode::ListOnce});
        AWAIT(*m_cluster, isWatching("a") && namesOf(*once) == u"a" && held.size() == 2);
        QVERIFY(isIn(*once, State::Syncing));
        QCOMPARE(m_cluster->snapshot()->release().gate(api::Feature::DeviceTaints), api::Gate::Unconfirmed);
        for (const Exchange& request : held)
            request.reply(200, "# HELP\nkubernetes_feature_enabled{name=\"DRADeviceTaints\",stage=\"ALPHA\"} 1\n");
        AWAIT(*once, isIn(*once, State::Live));
        QCOMPARE(once->snapshot()->release().gate(api::Feature::DeviceTaints), api::Gate::On);
        AWAIT(*m_cluster, m_cluster->snapshot()->release().gate(api::Feature::DeviceTaints) == api::Gate::On);
    }

    void anObjectConfirmsTheFeatureThatItUses()
    {
        open();
        AWAIT(*m_cluster, isWatching("a"));
        Value claim = ScriptedServer::claim("b");
        claim.set("spec", manifest("{devices: {requests: [{name: r, exactly: {tolerations: [{operator: Exists}], "
                                   "capacity: {requests: {memory: 1}}}}]}}"));
        m_server->watches()[0].stream(ScriptedServer::event("ADDED", claim));
        AWAIT(*m_cluster, isWatching("a b"));
        QCOMPARE(m_cluster->snapshot()->release().gate(api::Feature::ConsumableCapacity), api::Gate::On);
        QCOMPARE(m_cluster->snapshot()->release().gate(api::Feature::DeviceTaints), api::Gate::Unconfirmed);
    }

    void everyOpenClusterKeepsUpdating()
    {
        open();
        AWAIT(*m_cluster, isWatching("a"));
        ScriptedServer other;
        const auto second = connectTo(other.writeKubeconfig());
        AWAIT(*second, !other.watches().empty());
        m_server->addClaim("b");
        other.addClaim("c");
        AWAIT(*m_cluster, isWatching("a b") && namesOf(*second) == u"c");
    }

    void aBurstIsMergedWhileTheReceiverIsBusy()
    {
        open();
        AWAIT(*m_cluster, isWatching("a"));
        QByteArray burst;
        for (int i = 0; i < 2000; ++i)
            burst += ScriptedServer::event("ADDED", ScriptedServer::claim("c" + std::to_string(i)));
        m_server->watches()[0].stream(burst);
        AWAIT(*m_cluster, m_cluster->snapshot()->table(api::kind::ResourceClaim).size() == 2001);
        QVERIFY2(m_seen.size() < 200, qPrintable(QString::number(m_seen.size())));
    }

    void listsGiveWayToTheKindThatTheUserWaitsFor()
    {
        Store store([] {});
        const Clock::time_point late = Clock::now() + std::chrono::hours(1);
        QVERIFY(!store.giveWay(api::kind::Pod, late).isRunning());

        store.hurry(api::kind::ResourceClaim);
        QVERIFY(!store.giveWay(api::kind::ResourceClaim, late).isRunning());
        const Task<> patient = store.giveWay(api::kind::Pod, late);
        const Task<> impatient = store.giveWay(api::kind::Node, Clock::now() + Milliseconds(20));
        QTRY_VERIFY_WITH_TIMEOUT(!impatient.isRunning(), patienceMs);
        QVERIFY(patient.isRunning());

        store.setCoverage(api::kind::ResourceClaim, api::Coverage::Forbidden);
        QTRY_VERIFY_WITH_TIMEOUT(!patient.isRunning(), patienceMs);
    }

    void syncingDoesNotWaitForTheGlobalPool()
    {
        QThreadPool* pool = QThreadPool::globalInstance();
        QSemaphore answered;
        for (int i = 0; i < pool->maxThreadCount(); ++i)
            pool->start([&answered] { answered.acquire(); });
        const auto released = qScopeGuard([&] {
            answered.release(pool->maxThreadCount());
            pool->waitForDone();
        });
        open();
        AWAIT(*m_cluster, isWatching("a"));
        const std::weak_ptr<const api::Object> removed = m_cluster->snapshot()->find(claimRef("a"));
        m_server->removeClaim("a");
        AWAIT(*m_cluster, removed.expired());
    }

    void aReadEndsWithItsContext()
    {
        RemoteOptions options = quickOptions();
        options.timings.request = std::chrono::hours(1);
        open(options);
        AWAIT(*m_cluster, isWatching("a"));
        std::optional<Exchange> held;
        m_server->script = [&](const Exchange& request) {
            if (!request.path().endsWith(u"/slow"))
                return false;
            held = request;
            return true;
        };
        auto context = std::make_unique<QObject>();
        const auto captured = std::make_shared<int>();
        m_cluster->fetch(claimRef("slow"), context.get(), [captured](const Result<Value>&) {});
        AWAIT(*m_cluster, held.has_value());
        context.reset();
        QCOMPARE(captured.use_count(), 1);
        AWAIT(*m_cluster, !held->socket || held->socket->state() != QAbstractSocket::ConnectedState);
        QVERIFY(isWatching("a"));
    }

    void aWriteOutlastsItsContext()
    {
        open();
        AWAIT(*m_cluster, isWatching("a"));
        auto context = std::make_unique<QObject>();
        m_cluster->write(creationOf(claimNamed("wanted")), context.get(),
                         [](const Result<Written>&) { QFAIL("Called"); });
        context.reset();
        AWAIT(*m_cluster, std::ranges::any_of(m_server->requests,
                                              [](const Exchange& request) { return request.body.contains("wanted"); }));
    }

    void noCallbackOutlivesItsContextOrCluster()
    {
        open();
        AWAIT(*m_cluster, isWatching("a"));
        int calls = 0;
        auto context = std::make_unique<QObject>();
        m_cluster->fetchAll(
            api::kind::ResourceClaim, context.get(), [&](const std::vector<Value>&) { ++calls; },
            [&](const Result<>&) { ++calls; });
        context.reset();
        CLAIMBOARD_VERIFY_OK(fetch(*m_cluster, claimRef("a")));
        m_cluster->fetch(claimRef("a"), this, [&](const Result<Value>&) { m_cluster.reset(); });
        m_cluster->fetch(claimRef("a"), this, [&](const Result<Value>&) { m_cluster.reset(); });
        QTRY_VERIFY_WITH_TIMEOUT(!m_cluster, patienceMs);
        QCOMPARE(calls, 0);
    }
};

CLAIMBOARD_TEST(StayingTrueTest)
#include "stayingtruetest.moc"
