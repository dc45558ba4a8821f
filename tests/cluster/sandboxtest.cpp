#include "cluster/sandbox/sandbox.h"

#include "api/ownership.h"
#include "api/resource/computedomain.h"
#include "authoring/conversion.h"
#include "authoring/manifests.h"
#include "authoring/readiness.h"
#include "authoring/rewrites.h"
#include "cluster/sandbox/sandboxserver.h"
#include "cluster/sandbox/workloadcontroller.h"
#include "manifest/schema/schema.h"

#include <QTemporaryFile>
#include <QTest>

using namespace claimboard;
using namespace claimboard::cluster;
using namespace claimboard::testing;

class SandboxTest : public QObject
{
    Q_OBJECT

    using Category = Error::Category;
    using Verb = Write::Verb;

    api::Time m_now = 1'800'000'000;
    const LoadedSnapshot m_demo = *loadDemo({.keepManifests = true, .now = m_now});
    std::unique_ptr<SandboxServer> m_server;

    static api::ObjectRef ref(api::GroupKind kind, std::string_view key)
    {
        const std::size_t slash = key.find('/');
        return {kind, slash == std::string_view::npos ? Atom() : Atom(key.substr(0, slash)),
                std::string(key.substr(slash + 1))};
    }

    template <typename T>
    std::shared_ptr<const T> find(std::string_view key, api::GroupKind kind = T::staticKind())
    {
        return api::objectAs<T>(m_server->snapshot()->find(ref(kind, key)));
    }

    Result<Written> create(const Value& manifest, bool isDryRun = false)
    {
        return m_server->write({.body = manifest, .isDryRun = isDryRun});
    }

    Result<Written> patch(api::GroupKind kind, std::string_view key, std::string_view body,
                          Verb verb = Verb::MergePatch, const char* subresource = "")
    {
        return m_server->write(
            {.verb = verb, .target = ref(kind, key), .body = yamlValue(body), .subresource = subresource});
    }

    Result<Written> remove(api::GroupKind kind, std::string_view key)
    {
        return m_server->write({.verb = Verb::Delete,
                                .target = ref(kind, key),
                                .uid = m_server->snapshot()->find(ref(kind, key))->uid.string()});
    }

    std::vector<const api::Pod*> podsOfDeployment(std::string_view key)
    {
        return api::podsOf(ref(api::kind::Deployment, key), *m_server->snapshot());
    }

    std::size_t count(api::GroupKind kind) { return m_server->snapshot()->table(kind).size(); }

    static Value claim(std::string_view exactly = "deviceClassName: gpu.nvidia.com")
    {
        return draManifest("v1", "ResourceClaim", concat("devices: {requests: [{name: r, exactly: {", exactly, "}}]}"));
    }

    static Value podUsing(api::GroupKind kind, std::string_view key)
    {
        return api::newPodUsing(ref(kind, key), "probe", "app");
    }

    void load(std::string_view text)
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write(text.data(), std::ssize(text));
        file.flush();
        m_server = std::make_unique<SandboxServer>(*loadSnapshot({file.fileName()}, {.keepManifests = true}));
    }

