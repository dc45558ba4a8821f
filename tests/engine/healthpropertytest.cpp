#include "api/codec/decode.h"
#include "base/text.h"
#include "diagnosis/engine.h"
#include "manifest/yaml/yaml.h"
#include "report/outlook.h"
#include "support/testrunner.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <random>

namespace claimboard::testing {

namespace {

constexpr api::Time presentTime = 1'800'000'000;

/// A state that a pod can be in, and what the test knows of it without asking the engine.
struct PodFate {
    enum class Is { Running, OnItsWay, Broken, Gone };

    Is is;
    std::string_view state; ///< As kubectl has it.
    bool isBound;
    std::string_view status;
};

constexpr auto podFates = std::to_array<PodFate>({
    {PodFate::Is::Running, "Running", true, "{phase: Running, conditions: [{type: Ready, status: 'True'}]}"},
    {PodFate::Is::Running, "Running", true,
     "{phase: Running, containerStatuses: [{name: c, ready: true, restartCount: 9, state: {running: {}},"
     " lastState: {terminated: {exitCode: 1}}}]}"},
    {PodFate::Is::OnItsWay, "Pending", false, "{phase: Pending}"},
    {PodFate::Is::OnItsWay, "Pending", true, "{phase: Pending}"},
    {PodFate::Is::OnItsWay, "ContainerCreating", true,
     "{containerStatuses: [{name: c, state: {waiting: {reason: ContainerCreating}}}]}"},
    {PodFate::Is::OnItsWay, "Init:0/1", true, "{initContainerStatuses: [{name: i, state: {running: {}}}]}"},
    {PodFate::Is::OnItsWay, "Completed", true,
     "{phase: Running, containerStatuses: [{name: c, state: {terminated: {exitCode: 0, reason: Completed}}}]}"},
    {PodFate::Is::Broken, "Pending", false,
     "{conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: m}]}"},
    {PodFate::Is::Broken, "Init:CrashLoopBackOff", true,
     "{initContainerStatuses: [{name: i, state: {waiting: {reason: CrashLoopBackOff}}}]}"},
    {PodFate::Is::Broken, "Init:ExitCode:2", true,
     "{initContainerStatuses: [{name: i, state: {terminated: {exitCode: 2}}}]}"},
    {PodFate::Is::Broken, "CrashLoopBackOff", true,
     "{phase: Running, containerStatuses: [{name: c, state: {waiting: {reason: CrashLoopBackOff}}}]}"},
    {PodFate::Is::Broken, "OOMKilled", true,
     "{phase: Running, containerStatuses: [{name: c, state: {terminated: {exitCode: 137, reason: OOMKilled}}}]}"},
    {PodFate::Is::Broken, "ImagePullBackOff", true,
     "{containerStatuses: [{name: c, state: {waiting: {reason: ImagePullBackOff}}}]}"},
    {PodFate::Is::Broken, "CreateContainerConfigError", true,
     "{containerStatuses: [{name: c, state: {waiting: {reason: CreateContainerConfigError}}}]}"},
    {PodFate::Is::Broken, "Unknown", true, "{phase: Unknown}"},
    {PodFate::Is::Gone, "UnexpectedAdmissionError", true, "{phase: Failed, reason: UnexpectedAdmissionError}"},
    {PodFate::Is::Gone, "Evicted", true, "{phase: Failed, reason: Evicted}"},
});

api::ObjectPtr objectFrom(const std::string& text)
{
    return api::decode(*parseYaml(text), Atom("lab"));
}

api::ObjectPtr podWith(const PodFate& fate, const std::string& name, std::string_view metadata)
{
    return objectFrom(concat("{apiVersion: v1, kind: Pod, metadata: {name: ", name, ", ", metadata,
                             "}, spec: {initContainers: [{name: i}], containers: [{name: c}]",
                             fate.isBound ? ", nodeName: n1" : "", "}, status: ", fate.status, "}"));
}

struct DrawnWorkload {
    api::ObjectRef ref;
    bool isWell = false;    ///< All its pods run.
    bool isExcused = false; ///< It has only just been made, and nothing has failed.
};

DrawnWorkload drawWorkload(api::SnapshotBuilder& builder, std::mt19937& dice, const std::string& name)
{
    const std::array kinds{api::kind::Deployment, api::kind::StatefulSet, api::kind::DaemonSet, api::kind::Job,
                           api::kind::ReplicaSet};
    const api::GroupKind kind = kinds.at(dice() % kinds.size());
    const bool isFresh = dice() % 4 == 0;
    const std::string created =
        concat("creationTimestamp: '", api::formatTime(presentTime - (isFresh ? 5 : 3600)), "'");
    const std::string owner = kind == api::kind::Deployment ? concat("kind: ReplicaSet, name: ", name, "-h")
                                                            : concat("kind: ", kind.name(), ", name: ", name);
    const std::string metadata =
        concat(created, ", labels: {pod-template-hash: h}, ownerReferences: [{controller: true, ", owner, "}]");

    const std::size_t wanted = dice() % 4;
    std::size_t runningPods = 0;
    bool isBroken = false;
    for (std::size_t index = 0; index < wanted; ++index) {
        const PodFate& fate = podFates.at(dice() % (dice() % 3 == 0 ? podFates.size() : 2));
        if (dice() % 10 == 0)
            continue;
        builder.put(podWith(fate, concat(name, "-", std::to_string(index)), metadata));
        runningPods += fate.is == PodFate::Is::Running ? 1 : 0;
        isBroken |= fate.is == PodFate::Is::Broken;
    }
    const std::string count = std::to_string(wanted);
    const std::string ready = std::to_string(runningPods);
    const api::ObjectPtr workload =
        objectFrom(concat("{kind: ", kind.name(), ", metadata: {name: ", name, ", ", created,
                          "}, spec: {replicas: ", count, ", parallelism: ", count,
                          ", template: {spec: {containers: [{name: c}]}}}, status: {desiredNumberScheduled: ", count,
                          ", readyReplicas: ", ready, ", numberReady: ", ready, ", ready: ", ready, "}}"));
    builder.put(workload);
    return {workload->ref(), runningPods == wanted, isFresh && !isBroken};
}

} // namespace

/// The outlook of a diagnosis is the exit status of `why`.
class HealthPropertyTest : public QObject
{
    Q_OBJECT

private slots:
    void aPodsStateIsKubectlsWord()
    {
        for (const PodFate& fate : podFates)
            QCOMPARE(api::objectAs<api::Pod>(podWith(fate, "p", "uid: u"))->state.string(), std::string(fate.state));
    }

