#include "cluster/remote/harness.h"

#include "cluster/export/snapshotinfo.h"
#include "simulation/kindsread.h"

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

/// Users with limited rights, and the packaged roles, on a real API server.
class RightsTest : public QObject
{
    Q_OBJECT

    ControlPlane m_plane{{.parts = {Part::Etcd, Part::ApiServer}, .gates = QString()}};

    /// The administrator, impersonating a user who has only the roles that the test gives.
    QString kubeconfigAs(const char* user)
    {
        return kubeconfigFor(m_plane, toQString(concat("token: '", m_plane.adminToken(), "', as: ", user)));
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

    static bool may(Cluster& subject, const std::string& verb, api::GroupKind kind, const char* ns)
    {
        const Result<bool> allowed = resultOf<bool>(
            [&](QObject* context, auto done) { subject.checkAccess(verb, kind, Atom(ns), context, done); });
        return allowed && *allowed;
    }

    static Result<Written> createEditAndDelete(Cluster& target, const Value& object)
    {
        Write write = creationOf(object);
        const Result<Written> created = send(target, write);
        if (!created)
            return created;
        write.target.name = object["metadata"]["name"].string();
        write.uid = created->object["metadata"]["uid"].string();
        const std::array<std::pair<Write::Verb, Value>, 3> steps{
            {{Write::Verb::Replace, created->object},
             {Write::Verb::MergePatch, manifest("{metadata: {labels: {a: b}}}")},
             {Write::Verb::Delete, Value()}}};
        for (const auto& step : steps) {
            std::tie(write.verb, write.body) = step;
            if (const Result<Written> written = send(target, write); !written)
                return written;
        }
        return created;
    }

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        for (const char* file : {"packaging/rbac/viewer.yaml", "packaging/rbac/editor.yaml",
                                 "packaging/crd/podschedulingreadiness.yaml", "tests/cluster/remote/cluster.yaml"})
            CLAIMBOARD_VERIFY_OK(applyFile(m_plane, file));
        for (const char* team : {"team-a", "team-b", "team-c", "team-d"}) {
            CLAIMBOARD_VERIFY_OK(
                m_plane.apply(manifest(concat("{apiVersion: v1, kind: Namespace, metadata: {name: ", team, "}}"))));
            CLAIMBOARD_VERIFY_OK(m_plane.apply(claimNamed(team, team)));
        }
    }

    void findsGatesByDryRunWithoutMetrics()
    {
        CLAIMBOARD_VERIFY_OK(bind("claimboard-editor", "prober", "default"));
        const auto remote = connectTo(kubeconfigAs("prober"));
        AWAIT(*remote, remote->snapshot()->release().gate(api::Feature::ConsumableCapacity) == api::Gate::Off);
        const api::Release release = remote->snapshot()->release();
        QCOMPARE(release.gate(api::Feature::DeviceTaints), api::Gate::Unconfirmed);
        QCOMPARE(release.gate(api::Feature::AdminAccess), api::Gate::On);
        QCOMPARE(release.gate(api::Feature::PrioritizedList), api::Gate::On);
        QVERIFY(!m_plane.requestText("GET", "/apis/resource.k8s.io/v1/resourceclaims")->contains("probe"));
    }

