#include "base/text.h"
#include "engine/verification/answers.h"
#include "engine/verification/comparison.h"
#include "engine/verification/corners.h"
#include "engine/verification/scenariodice.h"
#include "support/testrunner.h"

#include <QDir>
#include <QTest>

#include <list>

namespace claimboard::testing {

/// The engine against a real kube-scheduler. Each scenario gets several pods in turn, each seeing what the earlier ones
/// took. CLAIMBOARD_SCENARIOS sets how many scenarios a row gets, and adds the rows that CI leaves out.
/// CLAIMBOARD_SEED sets the first seed, and CLAIMBOARD_DIFFERENCES a folder for the scenarios that fail.
class SchedulerTest : public QObject
{
    Q_OBJECT

    static constexpr int podsPerScenario = 3;
    static constexpr int scenariosAtOnce = 100;
    static constexpr int scenariosPerPlane = 500;

    struct Run {
        ScenarioDice dice;
        Scenario scenario;
        bool isOver = false;
    };

private slots:
    void decidesAsTheEnginePredicts_data()
    {
        using api::Feature;
        QTest::addColumn<QString>("version");
        QTest::addColumn<QList<Feature>>("off");
        QTest::addColumn<int>("firstSeed");
        // One row has every gate on, but it needs decoys and smaller requests: see ScenarioDice::needsDecoys().
        QTest::newRow("1.34") << "1.34.3" << QList{Feature::ConsumableCapacity} << 0;
        QTest::newRow("1.34-capacity") << "1.34.3" << QList<Feature>() << 100'000;
        if (qEnvironmentVariableIsEmpty("CLAIMBOARD_SCENARIOS"))
            return;
        QTest::newRow("1.34-defaults") << "1.34.3" << QList{Feature::PartitionableDevices, Feature::DeviceTaints,
                                                            Feature::DeviceTaintRules,     Feature::ConsumableCapacity,
                                                            Feature::BindingConditions,    Feature::ExtendedResource}
                                       << 200'000;
        QTest::newRow("1.33") << "1.33.4" << QList<Feature>() << 0;
        QTest::newRow("1.32") << "1.32.3" << QList<Feature>() << 0;
    }

    void decidesAsTheEnginePredicts()
    {
        QFETCH(QString, version);
        QFETCH(QList<api::Feature>, off);
        QFETCH(int, firstSeed);
        m_release = *api::Release::parse(version.toStdString());
        for (const api::Feature feature : off)
            m_release.setGate(feature, api::Gate::Off);
        m_counts.clear();
        if (qEnvironmentVariableIsSet("CLAIMBOARD_SEED"))
            firstSeed = qEnvironmentVariableIntValue("CLAIMBOARD_SEED");
        const int asked = qEnvironmentVariableIntValue("CLAIMBOARD_SCENARIOS");
        const int count = asked > 0 ? asked : 30;

        std::optional<RealScheduler> scheduler;
        for (int done = 0; done < count; done += scenariosAtOnce) {
            // A fresh control plane costs less than deleting what the last one holds.
            if (done % scenariosPerPlane == 0)
                CLAIMBOARD_START_OR_SKIP(scheduler.emplace(m_release));
            CLAIMBOARD_VERIFY_OK(runScenarios(*scheduler, firstSeed + done, std::min(scenariosAtOnce, count - done)));
            QStringList counts;
            for (const auto& [what, number] : m_counts)
                counts += QStringLiteral("%1 %2").arg(number).arg(toQString(what));
            qInfo().noquote() << counts.join(u", ");
        }
        verifyCorners(*scheduler);
        QCOMPARE(m_counts["wrong"], 0);
        QCOMPARE(m_counts["unexplained"], 0);
        QVERIFY(m_counts["unknown"] <= m_counts["pods"] / 10);
        QVERIFY(m_counts["same: fits"] >= count / 4 && m_counts["same: unschedulable"] >= count / 4);
    }

private:
    void verifyCorners(RealScheduler& scheduler)
    {
        for (const Corner& corner : cornersOf(m_release)) {
            CLAIMBOARD_VERIFY_OK(scheduler.create(corner.scenario.cluster));
            const Result<std::vector<SchedulerDecision>> decisions = scheduler.decide({&corner.scenario});
            CLAIMBOARD_VERIFY_OK(decisions);
            const engine::WorkloadReport report = askEngine(corner.scenario, m_release);
            const std::string answers = describeDifference(report, decisions->front());
            QVERIFY2(decisions->front().answer == describeAnswer(corner.verdict), answers.c_str());
            QVERIFY2(agreesWith(report, decisions->front()) == corner.defect.empty(), answers.c_str());
            QVERIFY2(corner.defect.empty() || (isOpenForDefect(report) && warnsOf(report, corner.defect)),
                     answers.c_str());
        }
    }