    void nothingIsStuckOnlyIfEveryWorkloadRunsOrHasJustChanged()
    {
        std::array<int, 2> outcomes{};
        for (unsigned seed = 0; seed < 600; ++seed) {
            std::mt19937 dice(seed);
            api::SnapshotBuilder builder;
            builder.setRelease(api::Release(34, 3));
            builder.put(objectFrom("{kind: Node, metadata: {name: n1}, status: {capacity: {pods: 99}}}"));
            std::vector<DrawnWorkload> workloads;
            for (std::size_t left = 1 + dice() % 3; left > 0; --left)
                workloads.push_back(drawWorkload(builder, dice, concat("w", std::to_string(left))));
            const api::SnapshotPtr snapshot = builder.build();

            const std::string where = concat("seed ", std::to_string(seed));
            const engine::Options options{.now = presentTime, .explain = true};
            for (const DrawnWorkload& workload : workloads) {
                const Result<engine::WorkloadReport> report = engine::diagnose(snapshot, workload.ref, options);
                QVERIFY2(report, where.c_str());
                const bool isFine = engine::outlookOf(report->verdict) == engine::Outlook::Good;
                QVERIFY2(isFine ? workload.isWell || workload.isExcused : !workload.isWell, where.c_str());
            }
            const bool isAllFine = engine::outlookOf(*engine::diagnoseAll(snapshot, options)) == engine::Outlook::Good;
            const auto mayPass = [](const DrawnWorkload& workload) { return workload.isWell || workload.isExcused; };
            QVERIFY2(isAllFine ? std::ranges::all_of(workloads, mayPass)
                               : !std::ranges::all_of(workloads, &DrawnWorkload::isWell),
                     where.c_str());
            ++outcomes.at(isAllFine ? 1 : 0);
        }
        QVERIFY(outcomes[0] > 100 && outcomes[1] > 100);
    }
};

CLAIMBOARD_TEST(HealthPropertyTest)

} // namespace claimboard::testing

#include "healthpropertytest.moc"
