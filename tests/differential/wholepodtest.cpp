#include "differential/judgement.h"
#include "differential/realcluster.h"
#include "differential/steadiness.h"
#include "support/testrunner.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QTest>

#include <list>

Q_DECLARE_METATYPE(claimboard::testing::Setting)

namespace claimboard::testing {

/// The engine against a real API server, scheduler and controllers. Each scenario gets several questions in turn, each
/// on what the earlier ones left. CLAIMBOARD_PODS sets about how many pods are asked about, CLAIMBOARD_SEED the first
/// seed, and CLAIMBOARD_DIFFERENCES a folder for the questions that fail.
class WholePodTest : public QObject
{
    Q_OBJECT

    static constexpr int questionsPerScenario = 12;
    static constexpr int podsPerScenario = 20;
    static constexpr int scenariosPerPlane = 80;
    /// Only a difference waits so long: a controller may be in a pause that nothing shows.
    static constexpr std::chrono::seconds patienceWithDifference{25};
    static constexpr std::chrono::minutes patienceWithCluster{3};

    struct Run {
        PodScenario scenario;
        int asked = 0;
        Question question;
        engine::Report report;
        Objects before;
        std::size_t nodesBefore = 0;
        bool wasAccepted = true;
        std::int64_t changesSeen = -1;
        std::int64_t changesBeforeQuestion = 0;
        QDeadlineTimer steadyBy{patienceWithCluster};
        std::optional<QDeadlineTimer> agreesBy;
        bool isOver = false;
    };

    struct Tally {
        std::int64_t answers = 0;
        std::int64_t unknownAnswers = 0;
        std::int64_t differences = 0;
        std::int64_t pods = 0;
        std::int64_t unknownPods = 0;
        std::int64_t promised = 0;
    };

private slots:
    void doesWhatTheEnginePredicts_data()
    {
        QTest::addColumn<Setting>("setting");
        QTest::addColumn<int>("usualPods");
        QTest::addColumn<QByteArray>("family");
        QTest::newRow("mixed") << Setting::Mixed << 150 << QByteArray("scores");
        QTest::newRow("packing") << Setting::Packing << 20 << QByteArray("scores");
        QTest::newRow("sampled") << Setting::Sampled << 20 << QByteArray("scores");
        QTest::newRow("contention") << Setting::Contention << 10 << QByteArray("several waiting pods");
    }

    void doesWhatTheEnginePredicts()
    {
        QFETCH(Setting, setting);
        QFETCH(int, usualPods);
        QFETCH(QByteArray, family);
        const int asked = qEnvironmentVariableIntValue("CLAIMBOARD_PODS");
        const int pods = asked > 0 ? asked : usualPods;
        const int mostScenarios = setting == Setting::Sampled || setting == Setting::Contention ? 1 : scenariosPerPlane;
        m_tallies.clear();
        int seed = qEnvironmentVariableIntValue("CLAIMBOARD_SEED");
        const Tally& all = m_tallies["all"];
        do {
            // A fresh control plane costs less than deleting what the last one holds.
            RealCluster cluster(setting);
            CLAIMBOARD_START_OR_SKIP(cluster);
            const int count = std::min(static_cast<int>(pods - all.pods) / podsPerScenario + 3, mostScenarios);
            CLAIMBOARD_VERIFY_OK(runScenarios(cluster, setting, seed, count));
            seed += count;
            printTallies();
        } while (all.pods < asked);
        QCOMPARE(all.promised, 0);
        QCOMPARE(all.differences, 0);
        QVERIFY(m_tallies.contains(family.constData()) && m_tallies.at(family.constData()).pods >= all.pods / 5);
        // Fewer answers say nothing about a rate.
        QVERIFY(all.answers < 1000 || all.unknownAnswers * 100 <= all.answers * 2);
    }

private:
    Result<> runScenarios(RealCluster& cluster, Setting setting, int firstSeed, int count)
    {
        std::list<Run> runs;
        for (int seed = firstSeed; seed < firstSeed + count; ++seed) {
            Run& run = runs.emplace_back(Run{PodScenario(seed, setting)});
            if (const Result<> created = cluster.create(generateCluster(run.scenario)); !created)
                return created;
        }
        while (!runs.empty()) {
            for (Run& run : runs)
                run.changesSeen = cluster.mirror().changesTo(run.scenario.name);
            if (const Result<> drained = cluster.awaitScheduler(); !drained)
                return drained;
            for (Run& run : runs) {
                if (const Result<> advanced = advance(cluster, run); !advanced)
                    return advanced;
            }
            runs.remove_if([](const Run& run) { return run.isOver; });
        }
        return {};
    }

