#include "cluster/logsubscription.h"
#include "cluster/remote/harness.h"
#include "cluster/sandbox/sandbox.h"

#include <QSignalSpy>
#include <QTcpSocket>

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

class LogSubscriptionTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<ScriptedServer> m_server;
    std::unique_ptr<RemoteCluster> m_cluster;
    std::optional<Exchange> m_stream; ///< The latest request for a log.

    static LogSource trainer() { return {Atom("default"), "trainer", "main"}; }
    static QString textOf(const LogSubscription& log) { return toQString(join(log.buffer().lines(), "|")); }
    bool isStreamOpen() const
    {
        return m_stream->socket && m_stream->socket->state() == QAbstractSocket::ConnectedState;
    }

private slots:
    void init()
    {
        m_stream.reset();
        m_server = std::make_unique<ScriptedServer>();
        m_server->script = [this](const Exchange& request) {
            if (!request.path().contains(u"/trainer/"))
                return false;
            request.beginStream();
            m_stream = request;
            return true;
        };
        m_cluster = connectTo(m_server->writeKubeconfig());
    }
    void cleanup() { m_cluster.reset(); }

    void linesDoNotDependOnHowBytesArrive()
    {
        const LogSubscription log(*m_cluster, {Atom("default"), "trainer", "a&b"});
        AWAIT(*m_cluster, m_stream && isIn(*m_cluster, State::Live));
        QCOMPARE(m_stream->query("container"), u"a&b");
        const QSignalSpy snapshots(m_cluster.get(), &Cluster::snapshotChanged);
        for (const char byte : QByteArray("größe\r\n\nlast"))
            m_stream->stream(QByteArray(1, byte));
        AWAIT(*m_cluster, textOf(log) == u"größe|");
        QVERIFY(!log.outcome());
        m_stream->stream({});
        AWAIT(*m_cluster, log.outcome());
        CLAIMBOARD_VERIFY_OK(*log.outcome());
        QCOMPARE(textOf(log), u"größe||last");
        QCOMPARE(snapshots.size(), 0);
    }

    void aFloodKeepsTheNewestLinesAndCountsTheRest()
    {
        constexpr std::size_t count = 5 * LogBuffer::mostLines;
        const LogSubscription log(*m_cluster, trainer());
        AWAIT(*m_cluster, m_stream);
        QByteArray flood;
        for (std::size_t i = 0; i < count; ++i)
            flood += QByteArray::number(qulonglong{i}) + '\n';
        m_stream->stream(flood);
        m_stream->stream({});
        AWAIT(*m_cluster, log.outcome());
        QCOMPARE(log.buffer().droppedCount(), count - LogBuffer::mostLines);
        QCOMPARE(log.buffer().lines().size(), LogBuffer::mostLines);
        for (std::size_t i = 0; i < LogBuffer::mostLines; ++i)
            QCOMPARE(log.buffer().lines()[i], std::to_string(log.buffer().droppedCount() + i));
    }

    void aLineWithoutEndStaysWithinTheLimitInWholeCharacters()
    {
        const LogSubscription log(*m_cluster, trainer());
        AWAIT(*m_cluster, m_stream);
        m_stream->stream(QByteArray("€").repeated(LogBuffer::mostBytes / 2));
        m_stream->stream({});
        AWAIT(*m_cluster, log.outcome());
        const std::string held = join(log.buffer().lines(), "");
        QVERIFY(held.size() <= LogBuffer::mostBytes && held.size() > LogBuffer::mostBytes / 2);
        for (const std::string& line : log.buffer().lines())
            QVERIFY(line.starts_with("€") && line.ends_with("€"));
    }

    void aQuietLogIsNoFailure()
    {
        RemoteOptions options = quickOptions();
        options.timings.request = Milliseconds(1000);
        m_cluster = connectTo(m_server->writeKubeconfig(), options);
        AWAIT(*m_cluster, isIn(*m_cluster, State::Live));
        const LogSubscription log(*m_cluster, trainer());
        AWAIT(*m_cluster, m_stream);
        // An ordinary request that begins later and is never answered marks the passing of that limit.
        m_server->script = [](const Exchange& request) { return request.path().endsWith(u"/slow"); };
        QCOMPARE(fetch(*m_cluster, claimRef("slow")).error().category, Error::Category::Unreachable);
        m_stream->stream("awake\n");
        AWAIT(*m_cluster, textOf(log) == u"awake");
    }

    void theStreamEndsWithItsOwner()
    {
        auto owner = std::make_unique<QObject>();
        const auto* log = new LogSubscription(*m_cluster, trainer(), owner.get());
        connect(log, &LogSubscription::linesArrived, this, [&] { owner.reset(); });
        AWAIT(*m_cluster, m_stream);
        QVERIFY(isStreamOpen());
        m_stream->stream("first\n");
        AWAIT(*m_cluster, !owner && !isStreamOpen());
    }

    void aCutStreamResumesWithoutLosingOrRepeatingALine()
    {
        const QByteArray early = "2026-01-05T09:00:07.100000000Z one\n2026-01-05T09:00:07.200000000Z same\n";
        const QByteArray late = "2026-01-05T09:00:07.200000000Z same\n2026-01-05T09:00:08.000000000Z two\n";
        const LogSubscription log(*m_cluster, trainer());
        AWAIT(*m_cluster, m_stream);
        QCOMPARE(m_stream->query("timestamps"), u"true");
        m_stream->stream(early + late.left(33));
        AWAIT(*m_cluster, log.buffer().lines().size() == 2);
        std::exchange(m_stream, std::nullopt)->cut();
        AWAIT(*m_cluster, m_stream);
        QCOMPARE(log.interruption().value().category, Error::Category::Unreachable);
        QCOMPARE(m_stream->query("sinceTime"), u"2026-01-05T09:00:07Z");
        m_stream->stream(early + late);
        m_stream->stream({});
        AWAIT(*m_cluster, log.outcome());
        QCOMPARE(textOf(log), QString::fromUtf8(early + late).trimmed().replace(u'\n', u'|'));
        QVERIFY(!log.interruption());
    }

    void endsWithTheCluster()
    {
        const LogSubscription closed(*m_cluster, trainer());
        m_cluster.reset();
        QCOMPARE(closed.outcome().value().error().category, Error::Category::Cancelled);
    }

    void readsTheTimeOfALine_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<qint64>("nanoseconds");
        QTest::addColumn<QByteArray>("rest");
        QTest::newRow("whole") << QByteArray("1970-01-01T00:00:02.000000005Z a b") << 2'000'000'005LL
                               << QByteArray("a b");
        QTest::newRow("short") << QByteArray("1970-01-01T00:00:02.5Z ") << 2'500'000'000LL << QByteArray();
        QTest::newRow("zone") << QByteArray("1970-01-01T08:00:02+08:00 a") << 2'000'000'000LL << QByteArray("a");
        for (const QByteArray text : {"", "plain words", "9999-01-01T00:00:00Z a", "1970-01-01T00:00:02.5Z"})
            QTest::addRow("none in '%s'", text.constData()) << text << 0LL << text;
    }

    void readsTheTimeOfALine()
    {
        QFETCH(QByteArray, line);
        std::string_view text(line.constData(), line.size());
        QTEST(qint64{takeLogTime(text).value_or(LogTime()).count()}, "nanoseconds");
        QTEST(QByteArray(text.data(), std::ssize(text)), "rest");
    }

    void aSnapshotSaysThatItHasNoLogs()
    {
        const std::unique_ptr<Sandbox> files(Sandbox::fromFiles({QStringLiteral("cluster.yaml")}));
        const LogSubscription log(*files, trainer());
        AWAIT(*files, log.outcome());
        VERIFY_CONTAINS(log.outcome()->error().message, u"has no logs");
    }

    /// No kubelet can run here, so the scripted server stands in for the one behind the API server.
    void followsThroughARealApiServer()
    {
        ControlPlane plane({.parts = {Part::Etcd, Part::ApiServer}});
        CLAIMBOARD_START_OR_SKIP(plane);
        CLAIMBOARD_VERIFY_OK(plane.applyAll(concat(
            "{apiVersion: v1, kind: Node, metadata: {name: n0}, status: {addresses: [{type: InternalIP, address: "
            "127.0.0.1}], daemonEndpoints: {kubeletEndpoint: {Port: ",
            std::to_string(m_server->port()),
            "}}}}\n---\n{apiVersion: v1, kind: Pod, metadata: {name: trainer}, spec: {nodeName: n0, containers: "
            "[{name: main, image: i}, {name: side, image: i}]}}")));
        m_cluster = connectTo(plane.kubeconfig());

        auto log = std::make_unique<LogSubscription>(*m_cluster, trainer());
        AWAIT(*m_cluster, m_stream || log->outcome());
        QVERIFY2(m_stream, qPrintable(log->outcome().value_or(Error()).error().toString()));
        QCOMPARE(m_stream->path(), u"/containerLogs/default/trainer/main");
        QCOMPARE(m_stream->query("follow"), u"true");
        m_stream->stream("epoch 1\n");
        AWAIT(*m_cluster, textOf(*log) == u"epoch 1");
        log.reset();
        AWAIT(*m_cluster, !isStreamOpen());

        const LogSubscription unnamed(*m_cluster, {Atom("default"), "trainer"});
        AWAIT(*m_cluster, unnamed.outcome());
        VERIFY_CONTAINS(unnamed.outcome()->error().message, u"a container name must be specified");

        const auto limited = connectTo(plane.limitedKubeconfig());
        const LogSubscription refused(*limited, trainer());
        AWAIT(*limited, refused.outcome());
        VERIFY_CONTAINS(refused.outcome()->error().message, u"pods/log");
    }
};

CLAIMBOARD_TEST(LogSubscriptionTest)
#include "logsubscriptiontest.moc"
