#include "harness.h"

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

/// Writes to a real API server through a gateway that loses one request, or its answer.
class LostWriteTest : public QObject
{
    Q_OBJECT

    enum class Loss { None, Answer, Request, GatewayTimeout };

    ControlPlane m_plane{{.parts = {Part::Etcd, Part::ApiServer}}};
    ScriptedServer m_gateway;
    std::unique_ptr<RemoteCluster> m_cluster;
    Loss m_nextLoss = Loss::None;
    std::function<void()> m_meanwhile;
    int m_arrivals = 0;
    std::string m_name;

    void pass(const Exchange& request)
    {
        const bool isWrite = request.method != "GET";
        const Loss loss = isWrite ? std::exchange(m_nextLoss, Loss::None) : Loss::None;
        Result<QByteArray> answer = QByteArray();
        if (loss != Loss::Request) {
            m_arrivals += isWrite ? 1 : 0;
            answer = m_plane.requestText(request.method, request.target.toStdString(), request.body,
                                         request.headers.value("content-type"));
        }
        if (loss != Loss::None && m_meanwhile)
            std::exchange(m_meanwhile, {})();
        if (loss == Loss::GatewayTimeout)
            request.reply(504, "<html>Gateway Timeout</html>", "Retry-After: 0\r\n");
        else if (loss != Loss::None)
            request.cut();
        else if (answer)
            request.reply(200, *answer);
        else
            request.refuse(answer.error().httpStatus);
    }

    Result<Written> sendLosing(Loss loss, const Write& write)
    {
        m_nextLoss = loss;
        m_arrivals = 0;
        return send(*m_cluster, write);
    }

    Value stored() { return *m_plane.get(claimPath(m_name)); }
    static Value labelPatch(const char* value) { return manifest(concat("{metadata: {labels: {a: ", value, "}}}")); }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("loss");
        QTest::newRow("answer lost") << static_cast<int>(Loss::Answer);
        QTest::newRow("request lost") << static_cast<int>(Loss::Request);
        QTest::newRow("gateway timeout") << static_cast<int>(Loss::GatewayTimeout);
    }

    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        m_gateway.script = [this](const Exchange& request) {
            pass(request);
            return true;
        };
        // The gateway passes no Accept header on, so this also covers discovery in its older form.
        RemoteOptions options = quickOptions();
        options.mode = RemoteOptions::Mode::ListOnce;
        options.kinds = {api::kind::Namespace};
        m_cluster = connectTo(m_gateway.writeKubeconfig(), options);
        AWAIT(*m_cluster, isIn(*m_cluster, State::Live));
    }

    void init()
    {
        static int count = 0;
        m_name = "claim-" + std::to_string(++count);
        CLAIMBOARD_VERIFY_OK(m_plane.apply(claimNamed(m_name)));
    }

    void createsOnceEvenWithAGeneratedName()
    {
        QFETCH_GLOBAL(int, loss);
        Value claim = claimNamed("");
        claim.set("metadata", Value::object({{"generateName", "job-"}, {"labels", Value::object({{"run", m_name}})}}));
        const Result<Written> created = sendLosing(Loss(loss), creationOf(claim));
        CLAIMBOARD_VERIFY_OK(created);
        QCOMPARE(m_arrivals, 1);
        const Value found = *m_plane.get("/apis/resource.k8s.io/v1/resourceclaims?labelSelector=run=" + m_name);
        QCOMPARE(found["items"].items().size(), 1U);
        QCOMPARE(found["items"].at(0)["metadata"]["uid"], created->object["metadata"]["uid"]);
    }

    void doesNotTakeAnExistingObjectForItsOwn()
    {
        QFETCH_GLOBAL(int, loss);
        const Write write = creationOf(claimNamed(m_name + "-twice"));
        CLAIMBOARD_VERIFY_OK(sendLosing(Loss::None, write));
        QCOMPARE(sendLosing(Loss(loss), write).error().category, Error::Category::AlreadyExists);
    }

    void replacesOnce()
    {
        QFETCH_GLOBAL(int, loss);
        Write write{Write::Verb::Replace, claimRef(m_name), stored()};
        write.body.edit("metadata").edit("labels").set("a", "mine");
        CLAIMBOARD_VERIFY_OK(sendLosing(Loss(loss), write));
        QCOMPARE(m_arrivals, 1);
        QCOMPARE(stored()["metadata"]["labels"]["a"].text(), "mine");
    }

    void patchesOnce()
    {
        QFETCH_GLOBAL(int, loss);
        CLAIMBOARD_VERIFY_OK(sendLosing(Loss(loss), {Write::Verb::MergePatch, claimRef(m_name), labelPatch("mine")}));
        QCOMPARE(m_arrivals, 1);
        QCOMPARE(stored()["metadata"]["labels"]["a"].text(), "mine");
    }

    void neverOverwritesALaterChange()
    {
        QFETCH_GLOBAL(int, loss);
        m_meanwhile = [this] { std::ignore = m_plane.patch(claimPath(m_name), labelPatch("theirs")); };
        const Result<Written> patched =
            sendLosing(Loss(loss), {Write::Verb::MergePatch, claimRef(m_name), labelPatch("mine")});
        VERIFY_CONTAINS(patched.error().message, u"not known whether");
        QCOMPARE(stored()["metadata"]["labels"]["a"].text(), "theirs");
    }

    void neverRepeatsAJsonPatch()
    {
        QFETCH_GLOBAL(int, loss);
        const Write write{Write::Verb::JsonPatch, claimRef(m_name),
                          manifest("[{op: add, path: /metadata/labels, value: {a: b}}]")};
        VERIFY_CONTAINS(sendLosing(Loss(loss), write).error().message, u"not known whether");
        QCOMPARE(m_arrivals, Loss(loss) == Loss::Request ? 0 : 1);
    }

    void deletesOnceAndSparesASuccessor()
    {
        QFETCH_GLOBAL(int, loss);
        const Write write{
            .verb = Write::Verb::Delete, .target = claimRef(m_name), .uid = stored()["metadata"]["uid"].string()};
        if (Loss(loss) != Loss::Request)
            m_meanwhile = [this] { std::ignore = m_plane.apply(claimNamed(m_name)); };
        CLAIMBOARD_VERIFY_OK(sendLosing(Loss(loss), write));
        QCOMPARE(m_arrivals, 1);
        QCOMPARE(static_cast<bool>(m_plane.get(claimPath(m_name))), Loss(loss) != Loss::Request);
    }
};

CLAIMBOARD_TEST(LostWriteTest)
#include "lostwritetest.moc"
