#include "base/text.h"
#include "engine/verification/answers.h"
#include "engine/verification/referencesearch.h"
#include "engine/verification/scenariodice.h"
#include "scheduler/deviceoutcome.h"
#include "support/testrunner.h"

#include <QTest>

namespace claimboard::testing {

/// The pruned search, with all its shortcuts, against one that has none.
/// CLAIMBOARD_SCENARIOS sets how many scenarios each release gets, and CLAIMBOARD_SEED the first.
class SearchPropertyTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheSameFirstSolutionOrError_data()
    {
        QTest::addColumn<int>("minorVersion");
        for (int minorVersion = 32; minorVersion <= api::Release::newestMinor; ++minorVersion)
            QTest::addRow("1.%d", minorVersion) << minorVersion;
    }

    void findsTheSameFirstSolutionOrError()
    {
        QFETCH(int, minorVersion);
        const api::Release release(minorVersion, 3);
        const int asked = qEnvironmentVariableIntValue("CLAIMBOARD_SCENARIOS");
        const int first = qEnvironmentVariableIntValue("CLAIMBOARD_SEED");
        m_seen.clear();
        for (int seed = first; seed < first + (asked > 0 ? asked : 500); ++seed) {
            ScenarioDice dice(seed, release, ScenarioDice::Venue::Alone);
            Scenario scenario = generateCluster(dice);
            generateWorkload(dice, scenario);
            if (const std::string difference = firstDifference(scenario, release); !difference.empty()) {
                QTextStream(stderr) << toQString(scenario.toYaml());
                QFAIL(concat("Seed ", std::to_string(seed), ", ", difference).c_str());
            }
        }

        QStringList counts;
        for (const auto& [what, count] : m_seen)
            counts += QStringLiteral("%1 %2").arg(count).arg(toQString(what));
        qInfo().noquote() << counts.join(u", ");
        if (asked == 0 && first == 0)
            verifyBreadth(minorVersion);
    }

private:
    std::string firstDifference(const Scenario& scenario, const api::Release& release)
    {
        const engine::WorkloadReport report = askEngine(scenario, release);
        const ReferenceCluster cluster(scenario, release.minorVersion());
        for (const Value* node : scenario.all("Node")) {
            const ReferenceAnswer plain = searchExhaustively(cluster, *node, cluster.poolsOn(*node));
            ++m_seen["nodes"];
            ++m_seen[plain.verdict];
            if (plain.verdict == "unknown")
                continue;
            for (const std::string& event : plain.events)
                ++m_seen[event];

            const engine::NodeAnswer pruned = report.nodes.find((*node)["metadata"]["name"].atom()).value();
            const std::string expected = describeAnswer(plain.verdict, plain.allocations);
            if (const std::string actual = describeDevices(report, pruned); actual != expected)
                return concat(pruned.name, ": the engine says ", actual, "and the plain search ", expected);
            if (plain.verdict == "fits" && pruned.outcome->charges[Atom("cpu")] != plain.cpuCharge)
                return concat(pruned.name, ": the devices cost ", plain.cpuCharge.toString(), " CPUs");
            for (const std::string& culprit : plain.culprits) {
                const QString message = pruned.outcome->reasons.front().message.toString(Language::English);
                if (!message.contains(toQString(culprit)))
                    return concat(pruned.name, ": \"", message.toStdString(), "\" does not name ", culprit);
            }
        }
        return {};
    }

    /// A generator that stopped reaching a rule would otherwise pass unnoticed.
    void verifyBreadth(int minorVersion)
    {
        QVERIFY(m_seen["unknown"] < m_seen["nodes"] / 20);
        QVERIFY(m_seen["fits"] > m_seen["nodes"] / 5);
        const std::pair<const char*, int> rulesSince[]{
            {"unschedulable", 32}, {"error: selector", 32}, {"error: pool", 32},       {"error: constraint", 32},
            {"in use", 32},        {"mismatch", 32},        {"backtracked", 32},       {"all of nothing", 33},
            {"out of reach", 33},  {"tainted", 33},         {"short of counters", 33}, {"short of capacity", 34},
            {"not distinct", 34},  {"pool skipped", 35},    {"derived", 37},           {"not derivable", 37},
            {"incompatible", 37},  {"unsupported", 37}};
        for (const auto& [rule, since] : rulesSince)
            QVERIFY2(minorVersion < since || m_seen[rule] > 0, rule);
    }

    std::map<std::string, int> m_seen;
};

CLAIMBOARD_TEST(SearchPropertyTest)

} // namespace claimboard::testing

#include "searchpropertytest.moc"