    Result<> runScenarios(RealScheduler& scheduler, int firstSeed, int count)
    {
        std::list<Run> runs;
        for (int seed = firstSeed; seed < firstSeed + count; ++seed) {
            Run& run = runs.emplace_back(Run{ScenarioDice(seed, m_release, ScenarioDice::Venue::RealCluster)});
            run.scenario = generateCluster(run.dice);
            if (const Result<> created = scheduler.create(run.scenario.cluster); !created)
                return created;
            ++m_counts["scenarios"];
        }
        for (int round = 0; round < podsPerScenario; ++round) {
            std::vector<const Scenario*> scenarios;
            for (Run& run : runs) {
                generateWorkload(run.dice, run.scenario);
                for (; isCostlyForScheduler(run.scenario, m_release.minorVersion()); ++m_counts["too costly to ask"])
                    generateWorkload(run.dice, run.scenario);
                scenarios.push_back(&run.scenario);
            }
            const Result<std::vector<SchedulerDecision>> decisions = scheduler.decide(scenarios);
            if (!decisions)
                return decisions.error();
            auto decision = decisions->begin();
            for (Run& run : runs)
                compare(run, *decision++);
            runs.remove_if([](const Run& run) { return run.isOver; });
        }
        return {};
    }

    void compare(Run& run, const SchedulerDecision& decision)
    {
        const engine::WorkloadReport report = askEngine(run.scenario, m_release);
        const bool isSame = agreesWith(report, decision);
        ++m_counts["pods"];
        if (contradicts(report, decision))
            noteFailure("wrong", run.scenario, report, decision);
        else if (isSame)
            ++m_counts[concat("same: ", engine::verdictName(report.verdict))];
        else if (isOpenForDefect(report))
            noteOpen(report, decision);
        else
            explain(run.scenario, report, decision);
        const bool mayDependOnOrder = report.verdict == engine::Verdict::Error || warnsOf(report, "D4") ||
                                      warnsOf(report, "D13") || warnsOf(report, "D20");
        // With its devices in another order, a retry may have placed a refused pod just before it was deleted.
        run.isOver = decision.node.empty() && (!isSame || (warnsOf(report, "DeviceOrderRandom") && mayDependOnOrder));
        run.scenario.cluster.insert(run.scenario.cluster.end(), decision.objects.begin(), decision.objects.end());
    }

    void explain(const Scenario& scenario, const engine::WorkloadReport& report, const SchedulerDecision& decision)
    {
        const std::vector<std::string_view> causes = traceDifference(scenario, report, decision);
        if (causes.empty())
            noteFailure("unexplained", scenario, report, decision);
        else
            ++m_counts[join(causes, " and ")];
    }

    void noteOpen(const engine::WorkloadReport& report, const SchedulerDecision& decision)
    {
        const std::string_view defect = report.reasons.front().defect;
        const bool fitsByRules = report.atMost.value_or(0) > 0;
        ++m_counts["unknown"];
        ++m_counts[concat("unknown for ", defect.empty() ? "the order" : defect)];
        m_counts["unknown, and against the rules"] += fitsByRules == decision.node.empty() ? 1 : 0;
    }

    void noteFailure(const char* kind, const Scenario& scenario, const engine::WorkloadReport& report,
                     const SchedulerDecision& decision)
    {
        ++m_counts[kind];
        qWarning().noquote() << toQString(describeDifference(report, decision));
        const QString folder = qEnvironmentVariable("CLAIMBOARD_DIFFERENCES");
        QFile file(
            QDir(folder).filePath(toQString(concat(QTest::currentDataTag(), "-", report.workload.name, ".yaml"))));
        if (!folder.isEmpty() && file.open(QIODevice::WriteOnly))
            file.write(scenario.toYaml().c_str());
    }

    api::Release m_release;
    std::map<std::string, int> m_counts;
};

CLAIMBOARD_TEST(SchedulerTest)

} // namespace claimboard::testing

#include "schedulertest.moc"
