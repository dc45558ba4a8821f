#pragma once

#include "simulation/evictions.h"
#include "simulation/kueueticket.h"

#include <map>
#include <vector>

namespace claimboard::engine {

/// Turns submitted objects and new counts into objects of the cluster and pods of the queue, and reports on each
/// workload. It borrows its arguments.
class WorkloadChanges
{
public:
    WorkloadChanges(ClusterModel& cluster, SchedulingQueue& queue, Evictions& evictions, const Options& options);

    /// Stores the objects, and returns the ones to be placed, in order.
    std::vector<api::ObjectPtr> store(const Submit& change);
    /// Queues the pods of one of those.
    void place(const api::ObjectPtr& object, const Submit& change);
    void scale(const api::Workload& workload, std::int64_t replicas);
    /// Queues a claim that is in the cluster.
    void placeClaim(const api::ObjectPtr& claim);
    /// Reports on a pod that was in the queue from the start.
    void follow(QueuedPods& pods);

    /// Puts what Kueue keeps waiting before it again, since a change may have freed quota.
    void askKueueAgain();

    std::vector<WorkloadReport> takeReports();

private:
    struct Followed {
        std::vector<QueuedPods*> entries;
        std::int64_t kept = 0;               ///< Pods that stay as they are.
        std::optional<WorkloadReport> ready; ///< Where nothing is queued.
        /// Where it is not known whether the template has changed: the verdict that depends on that.
        std::optional<Verdict> doubtedVerdict;
        KueueTicket kueue;
        std::vector<PodSetCount> podSets; ///< Each with the pods that stay.
    };

    /// What becomes of the pods that a workload has.
    struct Update {
        enum class Kind : std::uint8_t { Keep, Roll, OneByOne, Recreate, Beside };

        Kind kind = Kind::Keep;
        const api::Workload* live = nullptr;
        std::vector<const api::Pod*> keeps;
        std::optional<Rollout> rollout;
    };

    static Update::Kind kindOfUpdate(const api::Workload& applied, const api::Workload* live, const Submit& change);
    void growOldRevision(const api::Workload& live, std::int64_t replicas);
    void beginUpdate(Update& update, const api::Workload& workload, const Submit& change, const api::Snapshot& before);
    std::optional<Reason> refusalOf(const api::Object& object, const Submit& change);
    std::optional<Reason> refusalReaching(const api::Object& subject) const;
    void storeOne(const api::ObjectPtr& object, bool isUsedByPod, const Submit& change);
    void withdraw(const api::ObjectRef& gone);
    void placePod(const api::PodPtr& pod, const Submit& change);
    void placeWorkload(const api::Workload& applied, const Submit& change);
    bool refuseUncountable(const std::shared_ptr<const api::Workload>& workload, std::optional<std::int64_t> replicas);
    void enqueue(const std::shared_ptr<const api::Workload>& workload, std::optional<std::int64_t> replicas,
                 const Update& update, const std::vector<DryRun>& dryRuns);
    std::vector<KueueAdmission::Pods> podsBeforeKueue(const api::Workload& workload,
                                                      std::optional<std::int64_t> replicas, const Update& update);
    KueueTicket askKueue(const api::ObjectPtr& subject, std::vector<KueueAdmission::Pods> pods, bool replacesPods,
                         const DryRun* dryRun);
    std::vector<const api::Pod*> trim(const api::Workload& workload, std::int64_t replicas);

    ClusterModel& m_cluster;
    SchedulingQueue& m_queue;
    Evictions& m_evictions;
    const Options& m_options;
    KueueAdmission m_kueue;
    std::vector<Followed> m_followed;
    std::map<api::ObjectRef, Reason> m_refused; ///< Of the objects that are being submitted.
};

} // namespace claimboard::engine
