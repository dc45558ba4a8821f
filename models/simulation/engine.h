#pragma once

#include "base/result.h"
#include "simulation/change.h"
#include "simulation/report.h"

#include <stop_token>
#include <vector>

// The engine: pure functions of a snapshot, which carries the release and its gates. Any thread may call them.

namespace claimboard::engine {

struct Options {
    api::Time now = 0;
    std::stop_token stop;
    std::int64_t stepsPerNode = 2'000'000; ///< Past it a node's answer is Unknown.
    std::int64_t replicaLimit = 100'000;
    bool explain = false;      ///< Adds funnels, near misses and fixes that have been tried.
    bool countMore = false;    ///< Fills WorkloadReport::more and surge.
    bool keepSnapshot = false; ///< Fills Report::after.
    Atom onlyNamespace;        ///< Where diagnoseAll looks. Empty for everywhere.
};

/// Applies the changes in order, placing each workload and each evicted pod.
/// It fails if a change names something that does not exist, or with Category::Cancelled.
Result<Report> whatIf(const api::SnapshotPtr& snapshot, const std::vector<Change>& changes,
                      const Options& options = {});

/// Says why an existing pod, claim or workload is stuck. The verdict is Fits where nothing is wrong.
Result<WorkloadReport> diagnose(const api::SnapshotPtr& snapshot, const api::ObjectRef& subject,
                                const Options& options = {});

/// Diagnoses every pod that waits for a node, or has its devices and cannot start, and then every claim that
/// lingers after its deletion, each in order of namespace and name.
Result<Report> diagnoseAll(const api::SnapshotPtr& snapshot, const Options& options = {});

} // namespace claimboard::engine
