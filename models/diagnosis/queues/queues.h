#pragma once

#include "diagnosis/queues/batchgroups.h"
#include "simulation/report.h"

#include <optional>
#include <vector>

namespace claimboard::engine {

/// What the queues in front of the scheduler hold, and why. It borrows the snapshot, and is for one thread.
class Queues
{
public:
    explicit Queues(const api::Snapshot& snapshot);

    const KueueState& kueue() const { return m_kueue; }
    const BatchGroups& batchGroups() const { return m_batchGroups; }

    /// Of a pod or a workload. Nothing where no queue has it.
    std::optional<QueueStanding> standingOf(const api::Object& object) const;

    /// Adds to a waiting pod's diagnosis what the queues and the autoscalers say. A queue that holds it is the root
    /// cause.
    void explain(WorkloadReport& report, const api::Pod& pod, api::Time now) const;

private:
    const api::Snapshot& m_snapshot;
    KueueState m_kueue;
    BatchGroups m_batchGroups;
};

} // namespace claimboard::engine
