#include "base/text.h"
#include "diagnosis/startdoubts.h"
#include "manifest/yaml/yaml.h"
#include "report/plansentences.h"
#include "scene.h"
#include "simulation/planners/nodeselection.h"
#include "simulation/planners/nodetypes.h"
#include "simulation/simulation.h"
#include "support/testrunner.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>
#include <numeric>

namespace claimboard::testing {

namespace {

using engine::Change;
using engine::Outlook;

/// Nodes n0, n1, … with four GPUs each, and pods that hold some.
struct SmallFleet {
    static constexpr int gpus = 4;

    struct Resident {
        int node = 0;
        int size = 1;
        bool isRecreated = true;
    };

    int nodes = 0;
    std::vector<Resident> residents;

    static SmallFleet seeded(QRandomGenerator& random, int nodes, int mostHeld)
    {
        SmallFleet fleet{nodes};
        for (int node = 0; node < nodes; ++node) {
            for (int left = random.bounded(1, mostHeld + 1); left > 0; left -= fleet.residents.back().size)
                fleet.residents.push_back({node, random.bounded(1, std::min(left, 3) + 1), random.bounded(10) > 0});
        }
        return fleet;
    }

    std::vector<Atom> names() const
    {
        std::vector<Atom> all;
        all.reserve(nodes);
        for (int node = 0; node < nodes; ++node)
            all.emplace_back("n" + std::to_string(node));
        return all;
    }

    Scene scene(const QString& more = {}) const
    {
        Value description = more.isEmpty() ? Value::object() : *parseYaml(more.toStdString());
        for (const Atom name : names()) {
            description.edit("nodes").append(name);
            description.edit("slices").append(Value::object({{"nodeName", name}, {"devices", gpus}}));
        }
        std::vector<int> taken(nodes);
        for (std::size_t index = 0; index < residents.size(); ++index) {
            const Resident& resident = residents[index];
            Value held = *parseYaml(QStringLiteral(R"(
                node: n%1
                claim: {spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu, count: %2}}]}}}
                pod: {metadata: {labels: {app: web}, ownerReferences: [{kind: ReplicaSet, name: of%2, controller: %3}]},
                      status: {conditions: [{type: Ready, status: 'True'}]}})")
                                        .arg(resident.node)
                                        .arg(resident.size)
                                        .arg(resident.isRecreated ? u"true" : u"false")
                                        .toStdString());
            for (int device = 0; device < resident.size; ++device)
                held.edit("devices").append("d" + std::to_string(taken[resident.node]++));
            description.edit("held").set("r" + std::to_string(index), held);
        }
        return Scene(description);
    }
};

QString jobOf(int pods, int gpus)
{
    return QStringLiteral("{templates: {t: [{count: %1}]}, as: {kind: Deployment}, replicas: %2}").arg(gpus).arg(pods);
}

bool surelyWorks(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                 engine::Orders orders = engine::Orders::All)
{
    const Result<engine::Report> report = engine::simulate(snapshot, changes, {.orders = orders});
    return report && std::ranges::count(report->disruptedAfter, 0) == std::ssize(changes) &&
           std::ranges::count(report->workloads, engine::Verdict::Fits, &engine::WorkloadReport::verdict) ==
               std::ssize(report->workloads);
}

/// Tries every way to share the nodes among so many waves.
bool canDrainIn(int waves, const api::SnapshotPtr& snapshot, const std::vector<Atom>& nodes)
{
    int ways = 1;
    for (std::size_t node = 0; node < nodes.size(); ++node)
        ways *= waves;
    for (int way = 0; way < ways; ++way) {
        std::vector<std::vector<Atom>> shares(waves);
        int rest = way;
        for (const Atom node : nodes)
            shares[std::exchange(rest, rest / waves) % waves].push_back(node);
        std::vector<Change> changes;
        for (const std::vector<Atom>& wave : shares) {
            for (const Atom node : wave)
                changes.emplace_back(engine::Drain{node});
            for (const Atom node : wave)
                changes.emplace_back(engine::Uncordon{node});
        }
        if (surelyWorks(snapshot, changes, engine::Orders::First) && surelyWorks(snapshot, changes))
            return true;
    }
    return false;
}

