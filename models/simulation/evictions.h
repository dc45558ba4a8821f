#pragma once

#include "api/disruption.h"
#include "simulation/kueue/kueuestate.h"
#include "simulation/schedulingqueue.h"

#include <map>
#include <vector>

namespace claimboard::engine {

/// Takes pods off their nodes, queues their replacements, and tells what became of them. It borrows its arguments.
class Evictions
{
public:
    Evictions(ClusterModel& cluster, SchedulingQueue& queue, PlacementOrder& order);

    /// At once, whatever their budgets say.
    void evict(std::vector<const api::Pod*> pods, Eviction::Trigger trigger);
    void evictFor(const api::DeviceTaintRule& rule);
    /// Through the eviction API, as `kubectl drain` does: it asks again until the budgets allow it.
    void drain(const std::vector<const api::Pod*>& pods);
    /// Returns whether any pod that a drain waits for could go.
    bool evictWhatBudgetsAllow();
    /// Takes back the evictions of the pods that go with an object, since nothing is left to recreate them.
    void forget(const api::ObjectRef& gone);

    /// How many replacements have no sure node just now, and how many pods a drain still waits for.
    std::int64_t disruptedCount() const;

    void addTo(Report& report);

private:
    struct Record {
        Eviction eviction;
        api::PodPtr pod;
        QueuedPods* replacement = nullptr;
        std::optional<Reason> doubt; ///< About whether it is recreated.
        bool isForgotten = false;
    };

    Record& recordOf(const api::Pod& pod, Eviction::Trigger trigger);
    bool mayBeRecreated(Record& record, const api::Pod& pod, const api::Snapshot& snapshot);
    void endFailedJobs();
    void noteUnseenPods();
    bool mayGo(const api::Pod& pod, const api::Snapshot& snapshot,
               std::map<const api::PodDisruptionBudget*, std::int64_t>& healthy);

    ClusterModel& m_cluster;
    SchedulingQueue& m_queue;
    PlacementOrder& m_order;
    api::SnapshotPtr m_start;
    std::optional<KueueState> m_kueue; ///< Of the start, once a pod needs it.
    bool m_hasLookedForPods = false;
    std::vector<Record> m_records;
    std::map<api::ObjectKey, std::size_t> m_recordOfPod;
    std::vector<api::ObjectKey> m_draining;
    std::map<api::ObjectKey, api::BudgetFloor> m_floors; ///< As they were before the drain took any of their pods.
    std::map<api::ObjectRef, std::int64_t> m_jobFailures;
    std::vector<api::ObjectRef> m_failingJobs;
    std::vector<std::string> m_podsWithoutController;
    std::vector<std::string> m_podsWithLocalData;
    std::vector<Warning> m_warnings;
};

} // namespace claimboard::engine
