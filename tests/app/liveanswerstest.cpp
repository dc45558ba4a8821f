#include "api/codec/encode.h"
#include "app/plugin.h"
#include "base/files.h"
#include "base/text.h"
#include "cluster/sandbox/snapshotloader.h"
#include "diagnosis/engine.h"
#include "support/controlplane.h"
#include "support/testrunner.h"

#include <QTest>

#include <set>

using namespace claimboard;
using namespace claimboard::testing;

/// Holds the plugin's word against what a real control plane then does.
class LiveAnswersTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 90'000;

    static std::string nodeWithGpus(std::string_view name, int count, std::string_view pool)
    {
        std::string devices;
        for (int index = 0; index < count; ++index)
            devices += concat("{name: gpu-", std::to_string(index), "},");
        return concat("---\n{apiVersion: v1, kind: Node, metadata: {name: ", name, ", labels: {pool: ", pool,
                      "}}, status: {capacity: {pods: '9'}}}\n---\n{apiVersion: resource.k8s.io/v1, kind: "
                      "ResourceSlice, metadata: {name: ",
                      name, "}, spec: {driver: gpu.example.com, nodeName: ", name, ", pool: {name: ", name,
                      ", generation: 1, resourceSliceCount: 1}, devices: [", devices, "]}}\n");
    }

    static std::string podSpec(std::string_view pool, std::string_view claimSource)
    {
        return concat("{containers: [{name: c, image: i}], nodeSelector: {pool: ", pool,
                      "}, resourceClaims: [{name: gpu, ", claimSource, "}]}");
    }

    static std::string podWithClaim(std::string_view name, int count)
    {
        return concat("---\n{apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {name: ", name,
                      "}, spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu, count: ",
                      std::to_string(count), "}}]}}}\n---\n{apiVersion: v1, kind: Pod, metadata: {name: ", name,
                      "}, spec: ", podSpec("fix", concat("resourceClaimName: ", name)), "}\n");
    }

    static std::string podPath(std::string_view name) { return concat("/api/v1/namespaces/default/pods/", name); }

    Value livePod(std::string_view name)
    {
        const Result<Value> pod = m_plane.get(podPath(name));
        return pod ? *pod : Value();
    }

    QString nodeOf(std::string_view pod) { return toQString(livePod(pod)["spec"]["nodeName"].text()); }
    bool isRefused(std::string_view pod)
    {
        return livePod(pod)["status"]["conditions"].at(0)["reason"].text() == "Unschedulable";
    }
    PluginRun ask(const char* words) const
    {
        return runPlugin(words, {QStringLiteral("--kubeconfig"), m_plane.kubeconfig()});
    }

    /// Diagnoses the pod on a saved snapshot, and returns the fix whose summary begins so.
    engine::Fix offeredFix(const char* pod, const char* beginning)
    {
        const QString path = m_plane.filePath(QStringLiteral("saved.json"));
        if (!writeFileAtomically(path, ask("snapshot").out.toStdString()))
            return {};
        const Result<engine::WorkloadReport> report = engine::diagnose(
            cluster::loadSnapshot({path})->snapshot, {api::kind::Pod, Atom("default"), pod}, {.explain = true});
        for (const engine::Fix& fix : report->reasons.at(0).fixes) {
            if (fix.summary.toString(Language::English).startsWith(QLatin1String(beginning)))
                return fix;
        }
        return {};
    }

    ControlPlane m_plane{{.gates = QString()}};