    /// A scenario is at rest once all its objects are steady, and none changed while the scheduler emptied its queue.
    Result<> advance(RealCluster& cluster, Run& run)
    {
        Mirror& mirror = cluster.mirror();
        const std::string& name = run.scenario.name;
        const std::int64_t changes = mirror.changesTo(name);
        const bool isQuiet = changes == run.changesSeen && (changes > run.changesBeforeQuestion || !run.wasAccepted);
        const Value* unsteady = isQuiet ? findUnsteady(mirror.of(name), run.before) : nullptr;
        if (!isQuiet || unsteady) {
            if (run.steadyBy.hasExpired())
                record(run, {.differences = {concat("it never came to rest: ", unsteady ? keyOf(*unsteady) : "")}},
                       mirror);
            return {};
        }
        Result<bool> hasActed = cluster.wakeControllers(name);
        if (hasActed && !*hasActed)
            hasActed = cluster.carryOn(name, run.question);
        if (!hasActed)
            return hasActed.error();
        if (*hasActed)
            run.changesBeforeQuestion = changes;
        if (*hasActed || mirror.changesTo(name) != changes)
            return {};
        const Judgement judgement =
            judge(run.question, run.report,
                  {run.before, mirror.of(name), mirror.preempted(), run.wasAccepted, run.scenario.setting,
                   run.scenario.themes.images && mirror.allNodes().size() != run.nodesBefore});
        if (!judgement.differences.empty() && !run.agreesBy) {
            run.agreesBy.emplace(patienceWithDifference);
            return cluster.wakeWaitingPods();
        }
        if (!judgement.differences.empty() && !run.agreesBy->hasExpired())
            return {};
        record(run, judgement, mirror);
        return run.isOver ? Result<>() : ask(cluster, run);
    }

    static Result<> ask(RealCluster& cluster, Run& run)
    {
        PodScenario& scenario = run.scenario;
        run.before = cluster.mirror().of(scenario.name);
        run.changesBeforeQuestion = cluster.mirror().changesTo(scenario.name);
        run.nodesBefore = cluster.mirror().allNodes().size();
        run.question = generateQuestion(scenario, run.before);
        if (run.question.pause.count() > 0)
            QTest::qWait(static_cast<int>(std::chrono::milliseconds(run.question.pause).count()));
        Result<engine::Report> report = askEngine(scenario, run.question, cluster.mirror());
        if (!report)
            return report.error();
        run.report = *std::move(report);

        const Value& subject = run.question.subject;
        const bool isWorkload = !run.report.workloads.empty();
        const Result<bool> accepted = cluster.perform(run.question, isWorkload && run.before.contains(keyOf(subject))
                                                                        ? scenario.applied.at(nameOf(subject)).subject
                                                                        : Value());
        if (!accepted)
            return accepted.error();
        run.wasAccepted = *accepted;
        if (isWorkload && *accepted && run.question.verb == Question::Verb::Apply)
            scenario.applied[nameOf(subject)] = run.question;
        // Neither of these need change anything.
        if (run.question.verb == Question::Verb::Scale || subject["kind"].text() == "Namespace")
            --run.changesBeforeQuestion;
        ++run.asked;
        run.steadyBy = QDeadlineTimer(patienceWithCluster);
        run.agreesBy.reset();
        return {};
    }

    void record(Run& run, Judgement judgement, Mirror& mirror)
    {
        const bool differs = !judgement.differences.empty();
        run.isOver = differs || run.asked == questionsPerScenario;
        if (judgement.pods == 0 && !differs)
            return;
        judgement.families.insert("all");
        for (const std::string_view family : judgement.families) {
            Tally& tally = m_tallies[family];
            ++tally.answers;
            tally.unknownAnswers += judgement.unknown > 0 ? 1 : 0;
            tally.differences += differs ? 1 : 0;
            tally.pods += judgement.pods;
            tally.unknownPods += judgement.unknown;
            tally.promised += judgement.promised;
        }
        if (!differs)
            return;
        qWarning().noquote() << toQString(concat(run.scenario.name, ", ", keyOf(run.question.subject), " (",
                                                 join(judgement.families, ", "),
                                                 "): ", join(judgement.differences, "; ")));
        if (const QString folder = qEnvironmentVariable("CLAIMBOARD_DIFFERENCES"); !folder.isEmpty()) {
            const QString stem = QDir(folder).filePath(toQString(run.scenario.name));
            save(stem + QStringLiteral("-before.yaml"), {run.before, mirror.of({})});
            save(stem + QStringLiteral("-question.yaml"), {{{"", run.question.subject}}});
            save(stem + QStringLiteral("-after.yaml"), {mirror.of(run.scenario.name)});
        }
    }

    static void save(const QString& path, const std::vector<Objects>& parts)
    {
        Value list = yaml("{apiVersion: v1, kind: List}");
        for (const Objects& objects : parts) {
            for (const auto& entry : objects)
                list.edit("items").append(entry.second);
        }
        QFile file(path);
        QVERIFY2(file.open(QIODevice::WriteOnly) && file.write(toYaml(list).c_str()) > 0, qPrintable(path));
    }

    void printTallies() const
    {
        QString table =
            QStringLiteral("\n| Family | Answers | Unknown | Different | Pods | Unknown | Wrongly promised |");
        for (const auto& [family, tally] : m_tallies) {
            table += toQString(concat("\n| ", family, " |"));
            for (const std::int64_t number : {tally.answers, tally.unknownAnswers, tally.differences, tally.pods,
                                              tally.unknownPods, tally.promised})
                table += QStringLiteral(" %1 |").arg(number);
        }
        qInfo().noquote() << table;
    }

    std::map<std::string_view, Tally> m_tallies;
};

CLAIMBOARD_TEST(WholePodTest)

} // namespace claimboard::testing

#include "wholepodtest.moc"
