#include "base/text.h"
#include "manifest/yaml/yaml.h"
#include "scene.h"
#include "support/testrunner.h"

#include <QTest>

namespace claimboard::testing {

/// Hopeless requests are refused by proof, in a small part of the budget.
class ProofTest : public QObject
{
    Q_OBJECT

    static std::string fourOfEachOfEightValues()
    {
        std::string devices;
        for (int index = 0; index < 32; ++index)
            devices += concat("{name: d", std::to_string(index), ", has: {root: ", std::to_string(index % 8), "}},");
        return concat("[{devices: [", devices, "]}]");
    }

    /// Two H100s with every MIG placement, each of which has room for seven of the smallest.
    static std::string twoPartitionedGpus()
    {
        struct Profile {
            const char* name;
            std::vector<int> starts;
            int slices;
            int processors;
        };
        const std::vector<Profile> profiles{{"1g.10gb", {0, 1, 2, 3, 4, 5, 6}, 1, 16},
                                            {"1g.20gb", {0, 2, 4, 6}, 2, 26},
                                            {"2g.20gb", {0, 2, 4}, 2, 32},
                                            {"3g.40gb", {0, 4}, 4, 60},
                                            {"4g.40gb", {0}, 4, 64},
                                            {"7g.80gb", {0}, 8, 132}};
        const auto counters = [](const char* gpu, int start, int slices, int processors) {
            std::string text = concat(gpu, ": {processors: ", std::to_string(processors));
            for (int slice = start; slice < start + slices; ++slice)
                text += concat(", slice-", std::to_string(slice), ": 1");
            return text + "}";
        };

        std::string devices;
        for (const char* gpu : {"a", "b"}) {
            for (const Profile& profile : profiles) {
                for (const int start : profile.starts)
                    devices += concat("{name: ", gpu, "-", profile.name, "-", std::to_string(start),
                                      ", has: {profile: ", profile.name, "}, consumes: {",
                                      counters(gpu, start, profile.slices, profile.processors), "}},");
            }
        }
        return concat("[{of: 2, counters: {", counters("a", 0, 8, 132), ", ", counters("b", 0, 8, 132),
                      "}}, {of: 2, devices: [", devices, "]}]");
    }

    static engine::WorkloadReport ask(const std::string& slices, std::vector<int> counts, const std::string& select,
                                      const std::string& constraints)
    {
        std::string requests;
        for (std::size_t index = 0; index < counts.size(); ++index)
            requests += concat("{name: r", std::to_string(index), ", count: ", std::to_string(counts[index]),
                               ", select: \"", select, "\"},");
        // Earlier schedulers let equal values through distinctAttribute, which leaves a refusal in doubt.
        const Scene scene(*parseYaml(concat("{release: 1.37.0, slices: ", slices, ", ask: {requests: [", requests,
                                            "], constraints: [", constraints, "]}}")));
        return scene.run({.stepsPerNode = engine::Options().stepsPerNode / 10})->workloads.front();
    }

    static void expectLimit(const std::string& slices, const std::string& select, const std::string& constraints,
                            int most, engine::ReasonCode code)
    {
        QCOMPARE(ask(slices, {most}, select, constraints).verdict, engine::Verdict::Fits);
        const int third = (most + 1) / 3;
        for (const std::vector<int>& counts :
             {std::vector{most + 1}, std::vector{third, third, third}, std::vector(most + 1, 1)}) {
            const engine::WorkloadReport report = ask(slices, counts, select, constraints);
            QCOMPARE(report.verdict, engine::Verdict::Unschedulable);
            QCOMPARE(report.reasons.front().code, code);
        }
    }

private slots:
    void nineDistinctValuesOfEight()
    {
        expectLimit(fourOfEachOfEightValues(), "true", "{distinctAttribute: gpu.example.com/root}", 8,
                    engine::ReasonCode::ConstraintUnsatisfied);
    }

    void fifteenSmallestPartitionsOnTwoGpus()
    {
        expectLimit(twoPartitionedGpus(), "device.attributes['gpu.example.com'].profile == '1g.10gb'", "", 14,
                    engine::ReasonCode::NotEnoughDevices);
    }

    void fifteenPartitionsOfAnySizeOnTwoGpus()
    {
        expectLimit(twoPartitionedGpus(), "true", "", 14, engine::ReasonCode::CountersExhausted);
    }

    void fifteenPartitionsOfOneComputeSliceOnTwoGpus()
    {
        expectLimit(twoPartitionedGpus(), "device.attributes['gpu.example.com'].profile.startsWith('1g')", "", 14,
                    engine::ReasonCode::CountersExhausted);
    }

    void aCancelledQuestionHasNoAnswer()
    {
        std::stop_source stop;
        stop.request_stop();
        const Result<engine::Report> report =
            Scene(*parseYaml("{slices: [{devices: 31}], ask: [{count: 32}]}")).run({.stop = stop.get_token()});
        QVERIFY(!report);
        QCOMPARE(report.error().category, Error::Category::Cancelled);
    }
};

CLAIMBOARD_TEST(ProofTest)

} // namespace claimboard::testing

#include "prooftest.moc"
