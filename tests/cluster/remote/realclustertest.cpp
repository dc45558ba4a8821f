#include "harness.h"

#include "cluster/export/snapshotinfo.h"
#include "manifest/json/json.h"

#include <QSignalSpy>

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

/// Reading and writing against a real API server with the default gates of 1.34.
class RealClusterTest : public QObject
{
    Q_OBJECT

    ControlPlane m_plane{{.parts = {Part::Etcd, Part::ApiServer}, .gates = QString()}};
    std::unique_ptr<RemoteCluster> m_cluster;

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        CLAIMBOARD_VERIFY_OK(applyFile(m_plane, "tests/cluster/remote/cluster.yaml"));
        m_cluster = connectTo(m_plane.kubeconfig());
        AWAIT(*m_cluster, isIn(*m_cluster, State::Live));
    }

    void syncsEveryServedKind()
    {
        const api::SnapshotPtr snapshot = m_cluster->snapshot();
        QCOMPARE(m_cluster->id(), u"context:local-1.34.3");
        QCOMPARE(snapshot->release().toString(), "1.34.3");
        QCOMPARE(snapshot->find<api::ResourceSlice>({}, "node-0-gpus")->devices.size(), 2U);
        QCOMPARE(namesOf(*m_cluster, api::kind::Node), u"node-0");
        QCOMPARE(namesOf(*m_cluster, api::kind::Event), u"trainer.warning");
        QCOMPARE(snapshot->coverage(api::kind::Pod), api::Coverage::Complete);
        QCOMPARE(snapshot->coverage(api::kind::DeviceTaintRule), api::Coverage::NotServed);
        QCOMPARE(m_cluster->served(api::kind::ResourceClaim)->apiVersion, "resource.k8s.io/v1");
        QCOMPARE(m_cluster->status().warnings, QStringList());
    }

    void readsGatesFromMetrics()
    {
        AWAIT(*m_cluster, m_cluster->snapshot()->release().gate(api::Feature::PartitionableDevices) == api::Gate::Off);
        QCOMPARE(m_cluster->snapshot()->release().gate(api::Feature::PrioritizedList), api::Gate::On);
    }

    void publishesOnlyWhatChanged()
    {
        QStringList changed;
        const QObject context;
        connect(m_cluster.get(), &Cluster::snapshotChanged, &context,
                [&](const std::vector<api::ObjectChange>& changes) {
                    for (const api::ObjectChange& change : changes)
                        changed.append(
                            toQString(concat(change.before ? "-" : "", change.after ? "+" : "", change.object().name)));
                });
        CLAIMBOARD_VERIFY_OK(m_plane.apply(claimNamed("watched")));
        AWAIT(*m_cluster, changed.size() == 1);
        CLAIMBOARD_VERIFY_OK(m_plane.patch(claimPath("watched"), manifest("{metadata: {labels: {a: b}}}")));
        AWAIT(*m_cluster, changed.size() == 2);
        CLAIMBOARD_VERIFY_OK(m_plane.remove(claimPath("watched")));
        AWAIT(*m_cluster, changed.size() == 3);
        QCOMPARE(changed.join(u' '), u"+watched -+watched -watched");
    }

    void listsOnceWithItsGates()
    {
        const auto remote =
            connectTo(m_plane.kubeconfig(), {.mode = RemoteOptions::Mode::ListOnce, .kinds = {api::kind::Node}});
        AWAIT(*remote, isIn(*remote, State::Live));
        QCOMPARE(namesOf(*remote, api::kind::Node), u"node-0");
        QCOMPARE(remote->snapshot()->coverage(api::kind::Pod), api::Coverage::Pending);
        QCOMPARE(remote->snapshot()->release().gate(api::Feature::PartitionableDevices), api::Gate::Off);
    }

    void signsInWithAClientCertificate()
    {
        const auto remote = connectTo(m_plane.certificateKubeconfig());
        AWAIT(*remote, isIn(*remote, State::Live));
        QCOMPARE(namesOf(*remote, api::kind::Node), u"node-0");
    }

    void signsInWithACertificateFromAPluginUnderAnotherServerName()
    {
        Value output = manifest("{apiVersion: client.authentication.k8s.io/v1beta1, kind: ExecCredential}");
        output.edit("status").set("clientCertificateData",
                                  readTestFile(m_plane.filePath(QStringLiteral("client.crt"))).toStdString());
        output.edit("status").set("clientKeyData",
                                  readTestFile(m_plane.filePath(QStringLiteral("client.key"))).toStdString());
        const QString file =
            writeTestFile(m_plane.filePath(QStringLiteral("output")), QByteArray::fromStdString(toJson(output)));
        const auto remote = connectTo(kubeconfigFor(
            m_plane,
            QStringLiteral("exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: cat, args: ['%1']}")
                .arg(file),
            QStringLiteral("tls-server-name: control-plane.test")));
        AWAIT(*remote, isIn(*remote, State::Live));
        QCOMPARE(namesOf(*remote, api::kind::Node), u"node-0");
    }

    void explainsAKeyThatDoesNotMatch()
    {
        const auto remote =
            connectTo(kubeconfigFor(m_plane, QStringLiteral("client-certificate: client.crt, client-key: server.key")));
        AWAIT(*remote, isIn(*remote, State::Failed));
        VERIFY_CONTAINS(describe(*remote), u"the key must belong to the client certificate");
    }

    void fetchesObjectsEventsAndSchemas()
    {
        const api::ObjectRef pod{api::kind::Pod, Atom("default"), "trainer"};
        const Result<Value> whole = fetch(*m_cluster, pod);
        CLAIMBOARD_VERIFY_OK(whole);
        QCOMPARE((*whole)["spec"]["containers"].at(0)["image"].text(), "trainer:1");
        QCOMPARE(fetch(*m_cluster, claimRef("absent")).error().category, Error::Category::NotFound);
        QCOMPARE(fetch(*m_cluster, claimRef("a?watch=true#")).error().category, Error::Category::NotFound);

        const auto eventsOf = [&](const api::ObjectRef& subject) {
            return resultOf<std::vector<api::Event>>(
                [&](QObject* context, auto done) { m_cluster->fetchEvents(subject, context, done); });
        };
        const auto events = eventsOf(pod);
        CLAIMBOARD_VERIFY_OK(events);
        QCOMPARE(events->size(), 2U);
        QCOMPARE(events->front().name, "trainer.warning");
        QVERIFY(eventsOf({pod.kind, pod.ns, "trainer,type=Warning"})->empty());

        const auto schema = [&] {
            return resultOf<std::shared_ptr<const Value>>(
                [&](QObject* context, auto done) { m_cluster->fetchOpenApi("resource.k8s.io/v1", context, done); });
        };
        const auto first = schema();
        CLAIMBOARD_VERIFY_OK(first);
        QVERIFY((**first)["components"]["schemas"].contains("io.k8s.api.resource.v1.ResourceClaim"));
        QCOMPARE(*schema(), *first);
    }

    void createsReplacesAndDeletes()
    {
        Value copy = claimNamed("written");
        copy.edit("metadata").set("resourceVersion", "1");
        const Result<Written> created = send(*m_cluster, creationOf(copy));
        CLAIMBOARD_VERIFY_OK(created);
        QCOMPARE(created->warnings, QStringList());
        QCOMPARE(send(*m_cluster, creationOf(copy)).error().category, Error::Category::AlreadyExists);

        Write replace{Write::Verb::Replace, claimRef("written"), created->object};
        replace.body.edit("metadata").edit("labels").set("a", "b");
        const Result<Written> replaced = send(*m_cluster, replace);
        CLAIMBOARD_VERIFY_OK(replaced);
        QCOMPARE(replaced->warnings, QStringList());
        QCOMPARE(send(*m_cluster, replace).error().category, Error::Category::Conflict);

        replace.body = replaced->object;
        replace.body.edit("spec").edit("devices").edit("requests").editItems()[0].set("name", "other");
        const Error immutable = send(*m_cluster, replace).error();
        QCOMPARE(immutable.category, Error::Category::Immutable);
        QCOMPARE(immutable.causes.at(0).place.field, u"spec");
        QVERIFY2(!immutable.toString().contains(u'{'), qPrintable(immutable.toString()));

        Write removal{.verb = Write::Verb::Delete, .target = claimRef("written"), .uid = "another"};
        QCOMPARE(send(*m_cluster, removal).error().category, Error::Category::Conflict);
        removal.uid = created->object["metadata"]["uid"].string();
        removal.isDryRun = true;
        CLAIMBOARD_VERIFY_OK(send(*m_cluster, removal));
        CLAIMBOARD_VERIFY_OK(m_plane.get(claimPath("written")));
        removal.isDryRun = false;
        CLAIMBOARD_VERIFY_OK(send(*m_cluster, removal));
        QCOMPARE(m_plane.get(claimPath("written")).error().httpStatus, 404);
    }

    void placesRefusalsAtTheirField_data()
    {
        QTest::addColumn<QByteArray>("exactly");
        QTest::addColumn<QString>("field");
        QTest::newRow("value") << QByteArray("count: -1") << "spec.devices.requests[0].exactly.count";
        QTest::newRow("unknown field") << QByteArray("cuont: 1") << "spec.devices.requests[0].exactly.cuont";
        QTest::newRow("type") << QByteArray("count: many") << "spec.devices.requests.exactly.count";
    }

    void placesRefusalsAtTheirField()
    {
        QFETCH(QByteArray, exactly);
        Write write = creationOf(claimNamed("refused"));
        write.isDryRun = true;
        write.body.edit("spec")
            .edit("devices")
            .edit("requests")
            .editItems()[0]
            .set("exactly", manifest(concat("{deviceClassName: gpu, ", exactly.constData(), "}")));
        const Error error = send(*m_cluster, write).error();
        QCOMPARE(error.category, Error::Category::BadInput);
        QVERIFY2(error.causes.size() == 1, qPrintable(error.toString()));
        QTEST(error.causes[0].place.field, "field");
    }

    void warnsOfFieldsThatTheServerDrops()
    {
        Write write = creationOf(claimNamed("gated"));
        write.body.edit("spec")
            .edit("devices")
            .edit("requests")
            .editItems()[0]
            .set("exactly", manifest("{deviceClassName: gpu, typo: 1, capacity: {requests: {memory: 1Gi}}}"));
        const Result<Written> written = send(*m_cluster, write);
        CLAIMBOARD_VERIFY_OK(written);
        QCOMPARE(written->warnings.size(), 2);
        QCOMPARE(written->warnings[0], u"unknown field \"spec.devices.requests[0].exactly.typo\"");
        VERIFY_CONTAINS(written->warnings[1], u"drops spec.devices.requests[0].exactly.capacity.");
    }

    void patchesInEachWay()
    {
        const api::ObjectRef node{api::kind::Node, {}, "node-0"};
        CLAIMBOARD_VERIFY_OK(
            send(*m_cluster, {.verb = Write::Verb::JsonPatch,
                              .target = node,
                              .body = manifest("[{op: add, path: /status/capacity/example.com~1gpu, value: '4'}]"),
                              .subresource = "status"}));
        CLAIMBOARD_VERIFY_OK(
            send(*m_cluster, {Write::Verb::MergePatch, node, manifest("{spec: {unschedulable: true}}")}));
        const Value stored = *m_plane.get("/api/v1/nodes/node-0");
        QCOMPARE(stored["status"]["capacity"]["example.com/gpu"].text(), "4");
        QVERIFY(stored["spec"]["unschedulable"].toBool());

        const Result<Written> lifted =
            send(*m_cluster, {Write::Verb::StrategicPatch,
                              {api::kind::Pod, Atom("default"), "trainer"},
                              manifest("{spec: {schedulingGates: [{name: a, $patch: delete}]}}")});
        CLAIMBOARD_VERIFY_OK(lifted);
        QCOMPARE(toJson(lifted->object["spec"]["schedulingGates"]), "[{\"name\":\"b\"}]");
    }

    void readOnlySendsOnlyDryRuns()
    {
        m_cluster->setReadOnly(true);
        const auto restore = qScopeGuard([&] { m_cluster->setReadOnly(false); });
        Write write = creationOf(claimNamed("guarded"));
        QCOMPARE(send(*m_cluster, write).error().category, Error::Category::ReadOnly);
        write.isDryRun = true;
        CLAIMBOARD_VERIFY_OK(send(*m_cluster, write));
        QCOMPARE(m_plane.get(claimPath("guarded")).error().httpStatus, 404);
    }

    void oneUnparsableObjectSpoilsNoList()
    {
        const QByteArray body = "{'metadata':{'name':'odd'},'spec':{'config':[{'opaque':{'driver':'gpu.example.com',"
                                "'parameters':{'n':18446744073709551616,'s':'\\ud800'}}}]}}";
        const std::string path = "/apis/resource.k8s.io/v1/deviceclasses";
        CLAIMBOARD_VERIFY_OK(m_plane.requestText("POST", path, QByteArray(body).replace('\'', '"')));
        const auto listing = connectTo(m_plane.kubeconfig());
        for (const RemoteCluster* remote : {m_cluster.get(), listing.get()}) {
            AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote, api::kind::DeviceClass) == u"gpu odd");
            VERIFY_CONTAINS(describe(*remote), u"spec.config[0].opaque.parameters of DeviceClass odd");
            QCOMPARE(remote->snapshot()->coverage(api::kind::DeviceClass), api::Coverage::Complete);
        }
        // An edit of what is left would lose the rest.
        QVERIFY(!fetch(*m_cluster, {api::kind::DeviceClass, {}, "odd"}));
        CLAIMBOARD_VERIFY_OK(m_plane.requestText("DELETE", path + "/odd"));
        AWAIT(*m_cluster, m_cluster->status().warnings.isEmpty());
    }

    void followsAnApiThatComesAndGoes()
    {
        const api::GroupKind kind = api::kind::PodSchedulingReadiness;
        const QSignalSpy kindsChanged(m_cluster.get(), &Cluster::servedKindsChanged);
        const Result<Written> definition = send(
            *m_cluster, creationOf(manifest(
                            readTestFile(sourcePath(QStringLiteral("tests/cluster/remote/crd.yaml"))).toStdString())));
        CLAIMBOARD_VERIFY_OK(definition);
        AWAIT(*m_cluster, m_cluster->snapshot()->coverage(kind) == api::Coverage::Complete);
        CLAIMBOARD_VERIFY_OK(send(
            *m_cluster, creationOf(manifest(
                            "{apiVersion: example.com/v1, kind: PodSchedulingReadiness, metadata: {name: ready}}"))));
        AWAIT(*m_cluster, namesOf(*m_cluster, kind) == u"ready");

        CLAIMBOARD_VERIFY_OK(m_plane.remove(*m_plane.pathOf(definition->object)));
        AWAIT(*m_cluster, !m_cluster->served(kind) && isIn(*m_cluster, State::Live));
        QCOMPARE(m_cluster->snapshot()->coverage(kind), api::Coverage::NotServed);
        QCOMPARE(namesOf(*m_cluster, kind), QString());
        QCOMPARE(kindsChanged.size(), 2);
    }

    void exportsWithoutCredentials()
    {
        for (const SnapshotFormat format : {SnapshotFormat::Json, SnapshotFormat::Yaml}) {
            std::string text;
            const Result<std::vector<Document>> saved = exported(*m_cluster, format, text);
            CLAIMBOARD_VERIFY_OK(saved);
            QVERIFY2(text.find("hunter2") == std::string::npos, text.c_str());
            QVERIFY(text.find("managedFields") == std::string::npos);
            QCOMPARE(SnapshotInfo::read(saved->front().value)->release, m_cluster->snapshot()->release());
            std::size_t held = 0;
            for (const api::GroupKind kind : m_cluster->snapshot()->kinds())
                held += m_cluster->snapshot()->table(kind).size();
            QCOMPARE(saved->size(), held + 2);
        }
    }
};

CLAIMBOARD_TEST(RealClusterTest)
#include "realclustertest.moc"