/// By counting alone, over every node for every pod.
int fewestMovesByCounting(const SmallFleet& fleet, int pods, int size, std::vector<int> free, std::size_t from = 0)
{
    constexpr int impossible = 1000;
    if (from == fleet.residents.size())
        return std::accumulate(free.begin(), free.end(), 0, [&](int sum, int room) { return sum + room / size; }) >=
                       pods
                   ? 0
                   : impossible;
    const SmallFleet::Resident& resident = fleet.residents[from];
    int fewest = impossible;
    for (int node = 0; node < fleet.nodes; ++node) {
        if (free[node] < resident.size || (node != resident.node && !resident.isRecreated))
            continue;
        free[node] -= resident.size;
        fewest = std::min(fewest,
                          (node == resident.node ? 0 : 1) + fewestMovesByCounting(fleet, pods, size, free, from + 1));
        free[node] += resident.size;
    }
    return fewest;
}

QString optionsOf(const engine::NodePlan& plan)
{
    QStringList texts;
    for (const engine::NodePlan::Option& option : plan.mix ? std::vector{*plan.mix} : plan.options) {
        QStringList parts;
        for (const engine::AddNodes& some : option.nodes)
            parts.append(QStringLiteral("%1 like %2").arg(some.count).arg(toQString(some.like)));
        texts.append(parts.join(QStringLiteral(", ")) + u' ' + engine::proofText(option.isProved));
    }
    return texts.join(QStringLiteral("; "));
}

} // namespace

class PlannersTest : public QObject
{
    Q_OBJECT