    void forbiddenNeverLooksEmpty()
    {
        CLAIMBOARD_VERIFY_OK(
            addRole("claims", "{apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [list, watch]}"));
        CLAIMBOARD_VERIFY_OK(bind("claims", "limited"));
        const auto remote = connectTo(m_plane.limitedKubeconfig());
        AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote).contains(u"team-a"));
        for (const api::GroupKind kind : {api::kind::ResourceSlice, api::kind::Node, api::kind::Pod})
            QCOMPARE(remote->snapshot()->coverage(kind), api::Coverage::Forbidden);
        QCOMPARE(remote->status().kindErrors.at(api::kind::ResourceSlice).message,
                 u"You may not list resourceslices.resource.k8s.io.");
        QCOMPARE(send(*remote, creationOf(claimNamed("denied"))).error().category, Error::Category::Forbidden);
    }

    void showsEveryNamespaceThatTheUserHas()
    {
        for (const char* team : {"team-a", "team-b", "team-c"})
            CLAIMBOARD_VERIFY_OK(bind("claimboard-viewer", "tenant", team));
        RemoteOptions options = quickOptions();
        options.kinds = {api::kind::ResourceClaim};
        options.namespaces = {QStringLiteral("team-a"), QStringLiteral("team-d")};
        const auto remote = connectTo(kubeconfigAs("tenant"), options);
        AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote) == u"team-a");
        remote->setNamespaces({QStringLiteral("team-b")});
        AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote) == u"team-b");

        // With the right to see namespaces, none has to be typed.
        CLAIMBOARD_VERIFY_OK(addRole("namespaces", "{apiGroups: [''], resources: [namespaces], verbs: [list]}"));
        CLAIMBOARD_VERIFY_OK(bind("namespaces", "tenant"));
        AWAIT(*remote, isIn(*remote, State::Live) && namesOf(*remote) == u"team-a team-b team-c");
        QCOMPARE(remote->snapshot()->coverage(api::kind::ResourceClaim), api::Coverage::Partial);
        VERIFY_CONTAINS(describe(*remote), u"only in team-a, team-b, team-c.");

        const auto survey = connectTo(kubeconfigAs("tenant"), {.mode = RemoteOptions::Mode::Survey});
        AWAIT(*survey, isIn(*survey, State::Live));
        std::string text;
        const Result<std::vector<Document>> saved = exported(*survey, SnapshotFormat::Yaml, text);
        CLAIMBOARD_VERIFY_OK(saved);
        const SnapshotInfo info = *SnapshotInfo::read(saved->front().value);
        QCOMPARE(info.coverage.at(api::kind::ResourceClaim), api::Coverage::Partial);
        QCOMPARE(info.coverage.at(api::kind::Node), api::Coverage::Forbidden);
        QCOMPARE(toQString(text).count(u"kind: ResourceClaim\n"), 3);
    }

    void pollsWhatMayNotBeWatched()
    {
        CLAIMBOARD_VERIFY_OK(
            addRole("list", "{apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [list]}"));
        CLAIMBOARD_VERIFY_OK(bind("list", "poller"));
        RemoteOptions options = quickOptions();
        options.kinds = {api::kind::ResourceClaim};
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
        options.kinds = {api::kind::Node};
        options.timings.shortestWatch = Milliseconds(500);
        options.timings.refusalGrace = Milliseconds(100);
        const auto remote = connectTo(kubeconfigAs("leaver"), options);
        AWAIT(*remote, namesOf(*remote, api::kind::Node) == u"node-0");
        CLAIMBOARD_VERIFY_OK(m_plane.remove(*m_plane.pathOf(*binding)));
        AWAIT(*remote, remote->snapshot()->coverage(api::kind::Node) == api::Coverage::Forbidden);
        QCOMPARE(namesOf(*remote, api::kind::Node), QString());
    }

    void thePackagedRolesSuffice()
    {
        CLAIMBOARD_VERIFY_OK(bind("claimboard-editor", "user", "team-a"));
        CLAIMBOARD_VERIFY_OK(bind("claimboard-device-admin", "user", "team-a"));
        CLAIMBOARD_VERIFY_OK(bind("claimboard-viewer", "user"));
        const auto remote = connectTo(kubeconfigAs("user"));
        AWAIT(*remote, isIn(*remote, State::Live) && remote->status().kindErrors.empty());
        AWAIT(*remote, remote->snapshot()->release().gate(api::Feature::PartitionableDevices) == api::Gate::Off);
        QVERIFY(may(*remote, "create", api::kind::ResourceClaim, "team-a"));
        QVERIFY(!may(*remote, "create", api::kind::ResourceClaim, "team-b"));
        QVERIFY(may(*remote, "get/log", api::kind::Pod, "team-b"));
        QVERIFY(may(*remote, "create/eviction", api::kind::Pod, "team-a"));
        QVERIFY(!may(*remote, "create/eviction", api::kind::Pod, "team-b"));
        QVERIFY(!may(*remote, "create/exec", api::kind::Pod, "team-a"));
        for (const api::WorkloadKind& row : api::workloadKinds()) {
            if (remote->served(row.kind) && engine::isWatched(*api::findApiKind(row.kind)))
                QVERIFY2(may(*remote, "patch", row.kind, "team-a"), qPrintable(toQString(row.kind)));
        }
        // A binding in a namespace gives nothing on a cluster-scoped kind.
        QVERIFY(!may(*remote, "delete", api::kind::DeviceClass, "team-a"));

        Value pod = manifest("{apiVersion: v1, kind: Pod, metadata: {name: own, namespace: team-a}}");
        pod.set("spec", manifest("{containers: [{name: c, image: i}]}"));
        const Value readiness = manifest("{apiVersion: claimboard.dev/v1alpha1, kind: PodSchedulingReadiness, "
                                         "metadata: {name: own, namespace: team-a}}");
        AWAIT(*remote, remote->served(api::kind::PodSchedulingReadiness));
        for (const Value& object : {claimNamed("own", "team-a"), pod, readiness})
            CLAIMBOARD_VERIFY_OK(createEditAndDelete(*remote, object));

        const Value deviceClass =
            manifest("{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: own}}");
        QCOMPARE(createEditAndDelete(*remote, deviceClass).error().category, Error::Category::Forbidden);
        CLAIMBOARD_VERIFY_OK(bind("claimboard-device-admin", "user"));
        AWAIT(*remote, may(*remote, "create", api::kind::DeviceClass, ""));
        CLAIMBOARD_VERIFY_OK(createEditAndDelete(*remote, deviceClass));
        CLAIMBOARD_VERIFY_OK(
            send(*remote, {.verb = Write::Verb::JsonPatch,
                           .target = {api::kind::Node, {}, "node-0"},
                           .body = manifest("[{op: add, path: /status/capacity/a.test~1b, value: '1'}]"),
                           .subresource = "status"}));
    }

    void theViewerReadsWhatIsWatchedAndNoMore()
    {
        QStringList needed{QStringLiteral("get /metrics"), QStringLiteral("get /pods/log"),
                           QStringLiteral("get resource.k8s.io/resourcepoolstatusrequests"),
                           QStringLiteral("list resource.k8s.io/resourcepoolstatusrequests")};
        for (const api::ApiKind& kind : api::apiKinds()) {
            for (const char* verb : {"get", "list", "watch"}) {
                if (engine::isWatched(kind))
                    needed.append(toQString(concat(verb, " ", kind.name.group(), "/", kind.plural)));
            }
        }
        const Result<Value> role = m_plane.get("/apis/rbac.authorization.k8s.io/v1/clusterroles/claimboard-viewer");
        CLAIMBOARD_VERIFY_OK(role);
        QStringList granted;
        for (const Value& rule : (*role)["rules"].items()) {
            for (const Value& verb : rule["verbs"].items()) {
                for (const Value& url : rule["nonResourceURLs"].items())
                    granted.append(toQString(concat(verb.text(), " ", url.text())));
                for (const Value& group : rule["apiGroups"].items()) {
                    for (const Value& resource : rule["resources"].items())
                        granted.append(toQString(concat(verb.text(), " ", group.text(), "/", resource.text())));
                }
            }
        }
        needed.sort();
        granted.sort();
        QCOMPARE(granted, needed);
    }
};

CLAIMBOARD_TEST(RightsTest)
#include "rightstest.moc"