private slots:
    void init()
    {
        m_server = std::make_unique<SandboxServer>(m_demo, [this] { return m_now; });
    }

    void createsWithDefaultsUnlessItIsADryRun()
    {
        const auto tried = create(claim(), true);
        QCOMPARE(tried->object["spec"]["devices"]["requests"].at(0)["exactly"]["count"].toInt(), 1);
        QVERIFY(m_server->snapshot() == m_demo.snapshot);
        const auto created = create(claim());
        QVERIFY(created->object == *m_server->get(ref(api::kind::ResourceClaim, "default/a")));
        QCOMPARE(create(claim(), true).error().category, Category::AlreadyExists);

        Value nameless = claim();
        nameless.set("metadata", yamlValue("{generateName: a-}"));
        QCOMPARE(create(nameless)->object["metadata"]["name"].text().size(), 7);
    }

    void refusesAsAServerWould()
    {
        const Error invalid = create(claim("deviceClassName: c, count: -1, adminAccess: true")).error();
        QCOMPARE(invalid.httpStatus, 422);
        QCOMPARE(invalid.causes.size(), 2);
        QCOMPARE(invalid.causes[0].place.field, QStringLiteral("spec.devices.requests[0].exactly.count"));
        QCOMPARE(create(draManifest("v1alpha3", "ResourceClaim", "")).error().category, Category::NotServed);
        QCOMPARE(create(podUsing(api::kind::ResourceClaim, "nowhere/a")).error().category, Category::NotFound);
        QCOMPARE(m_server->write({.verb = Verb::Delete, .target = ref(api::kind::Node, "cpu-01"), .uid = "other"})
                     .error()
                     .category,
                 Category::Conflict);
        QVERIFY(m_server->snapshot() == m_demo.snapshot);
    }

    void updatesLabelsButNotASpecOrAStaleCopy()
    {
        Write replace{.verb = Verb::Replace,
                      .target = ref(api::kind::ResourceClaim, "default/a"),
                      .body = create(claim())->object};
        replace.body.edit("metadata").edit("labels").set("team", "a");
        const auto labelled = m_server->write(replace);
        QCOMPARE(find<api::ResourceClaim>("default/a")->labels.size(), 1);
        QCOMPARE(m_server->write(replace).error().category, Category::Conflict);

        replace.body = labelled->object;
        replace.body.set("spec", claim("deviceClassName: other")["spec"]);
        QCOMPARE(m_server->write(replace).error().category, Category::Immutable);
    }

    void aClaimInUseOutlivesItsDeletionUntilItsPodGoes()
    {
        QVERIFY(create(claim()) && create(podUsing(api::kind::ResourceClaim, "default/a")));
        QVERIFY(find<api::Pod>("default/probe")->isReady);
        QCOMPARE(find<api::ResourceClaim>("default/a")->allocation->node,
                 find<api::Pod>("default/probe")->spec.nodeName);
        QVERIFY(remove(api::kind::Pod, "default/probe"));
        QVERIFY(!find<api::ResourceClaim>("default/a")->allocation);

        QVERIFY(create(podUsing(api::kind::ResourceClaim, "default/a")) &&
                remove(api::kind::ResourceClaim, "default/a"));
        QVERIFY(find<api::ResourceClaim>("default/a")->deleted != 0);
        QVERIFY(remove(api::kind::Pod, "default/probe"));
        QVERIFY(!find<api::ResourceClaim>("default/a"));
    }

    void aDeploymentScalesRollsAndLeavesNothingBehind()
    {
        const std::size_t objects = count(api::kind::Pod) + count(api::kind::ResourceClaim) +
                                    count(api::kind::ReplicaSet) + count(api::kind::Event);
        QVERIFY(create(
            api::newDeploymentUsing(ref(api::kind::ResourceClaimTemplate, "research/one-h100"), "web", "app", 9)));
        const auto pods = podsOfDeployment("research/web");
        QCOMPARE(pods.size(), 9);
        QCOMPARE(find<api::Workload>("research/web", api::kind::Deployment)->readyReplicas, 6);
        QCOMPARE(std::ranges::count_if(pods,
                                       [](const api::Pod* pod) {
                                           return pod->extras->refusal &&
                                                  pod->extras->refusal->message.starts_with("0/16 nodes");
                                       }),
                 3);

        QVERIFY(patch(api::kind::Deployment, "research/web", "{spec: {replicas: 1}}"));
        QVERIFY(podsOfDeployment("research/web").at(0)->isReady);
        const std::string first = podsOfDeployment("research/web")[0]->name;
        QVERIFY(patch(api::kind::Deployment, "research/web",
                      "{spec: {template: {spec: {containers: [{name: main, image: newer}]}}}}", Verb::StrategicPatch));
        QCOMPARE(podsOfDeployment("research/web").size(), 1);
        QVERIFY(podsOfDeployment("research/web")[0]->name != first &&
                podsOfDeployment("research/web")[0]->spec.claims.size() == 1);

        QVERIFY(remove(api::kind::Deployment, "research/web"));
        QCOMPARE(count(api::kind::Pod) + count(api::kind::ResourceClaim) + count(api::kind::ReplicaSet) +
                     count(api::kind::Event),
                 objects);
    }

    void aSlipInReplicasIsCapped()
    {
        QVERIFY(patch(api::kind::Deployment, "serving/llm-chat", "{spec: {replicas: 1000000}}"));
        QCOMPARE(std::ssize(podsOfDeployment("serving/llm-chat")), maxPodsPerWorkload);
        QVERIFY(remove(api::kind::Deployment, "serving/llm-chat"));
        QVERIFY(podsOfDeployment("serving/llm-chat").empty());
    }

    void aStuckPodRunsOnceItsCauseIsGone()
    {
        QVERIFY(patch(api::kind::StatefulSet, "research/ablation", "{spec: {replicas: 2}}"));
        QCOMPARE(find<api::Pod>("research/finetune-7")->spec.nodeName.string(), std::string("h100-05"));
        QVERIFY(!find<api::Pod>("edge/transcoder-1")->isBound());
        QVERIFY(find<api::ResourceClaim>("research/sweep-17-gpu")->allocation);
        QVERIFY(remove(api::kind::ResourceClaim, "research/sweep-17-gpu"));
        QVERIFY(!find<api::ResourceClaim>("research/sweep-17-gpu"));
    }

    void aRecreatedPodUsesTheCorrectedTemplate()
    {
        Value corrected = *m_server->get(ref(api::kind::ResourceClaimTemplate, "batch/one-l4"));
        corrected.set("metadata", yamlValue("{name: embed-gpu, namespace: serving}"));
        QVERIFY(remove(api::kind::ResourceClaimTemplate, "serving/embed-gpu") && create(corrected));
        QVERIFY(!find<api::Pod>("serving/embed-0")->isBound());
        for (const char* pod : {"serving/embed-0", "batch/render-2"}) {
            QVERIFY(remove(api::kind::Pod, pod));
            QVERIFY2(find<api::Pod>(pod)->isReady, pod);
        }
    }

    void aPodWaitsForItsTemplate()
    {
        QVERIFY(create(podUsing(api::kind::ResourceClaimTemplate, "default/a")));
        QVERIFY(!find<api::Pod>("default/probe")->isBound() && !find<api::Pod>("default/probe")->extras->refusal);
        QVERIFY(create(
            draManifest("v1", "ResourceClaimTemplate",
                        "spec: {devices: {requests: [{name: r, exactly: {deviceClassName: fpga.example.com}}]}}")));
        QVERIFY(find<api::Pod>("default/probe")->isReady);
    }

    void liftingAGateSchedulesThePod()
    {
        const auto gates = [&](const char* body) {
            return patch(api::kind::Pod, "batch/backfill", body, Verb::StrategicPatch);
        };
        QCOMPARE(gates("{spec: {schedulingGates: [{name: more}]}}").error().httpStatus, 422);
        QCOMPARE(gates("{metadata: {uid: other}}").error().httpStatus, 422);
        for (int attempt = 0; attempt < 2; ++attempt)
            QVERIFY(gates("{spec: {schedulingGates: [{name: example.com/dataset-ready, $patch: delete}]}}"));
        QVERIFY(find<api::Pod>("batch/backfill")->isReady);
    }

    void extendedResourcesComeThroughNodeStatusOrAClass()
    {
        const char* add = "[{op: add, path: /status/capacity/example.com~1key, value: '2'}]";
        const auto offered = [&] {
            return find<api::Node>("l4-02")->allocatable[Atom("example.com/key")].wholeUnits();
        };
        QVERIFY(patch(api::kind::Node, "l4-02", add, Verb::JsonPatch));
        QCOMPARE(offered(), 0);
        QVERIFY(patch(api::kind::Node, "l4-02", add, Verb::JsonPatch, "status"));
        QCOMPARE(offered(), 2);

        QVERIFY(create(yamlValue(manifestText(
            "v1", "Pod",
            "containers: [{name: a, image: i, resources: {limits: {example.com/key: 1, nvidia.com/gpu: 2}}}]"))));
        const auto pod = find<api::Pod>("default/a");
        QCOMPARE(pod->spec.nodeName.string(), std::string("l4-02"));
        QCOMPARE(find<api::ResourceClaim>("default/" + pod->extras->extendedResourceClaim)->allocation->results.size(),
                 2);

        QVERIFY(patch(api::kind::Node, "l4-02", "{status: {capacity: {example.com/key: null}}}", Verb::MergePatch,
                      "status"));
        QCOMPARE(offered(), 0);
    }

    void aTaintEvictsWhenTheTolerationRunsOut()
    {
        QVERIFY(create(claim("deviceClassName: dranet.net, tolerations: [{operator: Exists, effect: NoExecute, "
                             "tolerationSeconds: 60}]")));
        QVERIFY(create(podUsing(api::kind::ResourceClaim, "default/a")));
        QVERIFY(create(draManifest("v1beta2", "DeviceTaintRule",
                                   "deviceSelector: {driver: dra.net}, taint: {key: k, effect: NoExecute}")));
        QVERIFY(!find<api::Pod>("research/pretrain-0") && find<api::Pod>("default/probe"));
        QVERIFY(m_server->timeToNextDuty() == std::chrono::seconds(60));
        m_now += 60;
        m_server->catchUp();
        QVERIFY(!find<api::Pod>("default/probe") && !m_server->timeToNextDuty());
    }

    void daemonsFollowNodesAndANamespaceTakesItsContents()
    {
        const std::size_t pods = count(api::kind::Pod);
        QVERIFY(create(yamlValue("{apiVersion: v1, kind: Node, metadata: {name: new, labels: {example.com/pool: "
                                 "edge}}, status: {capacity: {cpu: 4, memory: 4Gi, pods: 9}}}")));
        QCOMPARE(m_server->snapshot()->findNode(Atom("new"))->pods.size(), 2);
        QVERIFY(remove(api::kind::Node, "new"));
        QCOMPARE(count(api::kind::Pod), pods);
        QVERIFY(remove(api::kind::Node, "l4-01"));
        QVERIFY(!find<api::ResourceSlice>("l4-01-gpu.nvidia.com"));

        QVERIFY(remove(api::kind::Namespace, "research"));
        for (const api::GroupKind kind : m_server->snapshot()->kinds()) {
            for (const auto& entry : m_server->snapshot()->table(kind))
                QVERIFY2(entry.first.ns != "research", entry.first.name.c_str());
        }
    }

    void answersAPoolStatusRequest()
    {
        QVERIFY(create(draManifest("v1alpha3", "ResourcePoolStatusRequest", "driver: dra.net, limit: 1")));
        const Value status = (*m_server->get(ref(api::kind::ResourcePoolStatusRequest, "a")))["status"];
        QCOMPARE(status["poolCount"].toInt(), 6);
        QCOMPARE(status["pools"].items().size(), 1);
        QCOMPARE(status["pools"].at(0)["allocatedDevices"].toInt(), 4);
    }

    void countsPoolsAs137Does()
    {
        load(R"(
{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: counters},
 spec: {driver: d, nodeName: n1, pool: {name: p, resourceSliceCount: 2}, sharedCounters: [{name: s, counters: {x: {value: 1}}}]}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, metadata: {name: devices},
 spec: {driver: d, nodeName: n1, pool: {name: p, resourceSliceCount: 2}, partitionTypeAttribute: d/size, devices: [
   &half {name: a, attributes: {size: {string: half}}, consumesCounters: [{counterSet: s, counters: {x: {value: 1}}}]},
   {<<: *half, name: b}, {name: tainted, taints: [{key: k, effect: NoSchedule}]},
   {name: shared, allowMultipleAllocations: true, capacity: {memory: {value: 8}}}]}}
---
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: c}, status: {allocation: {devices: {results: [
   &share {request: r, driver: d, pool: p, device: shared, shareID: one, consumedCapacity: {memory: 1}},
   {<<: *share, shareID: two}, {request: r, driver: d, pool: p, device: a, adminAccess: true}]}}}})");
        QVERIFY(create(draManifest("v1alpha3", "ResourcePoolStatusRequest", "driver: d")));
        const Value pool = (*m_server->get(ref(api::kind::ResourcePoolStatusRequest, "a")))["status"]["pools"].at(0);
        QCOMPARE(pool["allocatedDevices"].toInt(), 1);
        QCOMPARE(pool["unavailableDevices"].toInt(), 1);
        QCOMPARE(pool["availableDevices"].toInt(), 2);
        QVERIFY(pool["partitionSummary"] == yamlValue("[{attribute: d/size, type: half, total: 2, allocatable: 1}]"));
        QVERIFY(pool["shareableSummary"]["capacity"] ==
                yamlValue("[{name: memory, total: '8', consumed: '2', available: '6'}]"));
    }

    void aComputeDomainMakesItsTemplateAndFollowsItsPods()
    {
        QVERIFY(create(yamlValue(manifestText("resource.nvidia.com/v1beta1", "ComputeDomain",
                                              "numNodes: 1, channel: {resourceClaimTemplate: {name: imex}}"))));
        QVERIFY(!find<api::ComputeDomain>("default/a")->isReady);
        QVERIFY(create(podUsing(api::kind::ResourceClaimTemplate, "default/imex")));
        const Atom node = find<api::Pod>("default/probe")->spec.nodeName;
        QVERIFY(find<api::ComputeDomain>("default/a")->findMember(node));
        QVERIFY(find<api::ComputeDomain>("default/a")->isReady);
        QVERIFY(!patch(api::kind::ComputeDomain, "default/a", "{spec: {numNodes: 2}}"));

        QVERIFY(remove(api::kind::Pod, "default/probe"));
        QVERIFY(find<api::ComputeDomain>("default/a")->nodes.empty());
        QVERIFY(remove(api::kind::ComputeDomain, "default/a"));
        QVERIFY(!find<api::ResourceClaimTemplate>("default/imex"));
    }

    void aDefinitionAddsItsKind()
    {
        load(manifestText("v1", "Pod", ""));
        const Value readiness =
            yamlValue(manifestText(api::readinessApiVersion, "PodSchedulingReadiness", "schedulingGates: [{name: g}]"));
        QCOMPARE(create(readiness).error().category, Category::NotServed);
        QVERIFY(create(api::readinessDefinition()));
        QVERIFY(create(readiness)->object["spec"]["schedulingGates"].at(0)["ready"] == Value(false));
        QCOMPARE(patch(api::kind::PodSchedulingReadiness, "default/a", "{spec: {gates: []}}").error().causes.size(), 1);
        QVERIFY(Schema::ofKind(*m_server->openApi("claimboard.dev/v1alpha1"), api::readinessApiVersion,
                               "PodSchedulingReadiness"));
        QVERIFY(remove(api::kind::CustomResourceDefinition, "podschedulingreadinesses.claimboard.dev"));
        QCOMPARE(count(api::kind::PodSchedulingReadiness), 0);
    }

    void whatAFileHeldStaysUntilItIsTouched()
    {
        load(concat(manifestText("v1", "Pod", "containers: [{name: Invalid}]"), "\n---\n",
                    manifestText("resource.k8s.io/v1", "ResourceSlice",
                                 "driver: d, nodeName: node, pool: {name: p, resourceSliceCount: 1}")));
        QVERIFY(patch(api::kind::Node, "node", "{metadata: {labels: {a: b}}}") && create(claim()));
        QVERIFY(!find<api::Pod>("default/a")->isBound());
        QVERIFY(patch(api::kind::Pod, "default/a", "{metadata: {labels: {a: b}}}"));
        QVERIFY(find<api::Pod>("default/a")->isBound());
    }

    void theGuidesFilesRunOnceTheyAreCorrected()
    {
        const QString folder = sharedDataPath(QStringLiteral("guide"));
        if (folder.isEmpty())
            QSKIP("The optional data is absent.");
        const auto guide = [&](const char16_t* name) {
            return readDocuments(folder + u'/' + QStringView(name).toString())->at(0).value;
        };
        m_server = std::make_unique<SandboxServer>(*loadSnapshot({folder + QStringLiteral("/slice.yaml")},
                                                                 {.release = api::Release(34), .keepManifests = true}));
        QVERIFY(create(yamlValue(
            "{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu.example.com}, spec: {}}")));
        QVERIFY(create(api::readinessDefinition()));
        for (const char16_t* name : {u"claim.yaml", u"template.yaml", u"readiness.yaml"}) {
            QCOMPARE(create(guide(name)).error().category, Category::NotServed);
            QVERIFY(create(*api::convert(guide(name), "v1")));
        }

        QCOMPARE(create(guide(u"pod.yaml")).error().causes.at(0).place.field, QStringLiteral("spec.resources.claims"));
        QVERIFY(create(
            *api::correctMisplacedClaims(guide(u"pod.yaml"), {ref(api::kind::ResourceClaim, "default/gpu-claim-1")})));
        QCOMPARE(find<api::Pod>("default/gpu-pod")->spec.nodeName.string(), std::string("node-1"));
    }

    void publishesBeforeItAnswers()
    {
        QObject owner;
        Sandbox* sandbox = Sandbox::demo(&owner);
        sandbox->start();
        std::optional<bool> wasVisible;
        bool hasCalledTheDead = false;
        {
            QObject gone;
            sandbox->fetch(ref(api::kind::Node, "cpu-01"), &gone,
                           [&](const Result<Value>&) { hasCalledTheDead = true; });
        }
        sandbox->write({.body = claim()}, this, [&](const Result<Written>&) {
            wasVisible = sandbox->snapshot()->find<api::ResourceClaim>(Atom("default"), "a") != nullptr;
        });
        QTRY_VERIFY_WITH_TIMEOUT(wasVisible, 60000);
        QVERIFY(*wasVisible && !hasCalledTheDead);
    }
};

CLAIMBOARD_TEST(SandboxTest)
#include "sandboxtest.moc"
