#include "engine/verification/comparison.h"

#include "base/text.h"
#include "engine/verification/answers.h"
#include "engine/verification/referencesearch.h"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <numeric>

namespace claimboard::testing {

namespace {

using AnswersOfNode = std::function<std::set<std::string>(const engine::NodeAnswer&)>;

constexpr std::array<std::string_view, 7> causesOfDifferences{
    "DeviceOrderRandom", "D1", "D3", "D4", "D6", "D13", "D20"};

/// Whether the decision follows from answers that the nodes' devices may give, and the engine's other filters.
bool followsFrom(const AnswersOfNode& answersOf, const engine::WorkloadReport& report,
                 const SchedulerDecision& decision)
{
    const std::string refusal = describeAnswer("unschedulable");
    const auto isFit = [](const std::string& answer) { return answer.starts_with("fits"); };
    bool isGivenSomewhere = false;
    bool mayAllRefuse = true;
    bool mayAllPass = true;
    for (const engine::NodeAnswer& node : report.nodes) {
        // An allocated claim's reach is tested after the search, and the other filters before it.
        const bool isRejected = !node.filterReasons.empty() && !node.mayFit();
        const bool isSearched =
            !isRejected || node.filterReasons.front().code == engine::ReasonCode::ClaimAllocatedElsewhere;
        std::set<std::string> answers = isSearched ? answersOf(node) : std::set{refusal};
        if (isRejected && std::erase_if(answers, isFit) > 0)
            answers.insert(refusal);
        isGivenSomewhere |=
            answers.contains(decision.answer) && (decision.node.empty() || node.name.view() == decision.node);
        mayAllRefuse &= answers.contains(refusal);
        mayAllPass &= answers.contains(refusal) || std::ranges::any_of(answers, isFit);
    }
    return decision.answer == refusal ? mayAllRefuse : isGivenSomewhere && (mayAllPass || !isFit(decision.answer));
}

/// Steps through every order of the pools and of each one's slices. They start sorted, and end so.
bool nextOrderOf(std::vector<ReferencePool>& pools)
{
    const auto nameOfSlice = [](const ReferenceSlice* slice) { return (*slice->manifest)["metadata"]["name"].text(); };
    for (ReferencePool& pool : pools) {
        if (std::ranges::next_permutation(pool.slices, {}, nameOfSlice).found)
            return true;
    }
    const auto idOfPool = [](const ReferencePool& pool) {
        const Value& spec = pool.slices.front()->spec();
        return std::pair(spec["driver"].text(), spec["pool"]["name"].text());
    };
    const auto waiting = std::ranges::partition_point(pools, &ReferencePool::hasNoBindingConditions);
    return std::ranges::next_permutation(pools.begin(), waiting, {}, idOfPool).found ||
           std::ranges::next_permutation(waiting, pools.end(), {}, idOfPool).found;
}

} // namespace

bool agreesWith(const engine::WorkloadReport& report, const SchedulerDecision& decision)
{
    const auto answersOf = [&](const engine::NodeAnswer& node) { return std::set{describeDevices(report, node)}; };
    return decision.answer.starts_with(engine::verdictName(report.verdict)) && followsFrom(answersOf, report, decision);
}

bool isOpenForDefect(const engine::WorkloadReport& report)
{
    return report.verdict == engine::Verdict::Unknown &&
           report.reasons.front().code == engine::ReasonCode::SchedulerDefect;
}

bool contradicts(const engine::WorkloadReport& report, const SchedulerDecision& decision)
{
    const bool isPlaced = decision.answer.starts_with("fits");
    if (isPlaced && report.nodes.find(Atom(decision.node))->verdict != engine::Verdict::Fits &&
        report.nodes.find(Atom(decision.node))->verdict != engine::Verdict::Unknown)
        return true;
    return !isOpenForDefect(report) && isPlaced != (report.verdict == engine::Verdict::Fits);
}

std::vector<std::string_view> traceDifference(const Scenario& scenario, const engine::WorkloadReport& report,
                                              const SchedulerDecision& decision)
{
    const ReferenceCluster cluster(scenario, report.judgedOn->release().minorVersion());
    // The empty set comes first: where the plain search alone is right, the engine is at fault.
    std::vector<unsigned> subsets(1U << causesOfDifferences.size());
    std::iota(subsets.begin(), subsets.end(), 0);
    std::ranges::stable_sort(subsets, {}, [](unsigned subset) { return std::popcount(subset >> 1); });
    for (const unsigned subset : subsets) {
        std::vector<std::string_view> causes;
        for (std::size_t index = 0; index < causesOfDifferences.size(); ++index) {
            if ((subset >> index & 1) != 0)
                causes.push_back(causesOfDifferences[index]);
        }
        if (!std::ranges::all_of(causes, [&](std::string_view cause) { return warnsOf(report, cause); }))
            continue;
        const ReferenceManner manner{.triesEveryOrder = subset > 1, .defects = {causes.begin(), causes.end()}};
        const auto answersOf = [&](const engine::NodeAnswer& answer) {
            const Value& node = *scenario.find("Node", answer.name.view());
            std::vector<ReferencePool> pools = cluster.poolsOn(node);
            std::set<std::string> answers;
            do {
                const ReferenceAnswer plain = searchExhaustively(cluster, node, pools, manner);
                answers.insert(describeAnswer(plain.verdict, plain.allocations));
            } while ((subset & 1) != 0 && nextOrderOf(pools));
            return answers;
        };
        if (followsFrom(answersOf, report, decision))
            return causes;
    }
    return {};
}

bool warnsOf(const engine::WorkloadReport& report, std::string_view cause)
{
    return std::ranges::any_of(report.warnings, [&](const engine::Warning& warning) {
        return warning.code == cause || warning.defect == cause;
    });
}

bool isCostlyForScheduler(const Scenario& scenario, int minorVersion)
{
    const ReferenceCluster cluster(scenario, minorVersion);
    return std::ranges::any_of(scenario.all("Node"), [&](const Value* node) {
        std::vector<ReferencePool> pools = cluster.poolsOn(*node);
        // The scheduler may meet a faulty pool last, and search all the rest first.
        std::ranges::stable_sort(pools, {}, &ReferencePool::isInvalid);
        return searchExhaustively(cluster, *node, pools, {.steps = 5'000, .triesEveryOrder = true}).verdict ==
               "unknown";
    });
}

std::string describeDifference(const engine::WorkloadReport& report, const SchedulerDecision& decision)
{
    std::string text =
        concat(report.workload.name, ": the scheduler says ", decision.answer, decision.node, decision.message,
               "\nand the engine ", engine::verdictName(report.verdict), ", warning of");
    for (const engine::Warning& warning : report.warnings)
        text += concat(" ", warning.defect.empty() ? warning.code : warning.defect);
    for (const engine::NodeAnswer& node : report.nodes) {
        text += concat("\n", node.name, ": ", describeDevices(report, node));
        for (const engine::Reason& reason : node.reasons())
            text += reason.message.toString(Language::English).toStdString() + ' ';
    }
    return text;
}

} // namespace claimboard::testing
