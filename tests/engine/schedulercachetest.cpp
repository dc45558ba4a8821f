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

namespace claimboard::testing {

/// Like nodes share an answer, and pods share a cache. Neither may change what any one node is told.
class SchedulerCacheTest : public QObject
{
    Q_OBJECT

    static constexpr int nodeCount = 14;

    class Dice
    {
    public:
        explicit Dice(unsigned seed)
            : m_random(seed)
        {
        }

        std::string oneOf(std::initializer_list<const char*> texts) { return texts.begin()[below(int(texts.size()))]; }
        std::string nodeName() { return "n" + std::to_string(below(nodeCount)); }
        int below(int limit) { return m_random.bounded(limit); }

    private:
        QRandomGenerator m_random;
    };

    static api::ObjectPtr objectOf(const std::string& yaml)
    {
        return api::decode(shorthand::object(*parseYaml(yaml)), Atom("lab"));
    }

    static std::string anyNode(Dice& dice)
    {
        return concat("{metadata: {labels: {rack: ", dice.oneOf({"a", "b", "c"}), "}}, spec: {",
                      dice.oneOf({"", "", "", "unschedulable: true", "taints: [{key: t, value: x, effect: NoSchedule}]",
                                  "taints: [{key: t, value: z, effect: NoSchedule}]",
                                  "taints: [{key: t, effect: PreferNoSchedule}]"}),
                      "}, status: {allocatable: {pods: 9, memory: 32Gi, cpu: ", dice.oneOf({"4", "8", "8"}), "}}}");
    }

    static api::SnapshotPtr anyCluster(Dice& dice)
    {
        std::string nodes;
        std::string slices;
        for (int index = 0; index < nodeCount; ++index) {
            const std::string name = "n" + std::to_string(index);
            const std::string has = dice.oneOf({"{size: 1}", "{size: 2}", "{size: 2}"});
            nodes += concat("  ", name, ": ", anyNode(dice), "\n");
            slices +=
                concat("  - {nodeName: ", name, ", devices: [{name: a, has: ", has, "}, {name: b, has: ", has, "}]}\n");
        }
        return Scene(*parseYaml(concat("nodes:\n", nodes, "slices:\n", slices))).snapshot();
    }

    static api::ObjectPtr anyChange(Dice& dice, int serial)
    {
        const std::string name = "x" + std::to_string(serial);
        const std::string node = dice.nodeName();
        switch (dice.below(8)) {
        case 7:
            return objectOf(concat("{kind: ResourceSlice, name: wide, spec: {driver: gpu.example.com, pool: {name: "
                                   "wide, generation: 1, resourceSliceCount: 1}, ",
                                   "devices: [{name: a, attributes: {size: {int: 1}}}], nodeSelector: "
                                   "{nodeSelectorTerms: [{matchExpressions: [{key: rack, operator: ",
                                   dice.oneOf({"In", "In", "NotIn"}), ", values: [", dice.oneOf({"a", "b", "a, c"}),
                                   "]}]}]}}}"));
        case 0:
            return objectOf(concat("{kind: DeviceTaintRule, name: ", name, ", spec: {deviceSelector: {pool: ", node,
                                   ", device: ", dice.oneOf({"a", "b"}), "}, taint: {key: k, effect: NoSchedule}}}"));
        case 1:
            return objectOf(concat("{kind: DeviceClass, name: gpu, spec: {selectors: [{cel: {expression: '",
                                   dice.oneOf({"true", "device.attributes[\"gpu.example.com\"].size == 2"}), "'}}]}}"));
        case 2:
            return objectOf(
                concat("{kind: Node, name: ", dice.oneOf({"n0", "n1", "m1", "o1"}), ", ", anyNode(dice).substr(1)));
        case 3:
        case 4:
            return objectOf(
                concat("{kind: Pod, name: ", name, ", spec: {nodeName: ", node,
                       ", containers: [{name: c, ports: [{hostPort: 80}], resources: {requests: {cpu: 3}}}]}}"));
        default:
            return objectOf(concat("{kind: ResourceClaim, name: ", name, ", status: {allocation: {devices: {results: ",
                                   "[{request: r, driver: gpu.example.com, pool: ", node,
                                   ", device: ", dice.oneOf({"a", "b"}), "}]}}}}"));
        }
    }

