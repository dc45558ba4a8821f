#include "simulation/report.h"

#include "base/text.h"
#include "scheduler/allocationresult.h"

#include <algorithm>

namespace claimboard::engine {

std::vector<ClaimAllocation> WorkloadReport::claimsOn(const NodeAnswer& node) const
{
    if (node.outcome->verdict != Verdict::Fits)
        return {};
    return allocationsOf(*podInfo, *node.outcome, *podInfo->snapshot->findNode(node.name), 0);
}

Phrase BlockedEviction::message() const
{
    return Phrase(budgets.size() > 1
                      ? QT_TRANSLATE_NOOP(
                            "Phrase", "It has several disruption budgets, %1, and the eviction API refuses such a pod.")
                      : QT_TRANSLATE_NOOP("Phrase", "Disruption budget %1 allows no further eviction."),
                  join(budgets, ", "));
}

bool leavesEvictionsInDoubt(const Warning& warning)
{
    return warning.code == "PodsNotVisible" || warning.code == "EvictionUncertain";
}

void addOnce(std::vector<Warning>& warnings, Warning warning)
{
    if (std::ranges::find(warnings, warning.message, &Warning::message) == warnings.end())
        warnings.push_back(std::move(warning));
}

void refuse(WorkloadReport& report, Verdict verdict, const std::vector<Cause>& reasons)
{
    report.verdict = verdict;
    report.fit = 0;
    report.atMost.reset();
    report.placements.clear();
    report.reasons.insert(report.reasons.begin(), reasons.begin(), reasons.end());
}

WorkloadReport combined(WorkloadReport first, WorkloadReport second)
{
    const auto severityOf = [](Verdict verdict) {
        return verdict == Verdict::Fits ? 0 : (verdict == Verdict::Unknown ? 1 : 2);
    };
    std::vector<Placement> placements = std::move(first.placements);
    std::ranges::move(second.placements, std::back_inserter(placements));
    // What is placed after a pod that is in doubt is in doubt too.
    const std::int64_t inDoubt = first.inDoubt > 0 ? first.inDoubt + std::ssize(second.placements) : second.inDoubt;
    if (severityOf(second.verdict) > severityOf(first.verdict))
        std::swap(first, second);

    first.placements = std::move(placements);
    first.wanted =
        first.wanted == maxReplicas || second.wanted == maxReplicas ? maxReplicas : first.wanted + second.wanted;
    first.fit += second.fit;
    first.inDoubt = inDoubt;
    first.isCountCapped |= second.isCountCapped;
    first.more.reset();
    for (Warning& warning : second.warnings)
        addOnce(first.warnings, std::move(warning));
    return first;
}

WorkloadReport reportOnBoundPod(const api::SnapshotPtr& snapshot, const api::PodPtr& pod, api::Time now)
{
    WorkloadReport report{.workload = pod->ref(),
                          .verdict = Verdict::Fits,
                          .fit = 1,
                          .judgedOn = snapshot,
                          .podInfo = std::make_shared<const PodInfo>(makePodInfo(snapshot, pod, pod, now))};
    if (pod->isFinished() || !pod->isBound())
        return report;
    Placement& placement = report.placements.emplace_back(Placement{pod->spec.nodeName});
    for (const PodClaim& claim : report.podInfo->claims) {
        if (claim.allocation)
            placement.claims.push_back({claim.name, *claim.allocation, false});
    }
    return report;
}

} // namespace claimboard::engine
