#pragma once

#include "api/snapshot.h"

#include <optional>
#include <vector>

namespace claimboard::api {

/// The budgets that select the pod.
std::vector<const PodDisruptionBudget*> budgetsOf(const Pod& pod, const Snapshot& snapshot);

/// How many of its pods a budget keeps healthy, as its controller works that out.
struct BudgetFloor {
    std::int64_t pods = 0;
    /// The controller cannot count it, as where a percentage is taken of a Job's pods, and then allows nothing.
    bool isBroken = false;
    /// False where it rests on the size of a workload that the snapshot does not show.
    bool isKnown = true;
};

BudgetFloor floorOf(const PodDisruptionBudget& budget, const Snapshot& snapshot);
std::int64_t healthyPodsOf(const PodDisruptionBudget& budget, const Snapshot& snapshot);

} // namespace claimboard::api