    static std::vector<api::ObjectPtr> anyWorkload(Dice& dice)
    {
        const std::string request = dice.oneOf(
            {"exactly: {deviceClassName: gpu}", "exactly: {deviceClassName: gpu, count: 2}",
             "exactly: {deviceClassName: gpu, selectors: [{cel: {expression: "
             "'device.attributes[\"gpu.example.com\"].size == 1'}}]}",
             "firstAvailable: [{name: two, deviceClassName: gpu, count: 2}, {name: one, deviceClassName: gpu}]"});
        return {
            objectOf(concat("{kind: ResourceClaim, name: c, spec: {devices: {requests: [{name: r, ", request, "}]}}}")),
            objectOf(concat("{kind: Pod, name: p, spec: {resourceClaims: [{name: g, resourceClaimName: c}], ",
                            dice.oneOf({"", "nodeSelector: {rack: a}, ", "nodeSelector: {rack: b}, "}),
                            dice.oneOf({"", "tolerations: [{key: t, operator: Exists}], "}), "containers: [{name: c, ",
                            dice.oneOf({"", "", "ports: [{hostPort: 80}], "}),
                            "resources: {requests: {cpu: ", dice.oneOf({"1", "2", "6"}), "}}}]}}"))};
    }

    static std::string textOf(const engine::NodeAnswer& answer)
    {
        std::string text = concat(answer.name, " ", verdictName(answer.verdict), " ", std::to_string(answer.score()));
        for (const engine::Reason& reason : answer.reasons())
            text += " " + reason.message.toString().toStdString();
        for (const engine::PickedDevice& pick : answer.outcome->picks)
            text += " " + std::to_string(pick.position.device);
        return text;
    }

    static std::string textOf(const engine::WorkloadReport& report)
    {
        std::string text = report.placements.empty() ? "nowhere" : report.placements.front().node.string();
        for (const engine::Cause& cause : report.reasons)
            text += concat(" ", cause.message.toString().toStdString(), " ", std::to_string(cause.fixes.size()));
        for (const engine::Funnel::Step& step : report.funnels.at(0).steps)
            text += " " + std::to_string(step.devices);
        return text;
    }

    /// With nothing to share.
    static engine::NodeAnswer answerAlone(const engine::WorkloadReport& report, Atom node)
    {
        engine::ClusterState state(report.judgedOn);
        const api::PodPtr& pod = report.podInfo->pod;
        return engine::Framework(engine::makePodInfo(report.judgedOn, pod, pod, Scene::now), state,
                                 engine::defaultProfile(), engine::Options().forScheduler())
            .filter(*state.findNode(node));
    }

private slots:
    void sharingChangesNoAnswer()
    {
        std::size_t answers = 0;
        std::size_t distinct = 0;
        std::set<engine::Verdict> verdicts;
        for (unsigned seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            api::SnapshotBuilder builder(*anyCluster(dice));
            const engine::Options cold{.now = Scene::now, .explain = true};
            const engine::Options warm = cold.withCache();
            for (int round = 0; round < 25; ++round) {
                builder.put(anyChange(dice, round));
                const api::SnapshotPtr snapshot = builder.build();
                const std::vector<engine::Change> question{engine::Submit{anyWorkload(dice)}};
                const engine::WorkloadReport report = engine::whatIf(snapshot, question, warm)->workloads.at(0);
                QCOMPARE(textOf(report), textOf(engine::whatIf(snapshot, question, cold)->workloads.at(0)));
                for (const engine::NodeAnswer& answer : report.nodes)
                    QCOMPARE(textOf(answer), textOf(answerAlone(report, answer.name)));
                if (const api::Pool* wide = snapshot->findPool({Atom("gpu.example.com"), Atom("wide")})) {
                    for (const api::Node* node : snapshot->all<api::Node>())
                        QCOMPARE(
                            std::ranges::count(engine::poolsOn(*snapshot, *snapshot->findNode(Atom(node->name))), wide),
                            wide->slices.front()->reaches(*node) ? 1 : 0);
                }
                answers += report.nodes.size();
                distinct += report.nodes.distinct().size();
                verdicts.insert(report.verdict);
            }
        }
        QVERIFY2(distinct < answers * 9 / 10, "Hardly any nodes are alike.");
        QVERIFY(verdicts.contains(engine::Verdict::Fits) && verdicts.contains(engine::Verdict::Unschedulable));
    }
};

CLAIMBOARD_TEST(SchedulerCacheTest)

} // namespace claimboard::testing

#include "schedulercachetest.moc"
