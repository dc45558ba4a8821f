#include "api/disruption.h"

#include "api/ownership.h"

#include <algorithm>
#include <set>

namespace claimboard::api {

std::vector<const PodDisruptionBudget*> budgetsOf(const Pod& pod, const Snapshot& snapshot)
{
    std::vector<const PodDisruptionBudget*> budgets = snapshot.allIn<PodDisruptionBudget>(pod.ns);
    std::erase_if(budgets, [&](const PodDisruptionBudget* budget) { return !budget->selector.matches(pod.labels); });
    return budgets;
}

BudgetFloor floorOf(const PodDisruptionBudget& budget, const Snapshot& snapshot)
{
    if (!budget.maxUnavailable && !(budget.minAvailable && budget.minAvailable->isPercentage))
        return {.pods = budget.minAvailable ? budget.minAvailable->amount : 0, .isBroken = !budget.minAvailable};

    BudgetFloor floor;
    std::int64_t expected = 0;
    std::set<ObjectRef> counted;
    for (const Pod* pod : snapshot.allIn<Pod>(budget.ns)) {
        const std::optional<ObjectRef> owner =
            budget.selector.matches(pod->labels) ? directWorkloadOf(*pod, snapshot) : std::nullopt;
        if (!owner)
            continue;
        const WorkloadKind* known = findWorkloadKind(owner->kind);
        floor.isBroken |= known && !known->isCustom && known->countField != "replicas";
        if (const auto* workload = objectAs<Workload>(snapshot.find(*owner).get()); workload && !known->isCustom) {
            expected += counted.insert(*owner).second ? workload->replicas() : 0;
        } else {
            floor.isKnown = false;
            ++expected;
        }
    }
    if (!floor.isKnown && budget.expectedPods > 0)
        expected = budget.expectedPods;
    floor.isKnown |= budget.expectedPods > 0 || floor.isBroken;
    floor.isBroken |= expected == 0;
    floor.pods = budget.maxUnavailable
                     ? std::max<std::int64_t>(expected - budget.maxUnavailable->roundedUp(expected), 0)
                     : budget.minAvailable->roundedUp(expected);
    return floor;
}

std::int64_t healthyPodsOf(const PodDisruptionBudget& budget, const Snapshot& snapshot)
{
    return std::ranges::count_if(snapshot.allIn<Pod>(budget.ns), [&](const Pod* pod) {
        return pod->isReady && pod->deleted == 0 && budget.selector.matches(pod->labels);
    });
}

} // namespace claimboard::api
