#include "harness.h"

#include "cluster/snapshotexport.h"
#include "cluster/snapshotinfo.h"
#include "manifest/documents.h"
#include "manifest/json.h"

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

    QString kubeconfigFor(const QString& user, const QString& extraClusterMembers = {})
    {
        const QString text =
            QStringLiteral("{current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}], "
                           "users: [{name: u, user: {%1}}], clusters: [{name: c, cluster: "
                           "{server: '%2', certificate-authority: server.crt, %3}}]}")
                .arg(user, m_plane.serverUrl(), extraClusterMembers);
        return writeTestFile(m_plane.filePath(QString::fromLatin1(QTest::currentTestFunction())), text.toUtf8());
    }

    /// The administrator, impersonating a user who has only the roles that the test gives.
    QString kubeconfigAs(const char* user)
    {
        return kubeconfigFor(toQString(concat("token: '", m_plane.adminToken(), "', as: ", user)));
    }

    Result<Value> bind(const std::string& role, const std::string& user, const std::string& ns = {})
    {
        Value binding = manifest(concat("{apiVersion: rbac.authorization.k8s.io/v1, metadata: {name: ", role, "-", user,
                                        "}, subjects: [{kind: User, name: ", user,
                                        "}], roleRef: {kind: ClusterRole, name: ", role, "}}"));
        binding.set("kind", ns.empty() ? "ClusterRoleBinding" : "RoleBinding");
        if (!ns.empty())
            binding.edit("metadata").set("namespace", ns);
        return m_plane.apply(binding);
    }

    Result<Value> addRole(const std::string& name, const std::string& rules)
    {
        return m_plane.apply(
            manifest(concat("{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: ", name,
                            "}, rules: [", rules, "]}")));
    }

    static bool may(Cluster& subject, const std::string& verb, Atom kind, const char* ns)
    {
        const Result<bool> allowed = resultOf<bool>(
            [&](QObject* context, auto done) { subject.checkAccess(verb, kind, Atom(ns), context, done); });
        return allowed && *allowed;
    }

    static Result<std::vector<Document>> exported(Cluster& source, SnapshotFormat format, std::string& text)
    {
        const SnapshotSink sink = [&](std::string_view piece) {
            text += piece;
            return Result<>();
        };
        const Result<> outcome =
            resultOf<void>([&](QObject* context, auto done) { exportSnapshot(source, format, sink, context, done); });
        return outcome ? parseDocuments(text) : outcome.error();
    }

    bool holds(const std::string& claim) const { return m_cluster->snapshot()->find(claimRef(claim)) != nullptr; }

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        for (const char* file :
             {"packaging/rbac/viewer.yaml", "packaging/rbac/editor.yaml", "tests/cluster/remote/cluster.yaml"})
            CLAIMBOARD_VERIFY_OK(m_plane.applyAll(readTestFile(sourcePath(QString::fromLatin1(file))).toStdString()));
        for (const char* team : {"team-a", "team-b", "team-c", "team-d"}) {
            CLAIMBOARD_VERIFY_OK(
                m_plane.apply(manifest(concat("{apiVersion: v1, kind: Namespace, metadata: {name: ", team, "}}"))));
            CLAIMBOARD_VERIFY_OK(m_plane.apply(claimNamed(team, team)));
        }
        m_cluster = connectTo(m_plane.kubeconfig());
        AWAIT(*m_cluster, isIn(*m_cluster, State::Live));
    }

    void syncsEveryServedKind()
    {
        const dra::SnapshotPtr snapshot = m_cluster->snapshot();
        QCOMPARE(m_cluster->id(), u"context:local-1.34.3");
        QCOMPARE(snapshot->release().toString(), "1.34.3");
        QCOMPARE(snapshot->find<dra::ResourceSlice>({}, "node-0-gpus")->devices.size(), 2U);
        QCOMPARE(namesOf(*m_cluster, dra::kind::Node), u"node-0");
        QCOMPARE(namesOf(*m_cluster, dra::kind::Event), u"trainer.warning");
        QCOMPARE(snapshot->coverage(dra::kind::Pod), dra::Coverage::Complete);
        QCOMPARE(snapshot->coverage(dra::kind::DeviceTaintRule), dra::Coverage::NotServed);
        QCOMPARE(m_cluster->served(dra::kind::ResourceClaim)->apiVersion, "resource.k8s.io/v1");
        QCOMPARE(m_cluster->status().warnings, QStringList());
    }

    void readsGatesFromMetrics()
    {
        AWAIT(*m_cluster, m_cluster->snapshot()->release().gate(dra::Feature::PartitionableDevices) == dra::Gate::Off);
        QCOMPARE(m_cluster->snapshot()->release().gate(dra::Feature::PrioritizedList), dra::Gate::On);
    }

    void findsGatesByDryRunWithoutMetrics()
    {
        CLAIMBOARD_VERIFY_OK(bind("claimboard-editor", "prober", "default"));
        const auto remote = connectTo(kubeconfigAs("prober"));
        AWAIT(*remote, remote->snapshot()->release().gate(dra::Feature::ConsumableCapacity) == dra::Gate::Off);
        const dra::Release release = remote->snapshot()->release();
        QCOMPARE(release.gate(dra::Feature::DeviceTaints), dra::Gate::Unconfirmed);
        QCOMPARE(release.gate(dra::Feature::AdminAccess), dra::Gate::On);
        QCOMPARE(release.gate(dra::Feature::PrioritizedList), dra::Gate::On);
        QVERIFY(!namesOf(*m_cluster).contains(u"probe"));
    }

    void publishesOnlyWhatChanged()
    {
        QStringList changed;
        const QObject context;
        connect(m_cluster.get(), &Cluster::snapshotChanged, &context,
                [&](const std::vector<dra::ObjectChange>& changes) {
                    for (const dra::ObjectChange& change : changes)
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
            connectTo(m_plane.kubeconfig(), {.mode = RemoteOptions::Mode::ListOnce, .kinds = {dra::kind::Node}});
        AWAIT(*remote, isIn(*remote, State::Live));
        QCOMPARE(namesOf(*remote, dra::kind::Node), u"node-0");
        QCOMPARE(remote->snapshot()->coverage(dra::kind::Pod), dra::Coverage::Pending);
        QCOMPARE(remote->snapshot()->release().gate(dra::Feature::PartitionableDevices), dra::Gate::Off);
    }

    void signsInWithAClientCertificate()
    {
        const auto remote = connectTo(m_plane.certificateKubeconfig());
        AWAIT(*remote, isIn(*remote, State::Live));
        QCOMPARE(namesOf(*remote, dra::kind::Node), u"node-0");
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
            QStringLiteral("exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: cat, args: ['%1']}")
                .arg(file),
            QStringLiteral("tls-server-name: control-plane.test")));
        AWAIT(*remote, isIn(*remote, State::Live));
        QCOMPARE(namesOf(*remote, dra::kind::Node), u"node-0");
    }

    void explainsAKeyThatDoesNotMatch()
    {
        const auto remote =
            connectTo(kubeconfigFor(QStringLiteral("client-certificate: client.crt, client-key: server.key")));
        AWAIT(*remote, isIn(*remote, State::Failed));
        VERIFY_CONTAINS(describe(*remote), u"the key must belong to the client certificate");
    }

    void fetchesObjectsEventsAndSchemas()
    {
        const dra::ObjectRef pod{dra::kind::Pod, Atom("default"), "trainer"};
        const Result<Value> whole = fetch(*m_cluster, pod);
        CLAIMBOARD_VERIFY_OK(whole);
        QCOMPARE((*whole)["spec"]["containers"].at(0)["image"].text(), "trainer:1");
        QCOMPARE(fetch(*m_cluster, claimRef("absent")).error().category, Error::Category::NotFound);
        QCOMPARE(fetch(*m_cluster, claimRef("a?watch=true#")).error().category, Error::Category::NotFound);

        const auto eventsOf = [&](const dra::ObjectRef& subject) {
            return resultOf<std::vector<dra::Event>>(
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
        const dra::ObjectRef node{dra::kind::Node, {}, "node-0"};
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
                              {dra::kind::Pod, Atom("default"), "trainer"},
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
            AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote, dra::kind::DeviceClass) == u"gpu odd");
            VERIFY_CONTAINS(describe(*remote), u"spec.config[0].opaque.parameters of DeviceClass odd");
            QCOMPARE(remote->snapshot()->coverage(dra::kind::DeviceClass), dra::Coverage::Complete);
        }
        // An edit of what is left would lose the rest.
        QVERIFY(!fetch(*m_cluster, {dra::kind::DeviceClass, {}, "odd"}));
        CLAIMBOARD_VERIFY_OK(m_plane.requestText("DELETE", path + "/odd"));
        AWAIT(*m_cluster, m_cluster->status().warnings.isEmpty());
    }

    void followsAnApiThatComesAndGoes()
    {
        const Atom kind = dra::kind::PodSchedulingReadiness;
        const QSignalSpy kindsChanged(m_cluster.get(), &Cluster::servedKindsChanged);
        const Result<Written> definition = send(
            *m_cluster, creationOf(manifest(
                            readTestFile(sourcePath(QStringLiteral("tests/cluster/remote/crd.yaml"))).toStdString())));
        CLAIMBOARD_VERIFY_OK(definition);
        AWAIT(*m_cluster, m_cluster->snapshot()->coverage(kind) == dra::Coverage::Complete);
        CLAIMBOARD_VERIFY_OK(send(
            *m_cluster, creationOf(manifest(
                            "{apiVersion: example.com/v1, kind: PodSchedulingReadiness, metadata: {name: ready}}"))));
        AWAIT(*m_cluster, namesOf(*m_cluster, kind) == u"ready");

        CLAIMBOARD_VERIFY_OK(m_plane.remove(*m_plane.pathOf(definition->object)));
        AWAIT(*m_cluster, !m_cluster->served(kind) && isIn(*m_cluster, State::Live));
        QCOMPARE(m_cluster->snapshot()->coverage(kind), dra::Coverage::NotServed);
        QCOMPARE(namesOf(*m_cluster, kind), QString());
        QCOMPARE(kindsChanged.size(), 2);
    }

    void forbiddenNeverLooksEmpty()
    {
        CLAIMBOARD_VERIFY_OK(
            addRole("claims", "{apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [list, watch]}"));
        CLAIMBOARD_VERIFY_OK(bind("claims", "limited"));
        const auto remote = connectTo(m_plane.limitedKubeconfig());
        AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote).contains(u"team-a"));
        for (const Atom kind : {dra::kind::ResourceSlice, dra::kind::Node, dra::kind::Pod})
            QCOMPARE(remote->snapshot()->coverage(kind), dra::Coverage::Forbidden);
        QCOMPARE(remote->status().kindErrors.at(dra::kind::ResourceSlice).message,
                 u"You may not list resourceslices.resource.k8s.io.");
        QCOMPARE(send(*remote, creationOf(claimNamed("denied"))).error().category, Error::Category::Forbidden);
    }

    void showsEveryNamespaceThatTheUserHas()
    {
        for (const char* team : {"team-a", "team-b", "team-c"})
            CLAIMBOARD_VERIFY_OK(bind("claimboard-viewer", "tenant", team));
        RemoteOptions options = quickOptions();
        options.kinds = {dra::kind::ResourceClaim};
        options.namespaces = {QStringLiteral("team-a"), QStringLiteral("team-d")};
        const auto remote = connectTo(kubeconfigAs("tenant"), options);
        AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote) == u"team-a");
        remote->setNamespaces({QStringLiteral("team-b")});
        AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote) == u"team-b");

        // With the right to see namespaces, none has to be typed.
        CLAIMBOARD_VERIFY_OK(addRole("namespaces", "{apiGroups: [''], resources: [namespaces], verbs: [list]}"));
        CLAIMBOARD_VERIFY_OK(bind("namespaces", "tenant"));
        AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote) == u"team-a team-b team-c");
        QCOMPARE(remote->snapshot()->coverage(dra::kind::ResourceClaim), dra::Coverage::Partial);
        VERIFY_CONTAINS(describe(*remote), u"only in team-a, team-b, team-c.");

        const auto survey = connectTo(kubeconfigAs("tenant"), {.mode = RemoteOptions::Mode::Survey});
        AWAIT(*survey, isIn(*survey, State::Live));
        std::string text;
        const Result<std::vector<Document>> saved = exported(*survey, SnapshotFormat::Yaml, text);
        CLAIMBOARD_VERIFY_OK(saved);
        const SnapshotInfo info = *SnapshotInfo::read(saved->front().value);
        QCOMPARE(info.coverage.at(dra::kind::ResourceClaim), dra::Coverage::Partial);
        QCOMPARE(info.coverage.at(dra::kind::Node), dra::Coverage::Forbidden);
        QCOMPARE(toQString(text).count(u"kind: ResourceClaim\n"), 3);
    }

    void pollsWhatMayNotBeWatched()
    {
        CLAIMBOARD_VERIFY_OK(
            addRole("list", "{apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [list]}"));
        CLAIMBOARD_VERIFY_OK(bind("list", "poller"));
        RemoteOptions options = quickOptions();
        options.kinds = {dra::kind::ResourceClaim};
        const auto remote = connectTo(kubeconfigAs("poller"), options);
        AWAIT(*remote, describe(*remote).contains(u"You may not watch resourceclaims.resource.k8s.io"));
        CLAIMBOARD_VERIFY_OK(m_plane.apply(claimNamed("polled")));
        AWAIT(*remote, namesOf(*remote).contains(u"polled"));
    }

    void noticesRevokedRightsWhenTheWatchIsRenewed()
    {
        const Result<Value> binding = bind("claimboard-viewer", "leaver");
        CLAIMBOARD_VERIFY_OK(binding);
        RemoteOptions options = quickOptions();
        options.kinds = {dra::kind::Node};
        options.timings.shortestWatch = Milliseconds(500);
        options.timings.refusalGrace = Milliseconds(100);
        const auto remote = connectTo(kubeconfigAs("leaver"), options);
        AWAIT(*remote, namesOf(*remote, dra::kind::Node) == u"node-0");
        CLAIMBOARD_VERIFY_OK(m_plane.remove(*m_plane.pathOf(*binding)));
        AWAIT(*remote, remote->snapshot()->coverage(dra::kind::Node) == dra::Coverage::Forbidden);
        QCOMPARE(namesOf(*remote, dra::kind::Node), QString());
    }

    void thePackagedRolesSuffice()
    {
        CLAIMBOARD_VERIFY_OK(bind("claimboard-editor", "user", "team-a"));
        CLAIMBOARD_VERIFY_OK(bind("claimboard-device-admin", "user", "team-a"));
        CLAIMBOARD_VERIFY_OK(bind("claimboard-viewer", "user"));
        const auto remote = connectTo(kubeconfigAs("user"));
        AWAIT(*remote, isIn(*remote, State::Live) && remote->status().kindErrors.empty());
        AWAIT(*remote, remote->snapshot()->release().gate(dra::Feature::PartitionableDevices) == dra::Gate::Off);
        QVERIFY(may(*remote, "create", dra::kind::ResourceClaim, "team-a"));
        QVERIFY(!may(*remote, "create", dra::kind::ResourceClaim, "team-b"));
        // A binding in a namespace gives nothing on a cluster-scoped kind.
        QVERIFY(!may(*remote, "delete", dra::kind::DeviceClass, "team-a"));
        CLAIMBOARD_VERIFY_OK(send(*remote, creationOf(claimNamed("allowed", "team-a"))));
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
            for (const Atom kind : m_cluster->snapshot()->kinds())
                held += m_cluster->snapshot()->table(kind).size();
            QCOMPARE(saved->size(), held + 1);
        }
    }

    void aKilledServerIsStaleUntilItReturns()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.apply(claimNamed("survivor")));
        AWAIT(*m_cluster, holds("survivor"));
        CLAIMBOARD_VERIFY_OK(m_plane.kill(Part::ApiServer));
        AWAIT(*m_cluster, isIn(*m_cluster, State::Stale));
        QVERIFY(m_cluster->status().staleSince <= QDateTime::currentDateTimeUtc());
        QCOMPARE(m_cluster->status().error->category, Error::Category::Unreachable);
        QVERIFY(holds("survivor"));

        CLAIMBOARD_VERIFY_OK(m_plane.revive(Part::ApiServer));
        CLAIMBOARD_VERIFY_OK(m_plane.remove(claimPath("survivor")));
        AWAIT(*m_cluster, isIn(*m_cluster, State::Live) && !holds("survivor"));
        QVERIFY(!m_cluster->status().error);
    }

    void aFrozenServerIsStaleUntilItThaws()
    {
        const Timings defaults;
        QVERIFY(defaults.silence + defaults.probe <= std::chrono::seconds(45));
        RemoteOptions options = quickOptions();
        options.timings.silence = Milliseconds(200);
        options.timings.probe = Milliseconds(1000);
        options.timings.rediscovery = defaults.rediscovery;
        const auto remote = connectTo(m_plane.kubeconfig(), options);
        AWAIT(*remote, isIn(*remote, State::Live));
        CLAIMBOARD_VERIFY_OK(m_plane.freeze(Part::ApiServer));
        AWAIT(*remote, isIn(*remote, State::Stale));
        VERIFY_CONTAINS(describe(*remote), u"does not answer");
        CLAIMBOARD_VERIFY_OK(m_plane.thaw(Part::ApiServer));
        CLAIMBOARD_VERIFY_OK(m_plane.apply(claimNamed("thawed")));
        AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote).contains(u"thawed"));
    }

    void aRestoredClusterIsListedAgain()
    {
        const QString data = m_plane.filePath(QStringLiteral("etcd"));
        const QString backup = m_plane.filePath(QStringLiteral("backup"));
        CLAIMBOARD_VERIFY_OK(m_plane.freeze(Part::Etcd));
        QCOMPARE(QProcess::execute(QStringLiteral("cp"), {QStringLiteral("-a"), data, backup}), 0);
        CLAIMBOARD_VERIFY_OK(m_plane.thaw(Part::Etcd));
        CLAIMBOARD_VERIFY_OK(m_plane.apply(claimNamed("undone")));
        AWAIT(*m_cluster, holds("undone"));

        CLAIMBOARD_VERIFY_OK(m_plane.kill(Part::ApiServer));
        CLAIMBOARD_VERIFY_OK(m_plane.kill(Part::Etcd));
        QVERIFY(QDir(data).removeRecursively() && QDir().rename(backup, data));
        CLAIMBOARD_VERIFY_OK(m_plane.revive(Part::Etcd));
        CLAIMBOARD_VERIFY_OK(m_plane.revive(Part::ApiServer));
        AWAIT(*m_cluster, isIn(*m_cluster, State::Live) && !holds("undone"));
        VERIFY_CONTAINS(namesOf(*m_cluster), u"team-a");
    }
};

CLAIMBOARD_TEST(RealClusterTest)
#include "realclustertest.moc"
