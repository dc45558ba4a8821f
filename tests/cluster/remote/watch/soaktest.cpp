#include "cluster/remote/harness.h"

#include "support/relay.h"

#include <QRandomGenerator>

#include <set>

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

/// Changes objects on a real server while that server and the way to it fail, and ends each round with the snapshot
/// equal to a fresh list. CLAIMBOARD_SOAK_ROUNDS and CLAIMBOARD_SOAK_SEED choose the run.
class SoakTest : public QObject
{
    Q_OBJECT

    enum class Fault { Cut, FreezeServer, KillServer, FreezeEtcd, KillEtcd };
    static constexpr std::array faultNames{"cut", "frozen server", "killed server", "frozen etcd", "killed etcd"};

    ControlPlane m_plane{{.parts = {Part::Etcd, Part::ApiServer}}};
    QRandomGenerator m_random;
    std::set<std::string> m_paths;
    int m_changeCount = 0;

    Value randomObject()
    {
        const std::string name = "object-" + std::to_string(m_random.bounded(12));
        const std::array objects{claimNamed(name),
                                 manifest(concat("{apiVersion: v1, kind: Node, metadata: {name: ", name, "}}")),
                                 manifest(concat("{apiVersion: v1, kind: Pod, metadata: {name: ", name,
                                                 "}, spec: {containers: [{name: c, image: i}]}}"))};
        Value object = objects[m_random.bounded(3)];
        object.edit("metadata").edit("labels").set("change", std::to_string(++m_changeCount));
        return object;
    }

    void changeObjects()
    {
        for (int left = m_random.bounded(3, 10); left > 0; --left) {
            const Value object = randomObject();
            const Result<std::string> path = m_plane.pathOf(object);
            CLAIMBOARD_VERIFY_OK(path);
            if (m_random.bounded(3) == 0 && m_paths.erase(*path) != 0) {
                CLAIMBOARD_VERIFY_OK(m_plane.remove(*path));
            } else {
                CLAIMBOARD_VERIFY_OK(m_plane.apply(object));
                m_paths.insert(*path);
            }
        }
    }

    void inject(Fault fault, Relay& relay, const Cluster& subject)
    {
        const Part part = fault == Fault::FreezeEtcd || fault == Fault::KillEtcd ? Part::Etcd : Part::ApiServer;
        if (fault == Fault::Cut) {
            // Some cuts fall into the lists that follow the one before.
            for (int cuts = m_random.bounded(1, 4); cuts > 0; --cuts) {
                relay.cutConnections();
                changeObjects();
            }
        } else if (fault == Fault::KillServer || fault == Fault::KillEtcd) {
            CLAIMBOARD_VERIFY_OK(m_plane.kill(part));
            if (part == Part::ApiServer)
                AWAIT(subject, isIn(subject, State::Stale));
            CLAIMBOARD_VERIFY_OK(m_plane.revive(part));
            AWAIT(subject, m_plane.get("/api/v1/namespaces/default"));
        } else {
            CLAIMBOARD_VERIFY_OK(m_plane.freeze(part));
            if (part == Part::ApiServer)
                AWAIT(subject, isIn(subject, State::Stale));
            else
                relay.cutConnections();
            CLAIMBOARD_VERIFY_OK(m_plane.thaw(part));
        }
    }

    static std::string lineOf(api::GroupKind kind, std::string_view uid, std::string_view version)
    {
        return concat(kind, " ", uid, " ", version);
    }

    std::set<std::string> freshList()
    {
        std::set<std::string> lines;
        for (const auto& [kind, path] :
             {std::pair(api::kind::ResourceClaim, "/apis/resource.k8s.io/v1/resourceclaims"),
              std::pair(api::kind::Node, "/api/v1/nodes"), std::pair(api::kind::Pod, "/api/v1/pods")}) {
            const Result<Value> list = m_plane.get(path);
            if (!list)
                return {};
            for (const Value& item : (*list)["items"].items())
                lines.insert(lineOf(kind, item["metadata"]["uid"].text(), item["metadata"]["resourceVersion"].text()));
        }
        return lines;
    }

    static std::set<std::string> heldBy(const Cluster& subject)
    {
        std::set<std::string> lines;
        for (const api::GroupKind kind : {api::kind::ResourceClaim, api::kind::Node, api::kind::Pod}) {
            for (const auto& entry : subject.snapshot()->table(kind))
                lines.insert(lineOf(kind, entry.second->uid.string(), entry.second->resourceVersion));
        }
        return lines;
    }

private slots:
    void endsEachRoundEqualToAFreshList()
    {
        const int rounds = qEnvironmentVariable("CLAIMBOARD_SOAK_ROUNDS", QStringLiteral("5")).toInt();
        m_random.seed(qEnvironmentVariable("CLAIMBOARD_SOAK_SEED", QStringLiteral("1")).toUInt());
        CLAIMBOARD_START_OR_SKIP(m_plane);
        Relay relay(Relay::Protocol::Plain, static_cast<quint16>(QUrl(m_plane.serverUrl()).port()));
        const QByteArray relayed =
            readTestFile(m_plane.kubeconfig())
                .replace(m_plane.serverUrl().toUtf8(), "https://127.0.0.1:" + QByteArray::number(relay.port()));
        RemoteOptions options = quickOptions();
        options.timings.silence = Milliseconds(300);
        options.timings.probe = Milliseconds(1000);
        const auto remote = connectTo(writeTestFile(m_plane.filePath(QStringLiteral("relayed")), relayed), options);
        AWAIT(*remote, isIn(*remote, State::Live));

        std::map<Fault, qint64> slowest;
        for (int round = 0; round < rounds; ++round) {
            const auto fault = static_cast<Fault>(round % faultNames.size());
            changeObjects();
            inject(fault, relay, *remote);
            changeObjects();
            if (QTest::currentTestFailed())
                return;
            QElapsedTimer timer;
            timer.start();
            const std::set<std::string> truth = freshList();
            QCOMPARE(truth.size(), m_paths.size());
            AWAIT(*remote, isIn(*remote, State::Live) && heldBy(*remote) == truth);
            slowest[fault] = std::max(slowest[fault], timer.elapsed());
        }
        qInfo("%d rounds, %d changes", rounds, m_changeCount);
        for (const auto& [fault, milliseconds] : slowest)
            qInfo("%s: equal at most %lld ms after the last change", faultNames.at(static_cast<std::size_t>(fault)),
                  milliseconds);
    }
};

CLAIMBOARD_TEST(SoakTest)
#include "soaktest.moc"
