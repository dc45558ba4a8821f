#pragma once

#include "api/snapshot.h"
#include "diagnosis/queues/queues.h"
#include "simulation/report.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace claimboard::engine {

/// Finds what is wrong with workloads short of their pods: that they are held back, or that pods were not made.
/// It asks the scheduler nothing, so it is quick. It borrows the snapshot.
class WorkloadCheck
{
public:
    WorkloadCheck(const api::Snapshot& snapshot, api::Time now);

    /// Those that no other workload in the snapshot controls.
    const std::vector<const api::Workload*>& topLevel() const { return m_topLevel; }

    const Queues& queues() const { return m_queues; }

    /// Why it makes no pods on purpose: a queue holds it, or it is suspended.
    std::optional<Cause> holdOn(const api::Workload& workload) const;
    /// Why it, or a workload through which it works, has fewer pods than it wants. Nothing if it has only just changed.
    std::vector<Cause> creationTroubles(const api::Workload& workload) const;
    /// What the API server said when it refused a pod, or would say to the next.
    std::optional<Cause> refusalOfPods(const api::Workload& workload, api::Time since = 0) const;

private:
    std::vector<Cause> creationTroubles(const api::Workload& workload, int depth) const;
    std::optional<Cause> holdByQueue(const api::Workload& workload) const;
    std::vector<Cause> ownTroubles(const api::Workload& workload) const;
    const std::vector<const api::Workload*>& childrenOf(const api::Workload& workload) const;
    std::optional<std::string> reportedRefusal(const api::Workload& workload, api::Time since) const;

    const api::Snapshot& m_snapshot;
    api::Time m_now;
    Queues m_queues;
    std::vector<const api::Workload*> m_topLevel;
    std::map<api::ObjectRef, std::vector<const api::Workload*>> m_children;
};

/// How many more pods it wants now than it has.
std::int64_t podsLacking(const api::Workload& workload, const std::vector<const api::Pod*>& pods);

/// Why a workload that runs to completion has failed, if it has.
std::vector<Cause> failureOf(const api::Workload& workload, const api::Snapshot& snapshot);

/// Of one workload's pods, the last that the kubelet rejected, unless a later one has got to run.
const api::Pod* lastRejected(const std::vector<const api::Pod*>& pods);

} // namespace claimboard::engine
