#include "api/codec/decode.h"
#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "scene.h"
#include "scheduler/framework.h"
#include "scheduler/plugins/plugins.h"
#include "shorthand.h"
#include "support/testrunner.h"

#include <QRandomGenerator>
#include <QTest>

#include <list>

namespace claimboard::testing {

/// After any adds, removes and rollbacks, a state answers as a fresh one that has had only the steps that stand.
class ClusterStateTest : public QObject
{
    Q_OBJECT

    static constexpr const char* cluster = R"(
nodes: {n1: {metadata: {labels: {zone: a}}}, n2: {metadata: {labels: {zone: a}}}, n3: {metadata: {labels: {zone: b}}}}
slices: [{devices: [a, b]}, {nodeName: n2, devices: [a, b]}, {nodeName: n3, devices: [a]}]
held: {one: [a], two: [b]}
objects:
  - {kind: ResourceClaimTemplate, name: t, spec: {spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}}}
  - {kind: Pod, name: web, metadata: {labels: {app: web}}, spec: {nodeName: n2, containers: [{name: c, ports: [{hostPort: 80}]}]}}
  - kind: Pod
    name: shy
    spec:
      nodeName: n3
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: db}}}]}}
)";

    /// The last one has a claim.
    static constexpr const char* pods = R"(
- metadata: {labels: {app: web}}
  spec:
    containers: [{name: c, resources: {requests: {cpu: 3, memory: 4Gi}}}]
    topologySpreadConstraints:
      - {topologyKey: zone, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
      - {topologyKey: kubernetes.io/hostname, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: db}}}
- metadata: {labels: {app: db}}
  spec:
    containers: [{name: c, ports: [{hostPort: 80}], resources: {requests: {memory: 9Gi}}}]
    affinity: {podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 5, podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: web}}}}]}}
- spec:
    containers: [{name: c}]
    affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {matchLabels: {app: db}}}]}}
- spec: {containers: [{name: c}], resourceClaims: [{name: g, resourceClaimTemplateName: t}]}
)";

    struct Step {
        api::PodPtr pod;
        std::size_t node = 0;
        std::optional<engine::ClusterState::Devices> removal;
        engine::Placement placement;
        engine::ClusterState::Checkpoint before{};
    };

private slots:
    void initTestCase()
    {
        m_snapshot = Scene(*parseYaml(cluster)).snapshot();
        Value manifests = *parseYaml(pods);
        for (Value& manifest : manifests.editItems()) {
            manifest.set("kind", "Pod");
            manifest.set("name", "p" + std::to_string(m_pods.size()));
            m_pods.push_back(api::objectAs<api::Pod>(api::decode(shorthand::object(manifest), Atom("lab"))));
        }
    }

    void answersAsFreshState()
    {
        std::set<std::string> seen;
        for (unsigned seed = 0; seed < 30; ++seed) {
            QRandomGenerator random(seed);
            engine::ClusterState state(m_snapshot);
            // These follow each step as observers. The last pod's plugin expects to hear only of its own replicas.
            std::list<engine::Framework> following;
            for (std::size_t index = 0; index + 1 < m_pods.size(); ++index)
                answersOf(following.emplace_back(infoOf(m_pods[index]), state, engine::defaultProfile(), options()),
                          state);

            std::vector<Step> steps;
            for (int round = 0; round < 4; ++round) {
                for (int count = random.bounded(1, 8); count > 0; --count)
                    play(steps.emplace_back(anyStep(state, random)), state);
                const std::size_t kept = round == 3 ? 0 : random.bounded(static_cast<int>(steps.size()));
                state.rollback(steps[kept].before);
                steps.resize(kept);

                engine::ClusterState fresh(m_snapshot);
                for (const Step& step : steps)
                    play(step, fresh);
                for (const api::PodPtr& pod : m_pods)
                    QCOMPARE(answersFor(pod, state), answersFor(pod, fresh));
                for (engine::Framework& framework : following)
                    QCOMPARE(answersOf(framework, state), answersFor(framework.podInfo()->pod, fresh));
                seen.insert(answersFor(m_pods.front(), state) + answersFor(m_pods.back(), state));
            }
        }
        QVERIFY2(seen.size() > 15, "The steps hardly change the answers.");
    }

private:
    static engine::SchedulerOptions options() { return engine::Options().forScheduler(); }

    engine::PodInfo infoOf(const api::PodPtr& pod) const
    {
        return engine::makePodInfo(m_snapshot, pod, pod, Scene::now);
    }

    Step anyStep(engine::ClusterState& state, QRandomGenerator& random) const
    {
        using enum engine::ClusterState::Devices;
        const engine::NodeInfo& node = state.nodes()[random.bounded(static_cast<int>(state.nodes().size()))];
        const std::vector<api::PodPtr>& present = node.entry().pods;
        Step step{.node = node.index(), .before = state.checkpoint()};
        if (!present.empty() && random.bounded(3) == 0) {
            step.pod = present[random.bounded(static_cast<int>(present.size()))];
            step.removal = random.bounded(2) == 0 ? Kept : Released;
            return step;
        }
        step.pod = m_pods[random.bounded(static_cast<int>(m_pods.size()))];
        engine::Framework framework(infoOf(step.pod), state, engine::defaultProfile(), options());
        if (const engine::NodeAnswer answer = framework.filter(node); answer.mayFit())
            step.placement = framework.reserve(node, answer);
        return step;
    }

    static void play(const Step& step, engine::ClusterState& state)
    {
        if (step.removal)
            state.removePod(step.pod, state.nodes()[step.node], *step.removal);
        else
            state.addPod(step.pod, state.nodes()[step.node], step.placement);
    }

    std::string answersFor(const api::PodPtr& pod, engine::ClusterState& state) const
    {
        engine::Framework framework(infoOf(pod), state, engine::defaultProfile(), options());
        return answersOf(framework, state);
    }

    /// Each node's reasons or devices, and the scores of those that fit.
    static std::string answersOf(engine::Framework& framework, const engine::ClusterState& state)
    {
        std::string text;
        std::vector<const engine::NodeInfo*> feasible;
        framework.filterAllLocally();
        for (const engine::NodeInfo& node : state.nodes()) {
            const engine::NodeAnswer answer = framework.filter(node);
            text += concat(node.name(), ": ");
            for (const engine::Reason& reason : answer.reasons())
                text += concat(codeName(reason.code), " ");
            if (!answer.mayFit())
                continue;
            feasible.push_back(&node);
            for (const engine::ClaimAllocation& claim : framework.reserve(node, answer).claims)
                text += concat(claim.allocation.results.front().device.name, " ");
        }
        for (const std::int64_t score : framework.score(feasible))
            text += concat(std::to_string(score), " ");
        return text;
    }

    api::SnapshotPtr m_snapshot;
    std::vector<api::PodPtr> m_pods;
};

CLAIMBOARD_TEST(ClusterStateTest)

} // namespace claimboard::testing

#include "clusterstatetest.moc"
