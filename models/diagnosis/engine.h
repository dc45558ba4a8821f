#pragma once

#include "base/result.h"
#include "simulation/change.h"
#include "simulation/options.h"
#include "simulation/report.h"

#include <stop_token>
#include <vector>

// The engine: pure functions of a snapshot, which carries the release and its gates. Any thread may call them.

namespace claimboard::engine {

/// simulate(), with reasons that name the objects at fault and, where the options ask for them, tried fixes.
Result<Report> whatIf(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                      const Options& options = {});

/// Says why an existing pod, claim or workload is stuck. The verdict is Fits where nothing is wrong.
Result<WorkloadReport> diagnose(const api::SnapshotPtr& snapshot, const api::ObjectRef& subject,
                                const Options& options = {});

/// The same for each of some pods that wait for a node, for less than one at a time would cost.
Result<std::vector<WorkloadReport>> diagnoseWaitingPods(const api::SnapshotPtr& snapshot,
                                                        const std::vector<const api::Pod*>& pods, const Options& given);

/// Diagnoses every pod that waits for a node or is stuck on one, then every workload that lacks pods, and then every
/// claim that lingers after its deletion, each in order of namespace and name.
Result<Report> diagnoseAll(const api::SnapshotPtr& snapshot, const Options& options = {});

} // namespace claimboard::engine