private slots:
    void initTestCase()
    {
        CLAIMBOARD_START_OR_SKIP(m_plane);
        CLAIMBOARD_VERIFY_OK(
            m_plane.applyAll("{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}, spec: {}}\n" +
                             nodeWithGpus("fix", 4, "fix") + podWithClaim("small", 1) + podWithClaim("large", 3)));
        QTRY_VERIFY_WITH_TIMEOUT(nodeOf("small") == u"fix" && nodeOf("large") == u"fix", patience);
    }

    void waitingForTheNamedHolderGetsThePodBound()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(podWithClaim("waiting", 2)));
        QTRY_VERIFY_WITH_TIMEOUT(isRefused("waiting"), patience);
        const PluginRun run = ask("why pod/waiting");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.contains("DevicesInUse") && run.out.contains("cannot allocate all claims"), run.out.data());

        const engine::Fix fix = offeredFix("waiting", "Wait for");
        QCOMPARE(fix.changes.size(), 2U);
        CLAIMBOARD_VERIFY_OK(m_plane.remove(podPath(std::get<engine::Remove>(fix.changes.front()).object.name)));
        QTRY_COMPARE_WITH_TIMEOUT(nodeOf("waiting"), toQString(fix.nodes.front()), patience);
        QCOMPARE(ask("why").status, 0);
    }

    void theOfferedCountGetsThePodBound()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(podWithClaim("greedy", 3)));
        QTRY_VERIFY_WITH_TIMEOUT(isRefused("greedy"), patience);
        const engine::Fix fix = offeredFix("greedy", "Ask for");
        QCOMPARE(fix.changes.size(), 1U);
        const auto claim =
            api::objectAs<api::ResourceClaim>(std::get<engine::Submit>(fix.changes.front()).objects.front());

        CLAIMBOARD_VERIFY_OK(m_plane.remove("/apis/resource.k8s.io/v1/namespaces/default/resourceclaims/greedy"));
        CLAIMBOARD_VERIFY_OK(m_plane.apply(Value::object({{"apiVersion", "resource.k8s.io/v1"},
                                                          {"kind", "ResourceClaim"},
                                                          {"metadata", Value::object({{"name", claim->name}})},
                                                          {"spec", api::encodeClaimSpec(claim->spec)}})));
        QTRY_COMPARE_WITH_TIMEOUT(nodeOf("greedy"), toQString(fix.nodes.front()), patience);
    }

    void aDrainStrandsThePodsThatWereNamed()
    {
        // The same pods fit on the spare node in whatever order they come.
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(nodeWithGpus("old", 7, "drain")));
        for (const auto& [name, count] : {std::pair("one", "1"), {"two", "2"}, {"wide", "4"}}) {
            CLAIMBOARD_VERIFY_OK(m_plane.applyAll(concat(
                "{apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, metadata: {name: ", name,
                "}, spec: {spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu, count: ", count,
                "}}]}}}}\n---\n", "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: ", name,
                "}, spec: {selector: {matchLabels: {app: ", name, "}}, template: {metadata: {labels: {app: ", name,
                "}}, spec: ", podSpec("drain", concat("resourceClaimTemplateName: ", name)), "}}}")));
            QTRY_COMPARE_WITH_TIMEOUT(nodeOf(concat(name, "-0")), u"old", patience);
        }
        CLAIMBOARD_VERIFY_OK(m_plane.applyAll(nodeWithGpus("spare", 3, "drain")));

        const PluginRun run = ask("whatif --drain old -o json");
        QCOMPARE(run.status, 1);
        const Value evicted = run.json()["evicted"];
        QCOMPARE(evicted.items().size(), 3U);
        CLAIMBOARD_VERIFY_OK(
            m_plane.patch("/api/v1/nodes/old", Value::object({{"spec", Value::object({{"unschedulable", true}})}})));
        std::set<std::string> stranded;
        for (const Value& eviction : evicted.items()) {
            const std::string name = eviction["name"].string();
            CLAIMBOARD_VERIFY_OK(m_plane.remove(podPath(name)));
            if (eviction["returnsTo"].isNull()) {
                QTRY_VERIFY_WITH_TIMEOUT(isRefused(name), patience);
                stranded.insert(name);
            } else {
                QTRY_COMPARE_WITH_TIMEOUT(nodeOf(name), toQString(eviction["returnsTo"].text()), patience);
            }
        }
        QCOMPARE(stranded, std::set<std::string>{"wide-0"});
    }

    void aUserWithoutRightsIsToldNothingCertain()
    {
        const PluginRun run =
            runPlugin("whatif -f", {sourcePath(QStringLiteral("resources/demo/examples/two-gpus.yaml")),
                                    QStringLiteral("--kubeconfig"), m_plane.limitedKubeconfig()});
        QCOMPARE(run.status, 3);
        QVERIFY2(run.out.contains("NotVisible"), run.out.data());
        QCOMPARE(runPlugin("why --kubeconfig", {m_plane.limitedKubeconfig()}).status, 3);
    }

    void aServerThatIsGoneIsStatusTwo()
    {
        CLAIMBOARD_VERIFY_OK(m_plane.kill(Part::ApiServer));
        const PluginRun run = ask("why");
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains("127.0.0.1"), run.err.data());
    }
};

CLAIMBOARD_TEST(LiveAnswersTest)
#include "liveanswerstest.moc"