    static engine::NodePlan nodePlanOf(const char* description, const engine::SearchOptions& options = {})
    {
        const Scene scene(*parseYaml(description));
        return *engine::planNodes(scene.snapshot(), scene.changes(), {}, options);
    }

private slots:
    void noWaveSendsAPodToACrashingDriver()
    {
        const Scene scene(*parseYaml(R"(
nodes: [n0, n1]
slices: [{nodeName: n0, devices: 1}, {devices: 1}]
held: {server: {devices: [d0], node: n0, owner: ReplicaSet}}
objects:
  - kind: Pod
    metadata: {name: driver, labels: {claimboard.dev/driver: gpu.example.com}, ownerReferences: [{kind: DaemonSet, name: driver, controller: true}]}
    spec: {nodeName: n1}
    status: {phase: Running, containerStatuses: [{name: c, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
)"));
        QCOMPARE(engine::planDrain(scene.snapshot(), {Atom("n0")}, {})->waves.size(), 1U);
        const Result<engine::DrainPlan> plan =
            engine::planDrain(scene.snapshot(), {Atom("n0")}, engine::withStartDoubts({}));
        QVERIFY(plan->waves.empty());
        QVERIFY(plan->undrainable.at(0).obstacle.message.toString().contains(u"lab/driver is not running"));
    }

    void theFewestNodesAreThoseOfAnExhaustiveSearch()
    {
        int proved = 0;
        for (unsigned seed = 0; seed < 12; ++seed) {
            QRandomGenerator random(seed);
            const SmallFleet fleet = SmallFleet::seeded(random, 2, 4);
            const Scene first = fleet.scene(jobOf(random.bounded(1, 7), random.bounded(1, 5)));
            const Scene second =
                fleet.scene(QStringLiteral("{templates: {u: [{count: %1}]}, replicas: 2, as: {kind: Job}}")
                                .arg(random.bounded(1, 5)));
            std::vector<Change> changes = first.changes();
            if (seed % 2 == 0)
                changes.push_back(second.changes().front());
            const engine::NodePlan plan = *engine::planNodes(first.snapshot(), changes, {}, {});
            QCOMPARE(plan.options.size(), 1U);
            const engine::NodePlan::Option& option = plan.options.front();
            QVERIFY(surelyWorks(first.snapshot(), plan.changesOf(option)));
            for (std::int64_t count = 0; option.isProved && count < option.nodes.front().count; ++count)
                QVERIFY(!surelyWorks(first.snapshot(), plan.changesOf({{{Atom("n0"), count}}})));
            proved += option.isProved && plan.isNeeded ? 1 : 0;
        }
        QVERIFY2(proved >= 6, qPrintable(QString::number(proved)));
    }

    void nodesToAdd_data()
    {
        QTest::addColumn<QByteArray>("description");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("unhelped");
        const auto row = [](const char* name, const char* description, const char* options, const char* unhelped = "") {
            QTest::newRow(name) << QByteArray(description) << QString::fromUtf8(options) << QByteArray(unhelped);
        };
        row("each type that would do", R"(
            nodes: [big, none, small]
            slices: [{nodeName: big, devices: 4}, {nodeName: small, devices: 2}]
            templates: {t: [{count: 2}]}
            replicas: 7)",
            "2 like big fewest; 4 like small fewest");
        row("a DaemonSet takes its share", R"(
            objects: [{kind: Pod, name: agent, metadata: {ownerReferences: [{kind: DaemonSet, name: d, controller: true}]},
                       spec: {nodeName: n1, containers: [{name: c, resources: {requests: {cpu: 1}}}]}}]
            pod: {requests: {cpu: 4}}
            replicas: 4)",
            "3 like n1 fewest");
        row("a volume ties it to a zone", R"(
            nodes: {a: {metadata: {labels: {topology.kubernetes.io/zone: a}}}, b: {metadata: {labels: {topology.kubernetes.io/zone: b}}}}
            objects:
              - {kind: PersistentVolumeClaim, name: data, spec: {volumeName: disk, accessModes: [ReadWriteMany]}, status: {phase: Bound},
                 metadata: {annotations: {pv.kubernetes.io/bind-completed: 'yes'}}}
              - {kind: PersistentVolume, name: disk, spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [
                  {key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]}}}}
            pod: {requests: {cpu: 8}, volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}
            replicas: 2)",
            "1 like b fewest");
        row("a spread needs every zone", R"(
            nodes: {a: {metadata: {labels: {topology.kubernetes.io/zone: a}}}, b: {metadata: {labels: {topology.kubernetes.io/zone: b}}}}
            as: {metadata: {labels: {app: p}}}
            pod: {requests: {cpu: 8}, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone,
                  whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: p}}}]}
            replicas: 6)",
            "2 like a, 2 like b found");
        row("no node is large enough", "{slices: [{devices: 4}], ask: [{count: 5}]}", "", "NotEnoughDevices");
        row("a quota is full", R"(
            objects: [{kind: ResourceQuota, name: q, spec: {hard: {pods: 2}}, status: {hard: {pods: 2}, used: {pods: 0}}}]
            pod: {requests: {cpu: 8}}
            replicas: 3)",
            "", "QuotaExceeded");
        row("it cannot tell", "{hidden: {ResourceClaim: forbidden}, slices: [{devices: 1}], templates: {t: [{}]}}", "",
            "NotVisible");
        row("all that waits, but for what nothing helps", R"(
            objects:
              - {kind: Pod, name: a, metadata: &owned {ownerReferences: [{kind: ReplicaSet, name: r, controller: true}]},
                 spec: &large {containers: [{name: c, resources: {requests: {cpu: 5}}}]}}
              - {kind: Pod, name: b, metadata: *owned, spec: *large}
              - {kind: Pod, name: c, metadata: *owned, spec: *large}
              - {kind: Pod, name: lost, spec: {nodeSelector: {no: such}}})",
            "2 like n1 fewest", "NodeSelectorMismatch");
    }

    void nodesToAdd()
    {
        QFETCH(QByteArray, description);
        QFETCH(QString, options);
        QFETCH(QByteArray, unhelped);
        const engine::NodePlan plan = nodePlanOf(description);
        QCOMPARE(optionsOf(plan), options);
        QCOMPARE(plan.unhelped.empty() ? QString() : toQString(plan.unhelped.front().code),
                 QString::fromUtf8(unhelped));
    }

    void withoutBudgetOnlyWhatNeedsNoSearchIsProved()
    {
        const char* alike = "{pod: {requests: {cpu: 8}}, replicas: 9}";
        const char* unlike = R"({pod: {requests: {cpu: 8}}, replicas: 8,
            changes: [{submit: [{kind: Pod, name: o, spec: {containers: [{name: c, resources: {requests: {cpu: 1}}}]}}]}]})";
        QCOMPARE(optionsOf(nodePlanOf(alike, {.budget = 0})), u"8 like n1 fewest");
        QCOMPARE(optionsOf(nodePlanOf(unlike, {.budget = 0})), u"8 like n1 found");
        QCOMPARE(optionsOf(nodePlanOf(unlike)), u"8 like n1 fewest");
    }

    void aSerialNumberMakesNoTypeAndAModelDoes()
    {
        const Scene scene(*parseYaml(R"(
            nodes: [a, b, c]
            slices:
              - {nodeName: a, devices: [{name: x, has: {model: h, uuid: a1}}, {name: z, has: {model: h, uuid: a2}}]}
              - {nodeName: b, devices: [{name: x, has: {model: h, uuid: b1}}, {name: z, has: {model: h, uuid: b2}}]}
              - {nodeName: c, devices: [{name: x, has: {model: l, uuid: c1}}, {name: z, has: {model: l, uuid: c2}}]})"));
        QCOMPARE(toQString(join(engine::nodeTypesOf(*scene.snapshot(), {}), " ")), u"a c");
    }

    void theFewestWavesAreThoseOfAnExhaustiveSearch()
    {
        int provedOfSeveral = 0;
        for (unsigned seed = 0; seed < 6; ++seed) {
            QRandomGenerator random(seed);
            const SmallFleet fleet = SmallFleet::seeded(random, 4, 3);
            const Scene scene = fleet.scene();
            const engine::DrainPlan plan = *engine::planDrain(scene.snapshot(), fleet.names(), {});
            QVERIFY(surelyWorks(scene.snapshot(), plan.changes));
            std::vector<Atom> drained;
            for (const engine::DrainPlan::Wave& wave : plan.waves)
                drained.insert(drained.end(), wave.nodes.begin(), wave.nodes.end());
            QCOMPARE(drained.size() + plan.undrainable.size(), 4U);
            if (!plan.isProved || plan.waves.size() < 2)
                continue;
            QVERIFY(!canDrainIn(static_cast<int>(plan.waves.size()) - 1, scene.snapshot(), drained));
            ++provedOfSeveral;
        }
        QVERIFY2(provedOfSeveral >= 4, qPrintable(QString::number(provedOfSeveral)));
    }

    void aNodeWithoutRoomElsewhereNamesItsSpare()
    {
        const SmallFleet fleet{2, {{0, 3}, {1, 3}}};
        const Scene scene = fleet.scene();
        const engine::DrainPlan plan = *engine::planDrain(scene.snapshot(), {Atom("n0")}, {});
        QVERIFY(plan.waves.empty() && plan.changes.empty());
        QCOMPARE(plan.undrainable.size(), 1U);
        QCOMPARE(toQString(plan.undrainable.front().obstacle.code), u"DevicesInUse");
        QCOMPARE(describe(plan.undrainable.front().spare.value()).toString(), u"Add 1 node like n0");
    }

    void aBudgetThatAllowsNothingHasNoSpare()
    {
        const SmallFleet fleet{2, {{0, 1}}};
        const Scene scene = fleet.scene(QStringLiteral("objects: [{kind: PodDisruptionBudget, name: b, spec: "
                                                       "{minAvailable: 1, selector: {matchLabels: {app: web}}}}]"));
        const engine::DrainPlan plan = *engine::planDrain(scene.snapshot(), fleet.names(), {});
        QCOMPARE(plan.waves.size(), 1U);
        QCOMPARE(toQString(plan.undrainable.at(0).obstacle.code), u"DisruptionBudget");
        QVERIFY(!plan.undrainable.front().spare);
    }

    void noWaveRestsOnWhatCannotBeSeen()
    {
        const Scene scene = SmallFleet{2, {{0, 1}}}.scene(QStringLiteral("hidden: {PodDisruptionBudget: forbidden}"));
        const engine::DrainPlan plan = *engine::planDrain(scene.snapshot(), {Atom("n0")}, {});
        QVERIFY(plan.waves.empty());
        QCOMPARE(engine::outlookOf(plan), Outlook::Unknown);
    }

    void workThatCannotComeBackIsNamed()
    {
        const Scene scene(*parseYaml(R"(
            nodes: [n1, n2]
            slices: [{devices: 1}, {nodeName: n2, devices: 1}]
            held: {train: {devices: [d0], owner: Job}}
            objects: [{kind: Job, name: owner, spec: {backoffLimit: 0}}])"));
        const engine::DrainPlan plan = *engine::planDrain(scene.snapshot(), {Atom("n1"), Atom("n2")}, {});
        QCOMPARE(engine::fateOf(plan.waves.at(0).evicted.at(0)), engine::Fate::NotRecreated);
        QCOMPARE(engine::outlookOf(plan), Outlook::Bad);
    }

    void aJobHasOnlyTheRetriesThatEarlierWavesLeave()
    {
        const Scene scene(*parseYaml(R"(
            nodes: [n1, n2]
            slices: [{devices: 1}, {nodeName: n2, devices: 1}]
            held: {train: {devices: [d0], owner: Job}}
            objects: [{kind: Job, name: owner, spec: {backoffLimit: 1}}])"));
        const engine::DrainPlan plan = *engine::planDrain(scene.snapshot(), {Atom("n1"), Atom("n2")}, {});
        QCOMPARE(plan.waves.size(), 2U);
        QCOMPARE(engine::outlookOf(plan), engine::outlookOf(*engine::simulate(scene.snapshot(), plan.changes)));
    }

    void aCordonedNodeStaysCordoned()
    {
        const Scene scene(*parseYaml("nodes: {a: {spec: {unschedulable: true}}, b: {}}"));
        const engine::DrainPlan plan = *engine::planDrain(scene.snapshot(), {Atom("a"), Atom("b")}, {});
        QCOMPARE(describe(engine::stepsOf(plan.changes).back()).toString(), u"Uncordon node b");
    }

    void selectsNodes_data()
    {
        QTest::addColumn<QString>("labels");
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("nodes");
        for (const auto& [labels, nodes] : {std::pair{"pool=gpu", "a"},
                                            {"pool == gpu", "a"},
                                            {"pool!=gpu", "b c"},
                                            {"pool", "a b"},
                                            {"!pool", "c"},
                                            {"pool in (gpu, cpu),pool notin (cpu)", "a"},
                                            {"size>1", "b"},
                                            {"pool=none", "No node"},
                                            {"pool=gpu,", "Cannot read"},
                                            {"pool gpu", "Cannot read"},
                                            {"=gpu", "Cannot read"}})
            QTest::newRow(labels) << labels << "" << nodes;
        QTest::newRow("a version") << ""
                                   << "1.2.0"
                                   << "b";
        QTest::newRow("a driver's") << "pool"
                                    << "gpu.example.com=1.2.0"
                                    << "b";
        QTest::newRow("another's") << ""
                                   << "nic.example.com=1.2.0"
                                   << "No node";
    }

    void selectsNodes()
    {
        QFETCH(QString, labels);
        QFETCH(QString, version);
        QFETCH(QString, nodes);
        const Scene scene(*parseYaml(R"(
            nodes: {a: {metadata: {labels: {pool: gpu}}}, b: {metadata: {labels: {pool: cpu, size: '2'}}}, c: {}}
            slices: [{nodeName: b, devices: [{name: x, has: {driverVersion: {version: 1.2.0}}}]}])"));
        const Result<std::vector<Atom>> selected = engine::selectNodes(scene.snapshot(), {{}, labels, version});
        QCOMPARE(selected ? toQString(join(*selected, " ")) : selected.error().message.left(nodes.size()), nodes);
    }

    void theFewestMovesAreThoseOfAnExhaustiveSearch()
    {
        int provedOfSeveral = 0;
        for (unsigned seed = 0; seed < 120; ++seed) {
            QRandomGenerator random(seed);
            const SmallFleet fleet = SmallFleet::seeded(random, 4, 3);
            const int pods = random.bounded(1, 3);
            const int size = random.bounded(3, 5);
            const Scene scene = fleet.scene(jobOf(pods, size));
            const engine::RoomPlan plan = *engine::planRoom(scene.snapshot(), scene.changes(), {});
            if (!plan.obstacles.empty())
                continue;
            QVERIFY(surelyWorks(scene.snapshot(), plan.changes()));
            const int fewest = fewestMovesByCounting(fleet, pods, size, std::vector(4, SmallFleet::gpus));
            QVERIFY(plan.isProved ? std::ssize(plan.moves) == fewest : std::ssize(plan.moves) >= fewest);
            provedOfSeveral += plan.isProved && plan.moves.size() > 1 ? 1 : 0;
        }
        QVERIFY2(provedOfSeveral >= 5, qPrintable(QString::number(provedOfSeveral)));
    }

    void aMovedPodHasOneNodeLeftToGoTo()
    {
        const Scene scene = SmallFleet{3, {{0, 1}, {1, 2, false}, {2, 2, false}}}.scene(jobOf(1, 4));
        QStringList steps;
        for (const engine::Step& step : engine::stepsOf(engine::planRoom(scene.snapshot(), scene.changes(), {})->steps))
            steps.append(describe(step).toString());
        QCOMPARE(steps.join(u'|'), u"Cordon 2 nodes: n0, n2|Evict pod lab/r0|Uncordon 2 nodes: n0, n2");
    }

    void aPodThatWouldNotComeBackIsNeverMoved_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::addColumn<bool>("isMoved");
        QTest::newRow("a replica") << "owner: ReplicaSet, pod: {spec: {volumes: [{name: v, emptyDir: {}}]}}" << true;
        QTest::newRow("no controller") << "node: n1" << false;
        QTest::newRow("an unknown controller") << "owner: Workflow" << false;
        QTest::newRow("a Job without a retry") << "owner: Job" << false;
        QTest::newRow("tied to its node")
            << "owner: ReplicaSet, pod: {spec: {nodeSelector: {kubernetes.io/hostname: n1}}}" << false;
        QTest::newRow("no cordon stops it")
            << "owner: ReplicaSet, pod: {spec: {tolerations: [{operator: Exists}]}}" << false;
    }

    void aPodThatWouldNotComeBackIsNeverMoved()
    {
        QFETCH(QString, holder);
        QFETCH(bool, isMoved);
        const Scene scene(*parseYaml(QStringLiteral(R"(
            nodes: [n1, n2]
            slices: [{devices: 2}, {nodeName: n2, devices: 1}]
            held: {old: {devices: [d0], %1}}
            objects: [{kind: Job, name: owner, spec: {backoffLimit: 0}}]
            ask: [{count: 2}])")
                                         .arg(holder)
                                         .toStdString()));
        const engine::RoomPlan plan = *engine::planRoom(scene.snapshot(), scene.changes(), {});
        QCOMPARE(plan.moves.size(), isMoved ? 1U : 0U);
        QCOMPARE(plan.obstacles.empty(), isMoved);
        QCOMPARE(std::ranges::count(plan.warnings, "LocalDataLost", &engine::Warning::code), isMoved ? 1 : 0);
    }

    void aSearchShowsProgressAndCanBeCancelled()
    {
        const SmallFleet fleet{3, {{0, 2}, {1, 2}, {2, 2}}};
        const Scene scene = fleet.scene(jobOf(1, 4));
        std::vector<double> seen;
        QVERIFY(engine::planDrain(scene.snapshot(), fleet.names(),
                                  {.onProgress = [&](double part) { seen.push_back(part); }}));
        QVERIFY(seen.size() > 2 && std::ranges::is_sorted(seen) && seen.back() == 1);

        std::stop_source stop;
        const engine::SearchOptions cancelling{.simulation = {.stop = stop.get_token()},
                                               .onProgress = [&](double) { stop.request_stop(); }};
        QCOMPARE(engine::planDrain(scene.snapshot(), fleet.names(), cancelling).error().category,
                 Error::Category::Cancelled);
        QVERIFY(!engine::planNodes(scene.snapshot(), scene.changes(), {}, cancelling));
        QVERIFY(!engine::planRoom(scene.snapshot(), scene.changes(), cancelling));
    }

    void anUncordonDoesNotHideTheOutageBeforeIt()
    {
        const api::SnapshotPtr snapshot = SmallFleet{2, {{0, 3}, {1, 3}}}.scene().snapshot();
        const std::vector<Change> changes{engine::Drain{Atom("n0")}, engine::Uncordon{Atom("n0")}};
        const engine::Report end = *engine::simulate(snapshot, changes);
        QCOMPARE(engine::outlookOf(end), Outlook::Good);
        const std::optional<engine::Moment> worst = engine::worstMomentOf(snapshot, changes, end, {});
        QVERIFY(worst);
        QCOMPARE(describe(worst->lastStep).toString(), u"Drain node n0");
        QCOMPARE(engine::outlookOf(*worst), Outlook::Bad);
    }
};

CLAIMBOARD_TEST(PlannersTest)

} // namespace claimboard::testing

#include "plannerstest.moc"
