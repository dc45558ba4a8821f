#pragma once

#include "engine/verification/realscheduler.h"
#include "simulation/report.h"

namespace claimboard::testing {

/// Whether the report names the scheduler's verdict and, on the node that it chose, its allocations.
bool agreesWith(const engine::WorkloadReport& report, const SchedulerDecision& decision);

/// Whether the verdict is unknown because a defect or the order of slices can turn it.
bool isOpenForDefect(const engine::WorkloadReport& report);

/// Whether the scheduler refused what is said to fit, or placed a pod where it is said not to. No warning excuses that.
bool contradicts(const engine::WorkloadReport& report, const SchedulerDecision& decision);

/// What the scheduler did differently: the fewest of the report's warnings with which the plain search, imitating
/// them, gives exactly the scheduler's answer. Empty if none do.
std::vector<std::string_view> traceDifference(const Scenario& scenario, const engine::WorkloadReport& report,
                                              const SchedulerDecision& decision);

/// For a warning's code or a defect's id.
bool warnsOf(const engine::WorkloadReport& report, std::string_view cause);

/// Whether a scheduler that tries every order of the devices would keep the test waiting.
bool isCostlyForScheduler(const Scenario& scenario, int minorVersion);

/// Both answers in full, for a failure.
std::string describeDifference(const engine::WorkloadReport& report, const SchedulerDecision& decision);

} // namespace claimboard::testing
